"""The life of the demo: take a database, start the bot, open a lobby, and serve the page."""

import asyncio
import tempfile
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import typer

from bot import create_bot
from bot.cli.demo.connection import connected
from bot.cli.demo.interactions import Mistake, Visitor
from bot.cli.demo.seasons import make_up_seasons
from bot.cli.demo.server import serve_page
from bot.cli.demo.typed import run_command
from bot.cli.demo.world import World
from bot.cli.failure import Failure
from bot.cli.login import silence_voice_warnings
from bot.cli.running.logs import start_logging
from bot.cli.running.stopping import on_stop_signal
from bot.night.model import Event
from bot.night.schedule import note_event
from bot.settings import Settings
from bot.store.claim import claim
from bot.store.database import closing
from bot.store.games.demo import applications, forget_messages, live_tables
from bot.store.games.messages import MessageStore
from bot.store.location import check_location, file_of, is_postgres
from bot.store.opening import open_database, open_existing
from bot.table.model import Happening

OPENING_COMMAND = "/play crazy-eights"
TIDY_SECONDS = 2

_WELCOME = """\
Card Night is running against a simulated Discord, at:

  {url}

- Press Start to play Crazy 8's against AI players. Your hand comes by DM.
- For a friend, open the page in another tab and choose someone else to be.
- Type / in the message box to see every command, or /play to compare the games.
- /season shows the server's table, with some made-up results to begin with.
- Ctrl-C here ends the demo. {kept}
"""


async def host_demo(port: int, open_browser: bool, database: str | None) -> None:
    start_logging("warning")
    silence_voice_warnings()
    stopping = asyncio.Event()
    on_stop_signal(stopping.set)
    world = World()
    async with AsyncExitStack() as held:
        url = await held.enter_async_context(serve_page(world, port))
        file = await held.enter_async_context(own_database(database, world.application_id))
        await make_up_seasons(world, file)
        await held.enter_async_context(running_bot(world, file))
        with suppress(Mistake):  # on a slow machine, the lobby is only late
            await run_command(Visitor(world, world.people[0], world.home.id), OPENING_COMMAND)

        kept = "Nothing is kept." if database is None else f"Results are kept in {file}."
        typer.echo(_WELCOME.format(url=url, kept=kept))
        if open_browser:
            # With some browsers, this call lasts until the window is closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        while not stopping.is_set():
            world.tidy()
            with suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), TIDY_SECONDS)


@asynccontextmanager
async def running_bot(world: World, file: Path) -> AsyncIterator[None]:
    # Built without reading the environment, so the host's real settings play no part.
    client = create_bot(Settings.model_construct(database=str(file), shard_count=1))
    world.packs = client.packs

    async def clear_tables() -> None:
        """The last run's messages are gone, so its tables make room. /resume brings one back."""
        await forget_messages(client.database)
        await client.tables.put_away(await live_tables(client.database), Happening.CHANNEL_GONE)
        # Its events are gone too, which must not look as if someone had cancelled them.
        for night in await client.parts.nights.store.open_in(world.guild.id):
            if night.event:
                await client.parts.nights.change(night.id, note_event, Event())

    async with connected(client, world, after_login=clear_tables):
        yield


@asynccontextmanager
async def own_database(location: str | None, application_id: int) -> AsyncIterator[Path]:
    if location is None:
        with tempfile.TemporaryDirectory(prefix="cardnight-demo-") as folder:
            yield Path(folder, "demo.db")
        return
    if is_postgres(location):
        raise Failure("The demo keeps its games in a file. Try: --database demo.db")
    check_location(location)
    file = file_of(location)
    async with claim(location):
        await _adopt(file, application_id)
        yield file


async def _adopt(file: Path, application_id: int) -> None:
    """Mark a new file as the demo's, and refuse any other before a byte of it is changed."""
    if _is_new(file):
        async with closing(await open_database(str(file))) as database:
            await MessageStore(database).remember_digest(application_id, "")
    async with closing(await open_existing(str(file))) as database:
        if await applications(database) != {application_id}:
            raise Failure(
                f"{file} belongs to a real bot, and was left as it is. "
                "Give the demo a file of its own."
            )


def _is_new(file: Path) -> bool:
    try:
        return file.stat().st_size == 0
    except OSError:
        return True
