"""`cardnight demo`, played in a real browser. `pytest --basetemp=DIR` keeps the screenshots."""

import asyncio
import os
import re
import signal
from io import BytesIO

import discord
import pytest
from discord import ui
from playwright.async_api import expect

from bot.cli.demo.connection import connected
from bot.cli.demo.server import serve_page
from bot.cli.demo.world import World
from tests.cli.browser import CHROMIUM, PATIENCE_SECONDS, Tab, open_browser, running_demo

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not installed")

DESKTOP, PHONE, SMALL_PHONE = (1280, 800), (390, 844), (320, 640)

# Notes each picture that is put on the page before it can be shown.
WATCH_PICTURES = """() => new MutationObserver(() => {
    for (const picture of document.querySelectorAll(".picture"))
        if (!picture.naturalWidth) console.error("blank picture", picture.src);
}).observe(document.body, { childList: true, subtree: true })"""


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C as a POSIX signal")
async def test_two_friends_play_in_a_channel_a_dm_and_a_thread(home):
    # The host's own settings are broken, and play no part.
    (home / ".env").write_text("CARDNIGHT_NONSENSE=1")
    (home / "temp").mkdir()
    settings = {"CARDNIGHT_DATABASE": "real.db", "CARDNIGHT_AI_PAUSE": "soon"}
    environment = {**os.environ, **settings, "TMPDIR": str(home / "temp")}
    async with running_demo(env=environment) as (demo, url), open_browser() as browser:
        alex, sam = await Tab.open(browser, url, *DESKTOP), await Tab.open(browser, url, *PHONE)
        await sam.page.get_by_role("button", name="Choose who to be").click()
        await sam.dialog.get_by_role("button", name="Sam").click()
        await expect(sam.page).to_have_title(re.compile("Sam"))
        await sam.page.evaluate(WATCH_PICTURES)

        # Alex's click is slow to arrive, and Sam's changes the lobby under it. It still counts.
        delayed = asyncio.Queue()
        await expect(alex.button("Start")).to_be_visible()
        await alex.check(home / "lobby-desktop.png")
        await alex.page.route(
            "**/do",
            lambda route: (
                delayed.put(route) if '"press"' in route.request.post_data else route.continue_()
            ),
        )
        await alex.press("Start")
        await sam.press("Join")
        await expect(alex.chat.get_by_alt_text(". Sam").last).to_be_attached()
        await (await delayed.get()).continue_()
        await alex.page.unroute("**/do")

        inbox = sam.page.get_by_role("button", name="Direct messages")
        await expect(inbox).to_have_text(re.compile("[1-9]"))
        await inbox.click()
        await sam.sees("Only Sam sees this")
        await alex.send("/HAND")
        await alex.sees("Only you can see this")
        await _play_until_both_have_moved(alex, sam)
        await alex.check(home / "hand-desktop.png")
        await sam.check(home / "hand-phone.png")

        await sam.chat.get_by_role("link", name="Go to the table").first.click()
        await sam.is_in("card-night")
        await expect(sam.chat).not_to_contain_text("Only you can see this")
        await sam.send("/play wra")
        await expect(sam.page.get_by_role("alert")).to_contain_text("type one of: concentration")
        await sam.send("/Play War")
        await sam.press("Play in a new thread")
        await sam.chat.get_by_role("link", name="War").last.click()
        await sam.is_in("War")
        await alex.page.get_by_role("navigation").get_by_role("button", name="War").click()
        await expect(alex.chat.get_by_alt_text(". Sam").last).to_be_attached()
        await alex.check(home / "thread-desktop.png")
        await sam.check(home / "thread-phone.png")

        demo.send_signal(signal.SIGINT)
        assert await demo.wait() == 0
        assert await demo.stderr.read() == b""
        await expect(sam.page.get_by_role("alert")).to_contain_text("The demo has stopped")
    assert not list(home.rglob("*.db"))


async def _play_until_both_have_moved(*tabs):
    """Whoever has the first turn, it comes round by way of the AI players."""
    waiting = set(tabs)
    async with asyncio.timeout(PATIENCE_SECONDS):
        while waiting:
            for tab in tabs:
                if await tab.moves.evaluate_all("(moves) => (moves[0]?.click(), moves.length)"):
                    waiting.discard(tab)
                await asyncio.sleep(0.1)


