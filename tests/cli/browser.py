"""The demo as a process, and a tab of Chromium that is one person in it."""

import asyncio
import shutil
import sys
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

DEMO = [sys.executable, "-m", "bot", "demo", "--no-browser"]
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PATIENCE_SECONDS = 60


@asynccontextmanager
async def running_demo(**options):
    """Gives the process and the address that it printed."""
    pipe = asyncio.subprocess.PIPE
    demo = await asyncio.create_subprocess_exec(*DEMO, stdout=pipe, stderr=pipe, **options)
    try:
        while b"http://" not in (line := await demo.stdout.readline()):
            assert line, await demo.stderr.read()
        yield demo, line.decode().strip()
    finally:
        if demo.returncode is None:
            demo.terminate()
        await demo.wait()


@asynccontextmanager
async def open_browser():
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=CHROMIUM)


class Tab:
    def __init__(self, page):
        self.page = page
        self.chat = page.get_by_role("log")
        self.dialog = page.get_by_role("dialog")
        self.moves = self.chat.locator('button[data-id^="move:"]:enabled')
        self.faults = []
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        page.on("pageerror", self.faults.append)
        page.on("response", lambda answer: answer.ok or self.faults.append(answer.url))

    @classmethod
    async def open(cls, browser, url, width, height, **options):
        options.setdefault("color_scheme", "dark")
        tab = cls(await browser.new_page(viewport={"width": width, "height": height}, **options))
        await tab.page.goto(url)
        await tab.sees("Welcome to")
        return tab

    async def sees(self, text):
        await expect(self.chat).to_contain_text(text)

    async def is_in(self, place):
        await expect(self.page.locator("#title")).to_contain_text(place)

    def button(self, label):
        return self.chat.get_by_role("button", name=label, exact=True).last

    async def press(self, label):
        await self.button(label).click()

    async def choose(self, *labels):
        for label in labels:
            await self.dialog.last.get_by_role("option", name=label).click()

    async def send(self, line):
        await self.page.get_by_role("combobox").click()
        await self.page.keyboard.press("ControlOrMeta+A")
        await self.page.keyboard.insert_text(line)
        await self.page.get_by_role("button", name="Send", exact=True).click()

    async def check(self, screenshot):
        """Nothing has gone wrong, and nothing sticks out sideways."""
        await self.page.screenshot(path=screenshot)
        too_wide = await self.page.evaluate(
            """() => [...document.querySelectorAll("html, main *, dialog *")]
                .filter((one) => one.getBoundingClientRect().right > innerWidth + 1
                    || (one.matches("html, #scroller") && one.scrollWidth > one.clientWidth))
                .map((one) => one.outerHTML.slice(0, 80))"""
        )
        assert (self.faults, too_wide) == ([], [])
