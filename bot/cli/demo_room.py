"""The demo's server: one channel, two people, and a lobby that is waiting for them."""

import asyncio
import tempfile
import threading
import webbrowser
from contextlib import AsyncExitStack
from pathlib import Path

import simcord
import typer

from bot import create_bot
from bot.cli.failure import Failure
from bot.cli.live_preview import LiveDiscord, LivePreview
from bot.cli.login import silence_voice_warnings
from bot.cli.logs import start_logging
from bot.cli.stopping import on_stop_signal
from bot.settings import Settings

PEOPLE = ("Alex", "Sam")
OPENING_COMMAND = "play crazy-eights"
DMS_CLOSED = 50007

_WELCOME = """\
Card Night is running against a simulated Discord, at:

  {url}

- Press Start to play Crazy 8's against AI players.
- For a second player, first switch "Viewing as" to {friend} and press Join.
- For another game, type /end in the message box, then /play. Send each with the arrow.
- Ctrl-C here ends the demo. Nothing is kept.
"""


async def host_demo(port: int, open_browser: bool) -> None:
    start_logging("warning")
    silence_voice_warnings()
    stopping = asyncio.Event()
    on_stop_signal(stopping.set)
    async with AsyncExitStack() as held:
        folder = held.enter_context(tempfile.TemporaryDirectory(prefix="cardnight-demo-"))
        # Built without reading the environment, so the host's real settings play no part.
        client = create_bot(Settings.model_construct(database=str(Path(folder, "demo.db"))))
        discord = LiveDiscord(client)
        channel, people = _furnish(discord)
        await discord.start()
        held.push_async_callback(discord.shutdown)
        held.push_async_callback(client.close)
        await client.wait_until_ready()
        await people[0].slash(channel, OPENING_COMMAND)

        preview = LivePreview(discord, channel, people, port)
        try:
            await held.enter_async_context(preview)
        except simcord.SetupError as error:
            raise _cannot_serve(error, port) from None
        typer.echo(_WELCOME.format(url=preview.url, friend=PEOPLE[1]))
        if open_browser:
            # With some browsers, this call lasts until the window is closed.
            threading.Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
        await preview.follow_until(stopping)


def _furnish(discord: LiveDiscord) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    discord.backend.bot_user.name = "Card Night"
    users = [discord.create_user(name) for name in PEOPLE]
    guild = discord.create_guild("Card Night demo", owner=users[0])
    channel = guild.create_text_channel("card-night")
    people = [guild.add_member(user) for user in users]
    # The page cannot show a DM, so the bot had better know that none would arrive.
    discord.inject_error("POST", "/users/@me/channels", status=403, code=DMS_CLOSED, times=None)
    return channel, people


def _cannot_serve(error: simcord.SetupError, port: int) -> Failure:
    if isinstance(error.__cause__, OSError):
        return Failure(f"Port {port} is taken or not allowed. Name another, or leave out --port.")
    return Failure('Part of the demo is missing. Add it with: pip install ".[demo]"')
