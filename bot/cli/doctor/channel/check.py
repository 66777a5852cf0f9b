"""The order of the check, and its findings. They name no person, server or path."""

import asyncio
import platform
import threading
from collections.abc import AsyncIterator, Awaitable, Callable
from importlib.metadata import version

import discord

from bot.chat.api.rate_limit import LimitedConnector
from bot.cli.doctor.channel.place import Place, find_place
from bot.cli.doctor.channel.posting import Drawn, Outcome, Poster
from bot.cli.doctor.channel.samples import Pages, Samples
from bot.cli.doctor.checks import FAILED, OK, SKIPPED, Finding
from bot.cli.failure import Failure
from bot.cli.login import logged_in, required_token
from bot.cli.running.stopping import on_stop_signal
from bot.layout import Page
from bot.runtime.installed import load_packs
from bot.settings import Settings

INTERRUPTED = 130  # as shells report Ctrl-C

_Attempt = Callable[[Drawn, Drawn], Awaitable[Outcome]]


async def check_channel(
    settings: Settings, channel_id: int, tell: Callable[[Finding], None]
) -> None:
    async with logged_in(required_token(settings), LimitedConnector(settings)) as client:
        assert client.user is not None
        place = await find_place(client, channel_id)
        tell(("Versions", OK, _versions()))
        tell(_of_permissions(place))
        if place.lacks(*place.to_post):
            return
        samples = Samples(load_packs()[0], client.user.id, place.channel.guild.id, channel_id)
        poster = Poster(place, client.user.id)
        async for finding in _of_samples(place, samples, poster, _stop_request(tell)):
            tell(finding)


def _versions() -> str:
    return (
        f"Card Night {version('cardnight')}, discord.py {discord.__version__}, "
        f"Python {platform.python_version()}, {platform.system()}"
    )


def _of_permissions(place: Place) -> Finding:
    where = f"this {place.channel.type.name.replace('_', ' ')} channel"
    if place.allowed is None:
        return "Permissions", SKIPPED, f"Discord did not say what the bot may do in {where}."
    if missing := place.lacks(*place.to_post, "attach_files", *place.to_start_threads):
        return "Permissions", FAILED, f"Allow the bot these in {where}: {missing}."
    return "Permissions", OK, f"The bot has all that it needs in {where}."


def _stop_request(tell: Callable[[Finding], None]) -> asyncio.Event:
    """Ctrl-C cancels no request, since what one had posted could then not be removed."""
    stopping = asyncio.Event()

    def stop() -> None:
        stopping.set()
        tell(("Stopping", SKIPPED, "One moment: what was posted is being removed."))

    if threading.current_thread() is threading.main_thread():  # no other gets signals
        on_stop_signal(stop)
    return stopping


async def _of_samples(
    place: Place, samples: Samples, poster: Poster, stopping: asyncio.Event
) -> AsyncIterator[Finding]:
    kinds = samples.kinds()
    steps = [(name, make, poster.try_message) for name, make in kinds.items()]
    if not (no_thread := _why_no_thread(place)):
        steps.append(("Thread", kinds["Lobby"], poster.try_thread))
    for name, make, attempt in steps:
        outcome = await _try(make, attempt)
        done = f"{', '.join(outcome.done).capitalize()}." if outcome.done else ""
        detail = "\n".join(filter(None, [done, *outcome.problems]))
        yield name, FAILED if outcome.problems else OK, detail
        for what in outcome.left:
            yield "Left behind", FAILED, f"If it is there, delete {what}"
        if outcome.left or outcome.is_shut:
            yield "The rest", SKIPPED, "The check stopped here."
            return
        if stopping.is_set():
            raise Failure("Stopped before the end. Nothing is left in the channel.", INTERRUPTED)
    if no_thread:
        yield "Thread", SKIPPED, no_thread
    yield "Others", SKIPPED, "DMs, private answers, forms, events and sound need a real player."


async def _try(make: Callable[[], Pages], attempt: _Attempt) -> Outcome:
    try:
        first, second = await asyncio.to_thread(lambda: [*map(_drawn, make())])
    except Exception as error:  # an outside game or a damaged installation can fail in any way
        kind = type(error).__name__  # its text may hold a path
        return Outcome(problems=[f"It cannot be made ({kind}). Run: cardnight doctor"])
    return await attempt(first, second)


def _drawn(page: Page) -> Drawn:
    return page, page.picture.draw(*page.picture.args) if page.picture else None


def _why_no_thread(place: Place) -> str | None:
    """Discord lets a thread's creator close it, but not delete it."""
    if not place.to_start_threads:
        return "None can be started in this kind of channel."
    if missing := place.lacks(*place.to_start_threads):
        return f"The bot lacks {missing}."
    if not place.has("manage_threads", "read_message_history"):
        return (
            "None was started, since the bot could not have removed it.\n"
            "To try one, allow it Manage Threads and Read Message History here for a moment.\n"
            "Games need neither. You can also give --channel a thread that exists."
        )
    return None
