"""`cardnight demo`, played in a real browser. `pytest --basetemp=DIR` keeps the screenshots."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect, sync_playwright

DEMO = [sys.executable, "-m", "bot", "demo", "--no-browser"]
DESKTOP = {"width": 1280, "height": 1000}
PHONE = {"width": 390, "height": 844}
TIMEOUT_SECONDS = 60
MOVE = re.compile(r"^([2-79AJQK]|10) |^Draw$")  # any but an eight, which would ask for a suit


@pytest.fixture
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("Chromium is not installed")
    expect.set_options(timeout=TIMEOUT_SECONDS * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def demo(home):
    """The demo, started by a host whose own settings are broken."""
    (home / ".env").write_text("CARDNIGHT_NONSENSE=1")
    (home / "temp").mkdir()
    settings = {"CARDNIGHT_DATABASE": "real.db", "CARDNIGHT_AI_PAUSE": "soon"}
    with subprocess.Popen(
        DEMO,
        env={**os.environ, **settings, "TMPDIR": str(home / "temp")},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as demo:
        yield demo
        demo.kill()


class Tab:
    def __init__(self, browser, url, name, size):
        self.page = browser.new_page(viewport=size)
        self.chat = self.page.locator("#channel-message-list")
        self.name = name
        self.page.goto(url)
        self.sees("Open seat")

    def sees(self, text):
        expect(self.chat).to_contain_text(text)

    def button(self, label):
        return self.chat.get_by_role("button", name=label, exact=True).first

    def press(self, label):
        self._wait_for_rest()
        self.button(label).click()

    def switch_viewer(self):
        self._wait_for_rest()
        with self.page.expect_response("**/api/action"):
            self.page.get_by_label("Viewing as").select_option(label=self.name)

    def type_command(self, command):
        self._wait_for_rest()
        self.page.locator("#channel-composer-input").fill(command)
        self.page.locator("[role=option]:visible").first.click()
        self.page.keyboard.press("Enter")

    def move_if_asked(self):
        self._wait_for_rest()
        if self.button(MOVE).is_visible():
            move = self.button(MOVE).get_attribute("data-control-key")
            self.press(MOVE)
            expect(self.chat.locator(f'[data-control-key="{move}"]')).to_have_count(0)

    def photograph(self, path):
        picture = self.chat.locator(".component-container img").last
        expect(picture).not_to_have_js_property("naturalWidth", 0)
        self.page.screenshot(path=path)

    def _wait_for_rest(self):
        expect(self.page.locator("#preview-app")).to_have_attribute("aria-busy", "false")


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C as a POSIX signal")
def test_two_friends_play_with_ai_players(browser, demo, home):
    url = next(line.strip() for line in demo.stdout if "http://" in line)
    alex, sam = Tab(browser, url, "Alex", DESKTOP), Tab(browser, url, "Sam", PHONE)
    alex.photograph(home / "lobby-desktop.png")
    sam.switch_viewer()
    sam.photograph(home / "lobby-phone.png")

    # Alex's click is slow to arrive, and Sam's changes the lobby under it. It still counts.
    delayed = []
    alex.page.route("**/api/action", lambda route: delayed.append(route), times=1)
    alex.press("Start")
    sam.press("Join")
    expect(sam.button("Just us")).to_be_visible()
    delayed[0].continue_()
    alex.sees("I can't send you DMs")
    sam.type_command("/hand")
    sam.sees("Only you can see this")

    told = ""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not all(re.search(f"{who} (played|drew)", told) for who in ("Alex", "Sam", r"\(AI\)")):
        assert time.monotonic() < deadline, told
        for tab in (alex, sam):
            tab.move_if_asked()
            tab.page.wait_for_timeout(100)
            told += tab.chat.inner_text()
    alex.photograph(home / "hand-desktop.png")
    sam.photograph(home / "hand-phone.png")

    demo.send_signal(signal.SIGINT)
    assert demo.wait(TIMEOUT_SECONDS) == 0
    assert demo.stderr.read() == ""
    assert not list(home.rglob("*.db"))


def test_a_port_that_is_taken(home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = subprocess.run([*DEMO, "--port", str(port)], capture_output=True, text=True)
    [message] = result.stderr.splitlines()
    assert result.returncode == 1
    assert f"Port {port} is taken" in message
