"""Posts, edits and removes a sample. Each is gone before the next, so a kill strands only one."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from secrets import token_hex

import discord

from bot.chat.api.components import edited, shows, to_send
from bot.chat.api.faults import REQUEST_ERRORS, Fault, fault_of
from bot.chat.api.timeouts import patiently, request_timeout
from bot.cli.doctor.channel.cures import explain
from bot.cli.doctor.channel.place import Channel, Place
from bot.layout import Page
from bot.tools.tasks import backoff

Drawn = tuple[Page, bytes | None]

REMOVAL_SECONDS = 60  # well within the few minutes for which Discord remembers a nonce

_STAND_IN = "🃏"
_UNKNOWN = (10003, 10008)  # channel, message


@dataclass
class Outcome:
    done: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    left: list[str] = field(default_factory=list)  # what the host must remove
    is_shut: bool = False  # the channel would take nothing else either

    def failed(self, step: str, error: Exception) -> None:
        self.problems.append(f"{step} failed. {explain(error)}")


class Poster:
    def __init__(self, place: Place, bot_id: int) -> None:
        self._place = place
        self._bot_id = bot_id

    async def try_message(self, first: Drawn, second: Drawn) -> Outcome:
        outcome = Outcome()
        await self._cycle(outcome, self._place.channel, first, second)
        return outcome

    async def try_thread(self, first: Drawn, second: Drawn) -> Outcome:
        """Only for a bot that may delete threads, and read the history to find their notices."""
        outcome, parent = Outcome(), self._place.channel
        assert isinstance(parent, discord.TextChannel)
        kinds, name = discord.ChannelType, f"cardnight doctor {token_hex(3)}"
        kind = kinds.news_thread if parent.is_news() else kinds.public_thread
        made: list[discord.Thread] = []
        try:
            async with request_timeout():
                made.append(await parent.create_thread(name=name, type=kind))
            outcome.done.append("started")
            await self._cycle(outcome, made[0], first, second)
        except REQUEST_ERRORS as error:
            outcome.failed("Starting it", error)
        finally:
            outcome.left.clear()  # a message in it goes with it
            what = f'the thread "{name}" and its notice in {parent.jump_url}'
            await self._remove(outcome, partial(self._delete_threads, name, made), what)
        return outcome

    async def _cycle(self, outcome: Outcome, channel: Channel, first: Drawn, second: Drawn) -> None:
        message = await self._post(outcome, channel, first)
        if message is None:
            return
        outcome.done.append("posted")
        try:
            await patiently(partial(edited, message.edit, *second))
            outcome.done.append("edited")
        except REQUEST_ERRORS as error:
            outcome.failed("Editing", error)
        finally:
            if await self._remove(outcome, partial(_delete, message), message.jump_url):
                outcome.done.append("removed")

    async def _post(
        self, outcome: Outcome, channel: Channel, drawn: Drawn
    ) -> discord.Message | None:
        nonce, tries = token_hex(12), 0

        async def send() -> discord.Message:
            nonlocal tries
            tries += 1
            return await channel.send(**to_send(*drawn), nonce=nonce, silent=True)

        try:
            return await patiently(send)
        except REQUEST_ERRORS as error:
            outcome.failed("Posting", error)
            outcome.is_shut = _is_shut(error, drawn[0])
            if tries > 1 or fault_of(error) is Fault.PASSING:
                delete = partial(self._delete_unanswered, channel, drawn[0], nonce)
                await self._remove(outcome, delete, f"a test message in {channel.jump_url}")
        return None

    async def _delete_unanswered(self, channel: Channel, page: Page, nonce: str) -> None:
        """A post with the same nonce brings back the one that got through, if any did."""
        try:
            found = [await patiently(partial(channel.send, _STAND_IN, nonce=nonce, silent=True))]
        except REQUEST_ERRORS:
            if not self._place.has("read_message_history"):
                raise
            own = await self._own_messages(channel)
            found = [one for one in own if one.content == _STAND_IN or shows(one, page)]
        for message in found:
            await _delete(message)

    async def _delete_threads(self, name: str, made: list[discord.Thread]) -> None:
        """By name too, since an answer can be lost, and discord.py may then make a second."""
        parent = self._place.channel
        for thread in made:
            await _delete(thread)
        for thread in await patiently(parent.guild.active_threads):
            if (thread.name, thread.owner_id) == (name, self._bot_id):
                await _delete(thread)
        for message in await self._own_messages(parent):
            if message.type is discord.MessageType.thread_created and message.content == name:
                await _delete(message)

    async def _own_messages(self, channel: Channel) -> list[discord.Message]:
        """Those since the check began."""

        async def latest() -> list[discord.Message]:
            return [one async for one in channel.history(limit=50)]

        since = self._place.channel.last_message_id or 0
        messages = await patiently(latest)
        return [one for one in messages if one.author.id == self._bot_id and one.id > since]

    async def _remove(
        self, outcome: Outcome, delete: Callable[[], Awaitable[None]], what: str
    ) -> bool:
        """Nothing else will, so it waits out what may pass, and tries even a refusal twice."""
        last_try = time.monotonic() + REMOVAL_SECONDS
        for tries, delay in enumerate(backoff()):
            try:
                await delete()
                return True
            except REQUEST_ERRORS as error:
                may_pass = fault_of(error) is Fault.PASSING and time.monotonic() + delay < last_try
                if tries and not may_pass:
                    outcome.failed("Removing", error)
                    break
            await asyncio.sleep(delay)
        outcome.left.append(what)
        return False


async def _delete(thing: discord.Message | discord.Thread) -> None:
    try:
        await patiently(thing.delete)
    except discord.NotFound as error:
        if error.code not in _UNKNOWN:
            raise


def _is_shut(error: Exception, page: Page) -> bool:
    fault = fault_of(error)
    if fault is Fault.FORBIDDEN:
        return not page.has_upload and bool(getattr(error, "code", 0))
    return fault in (Fault.CHANNEL_GONE, Fault.THREAD_LOCKED, Fault.TOKEN_DEAD)