class Showroom(discord.Client):
    """A bot with every kind of control, which says what it was sent."""

    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True), guild_ready_timeout=0.01)

    async def on_interaction(self, interaction):
        data = interaction.data
        if data["custom_id"] == "form":
            form = ui.Modal(title="Plan a night", custom_id="plan")
            form.add_item(ui.Label(text="When", component=ui.TextInput(custom_id="when")))
            form.add_item(ui.Label(text="Who", component=ui.UserSelect(custom_id="who")))
            await interaction.response.send_modal(form)
        elif data["custom_id"] == "think":
            await interaction.response.defer(thinking=True, ephemeral=True)
        elif data["custom_id"] != "ignore":
            things = [one for kind in data["resolved"].values() for one in kind.values()]
            names = [one.get("name") or one.get("username") for one in things]
            typed = [label["component"].get("value") for label in data.get("components", ())]
            await interaction.response.send_message(" + ".join(filter(None, typed + names)))


def controls():
    view = ui.View()
    for label in ("form", "think", "ignore"):
        view.add_item(ui.Button(label=label, custom_id=label))
    view.add_item(ui.RoleSelect(custom_id="role", placeholder="A role"))
    view.add_item(ui.ChannelSelect(custom_id="places", placeholder="Channels", max_values=2))
    view.stop()
    return view


async def test_the_page_shows_whatever_a_bot_can_send(home):
    world, bot = World(), Showroom()
    async with serve_page(world, 0) as url, connected(bot, world), open_browser() as browser:
        tab, channel = await Tab.open(browser, url, *SMALL_PHONE), bot.get_channel(world.home.id)
        soon = discord.utils.format_dt(discord.utils.utcnow(), "R")
        text = f"## Hi\n> **bold _and_** \\*plain\\* <@{world.people[1]}> {soon}\n-# `a_b` 🦊"
        file = discord.File(BytesIO(b"{}"), "record.json")
        message = await channel.send(text, view=controls(), file=file)
        await tab.sees(re.compile(r"bold and \*plain\* @Sam (in )?\d+ seconds?"))
        await expect(tab.chat.locator("blockquote strong em")).to_have_text("and")
        async with tab.page.expect_download() as download:
            await tab.chat.get_by_role("link", name="record.json").click()
        assert (await (await download.value).path()).read_bytes() == b"{}"
        await tab.check(home / "showroom.png")

        # The message changes while a finger is on its button. The press counts, and stays put.
        await tab.button("form").hover()
        before = await tab.button("form").bounding_box()
        await tab.page.mouse.down()
        await message.edit(content="Longer\n" * 20)
        await tab.page.mouse.up()
        await tab.sees("Longer")
        assert await tab.button("form").bounding_box() == pytest.approx(before, abs=1)

        await tab.dialog.get_by_label("When").fill("fri 8pm")
        await tab.dialog.get_by_label("Who").click()
        await tab.choose("Mei")
        await tab.check(home / "form.png")
        await tab.dialog.get_by_role("button", name="Submit").click()
        await tab.sees("fri 8pm + Mei")

        await tab.press("ignore")
        await tab.press("A role")
        await tab.choose("Regulars")
        await tab.sees("Regulars")
        await tab.press("Channels")
        await tab.choose("general", "card-night")
        await tab.check(home / "select.png")
        await tab.dialog.get_by_role("button", name="Done").click()
        await tab.sees("general + card-night")
        await tab.sees("This interaction failed")

        await tab.press("think")
        await tab.sees("is thinking")
        await tab.press("Dismiss message")
        await expect(tab.chat).not_to_contain_text("is thinking")

        markup = "<img src=x onerror=alert(1)> [tap](javascript:alert(1)) " + "w" * 80
        await tab.send(markup)
        await tab.sees(markup)
        await tab.check(home / "markup.png")

        for scheme, colour in ("dark", "rgb(49, 51, 56)"), ("light", "rgb(255, 255, 255)"):
            await tab.page.emulate_media(color_scheme=scheme)
            await expect(tab.page.locator("body")).to_have_css("background-color", colour)
