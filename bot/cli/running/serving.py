"""The life of a running bot: take the database, connect, and stop cleanly."""

import asyncio
import gc
import logging
from contextlib import AsyncExitStack, suppress

from bot.chat.client import CardNight
from bot.chat.slash.installs import server_link
from bot.cli.login import discord_failures, required_token, silence_voice_warnings
from bot.cli.running.health import serve_health
from bot.cli.running.logs import start_logging
from bot.cli.running.stopping import on_stop_signal
from bot.settings import Settings
from bot.store.claim import claim
from bot.store.database import InUse, StoreError, closing
from bot.store.opening import open_database
from bot.wording.times.start import possible_starts
from render.catalogue import ENGLISH

log = logging.getLogger(__name__)

# Less than the files in deploy/ allow before they kill the process.
STOP_SECONDS = 20
WATCH_SECONDS = 1
COLLECT_AFTER = (20_000, 1_000, 0)  # play leaves few cycles, and nearly all of those die young


async def serve(settings: Settings) -> None:
    token = required_token(settings)
    start_logging(settings.log_level, token)
    silence_voice_warnings()
    stopping = asyncio.Event()
    on_stop_signal(stopping.set)
    losses: list[InUse] = []

    def on_lost(error: InUse) -> None:
        losses.append(error)
        stopping.set()

    async with AsyncExitStack() as held:
        await held.enter_async_context(
            claim(settings.database, settings.shard_count, settings.shard_ids, on_lost)
        )
        # A fault in the database is found before it can cost a login to Discord.
        async with closing(await open_database(settings.database)) as database:
            log.info("Games are kept in %s", database.name)
        client = CardNight(settings, draws_apart=True)
        _calm_collector()
        if settings.metrics_port is not None:
            health = serve_health(client, settings.metrics_host, settings.metrics_port)
            await held.enter_async_context(health)
        with discord_failures():
            await _play_until(stopping, client, token)
    if losses:
        raise losses[0]
    log.info("Stopped. Games go on at the next start.")


def _calm_collector() -> None:
    """A full collection stops every table, for seconds when there are thousands."""
    gc.freeze()  # what is loaded by now stays, and need not be looked at again
    gc.set_threshold(*COLLECT_AFTER)


async def _play_until(stopping: asyncio.Event, client: CardNight, token: str) -> None:
    playing = asyncio.create_task(_play(client, token))
    playing.add_done_callback(lambda _: stopping.set())
    try:
        await stopping.wait()
    finally:
        # Ended before closing, or a login that is under way could open what was just closed.
        playing.cancel()
        await asyncio.wait([playing])
        await _close(client)
    with suppress(asyncio.CancelledError):
        playing.result()


async def _play(client: CardNight, token: str) -> None:
    await client.login(token)
    beside = [asyncio.create_task(work(client)) for work in (_greet, _watch_files, _load_times)]
    try:
        await client.connect()
    finally:
        for task in beside:
            task.cancel()


async def _watch_files(client: CardNight) -> None:
    """Every commit looks too. This is for when nobody is playing."""
    while True:
        await asyncio.sleep(WATCH_SECONDS)
        with suppress(StoreError):
            await client.database.check_in_place()


async def _load_times(client: CardNight) -> None:
    """Reading a first time loads every place and zone, which nobody should have to wait for."""
    english, example = client.packs.words(ENGLISH), "tomorrow 20:00 Berlin"
    await asyncio.to_thread(possible_starts, english, example, client.clock(), "UTC")


async def _greet(client: CardNight) -> None:
    await client.wait_until_ready()
    log.info("Card Night is online as %s. Servers: %d.", client.user, len(client.guilds))
    if not client.guilds and client.application_id:
        log.info("Add it to a server: %s", server_link(client.application_id))


async def _close(client: CardNight) -> None:
    try:
        await asyncio.wait_for(client.close(), STOP_SECONDS)
    except TimeoutError:
        log.warning("Gave up waiting for the last messages. Every move is saved.")
