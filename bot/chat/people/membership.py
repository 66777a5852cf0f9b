"""Learns who is still in a server, and under which name, and announces what has changed.

No event tells of someone who leaves or is kicked, short of a privileged intent. So Discord is
asked when it matters, which also finds what happened while the bot was off.
"""

import asyncio
import math
from collections.abc import Coroutine, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, assert_never

import discord
from cachetools import LRUCache, TTLCache

from bot.chat.api import cache
from bot.chat.api.faults import REQUEST_ERRORS
from bot.chat.api.timeouts import request_timeout
from bot.chat.people.permissions import UNKNOWN_MEMBER
from bot.chat.people.shown_names import ShownNames
from bot.runtime import events
from bot.runtime.allowance import Allowance
from bot.runtime.events import Back, Events, Gone
from bot.runtime.games.tables import Clock
from bot.store.database import Database, StoreError
from bot.store.people import absences
from bot.tools.locks import Locks
from bot.tools.tasks import Tasks

BELIEVED_SECONDS = 30
FRESH_SECONDS = 5 * 60  # for which a busy process believes an answer
PATIENCE_SECONDS = 5  # for a page. A later answer still counts for the next.
LONG_PATIENCE_SECONDS = 20
AT_ONCE = 10
MOST_KEPT = 5000


class _Answer(NamedTuple):
    member: discord.Member | None  # None if they are not one
    at: float = -math.inf  # when Discord was asked


class Membership:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        events: Events,
        names: ShownNames,
        clock: Clock,
    ) -> None:
        self._client = client
        self._database = database
        self._events = events
        self._names = names
        self._clock = clock
        self._answers = LRUCache[tuple[int, int], _Answer](MOST_KEPT)
        # Only to spare each click a query.
        self._absent = TTLCache[int, frozenset[int]](MOST_KEPT, FRESH_SECONDS, clock)
        self._allowance = Allowance(clock, at_once=60, then_every=1)
        self._locks = Locks[tuple[int, int]]()
        self._tasks = Tasks()

    def note(self, interaction: discord.Interaction) -> None:
        """A command or click proves that its sender is a member. Most cost no query."""
        member = interaction.user
        if not isinstance(member, discord.Member) or not self._client.get_guild(member.guild.id):
            return
        key = member.guild.id, member.id
        old = self._answers.get(key, _Answer(member))
        self._answers[key] = _Answer(member, old.at)
        if old.member is None or old.member.display_name != member.display_name:
            self._start(self._found(member))
        elif (absent := self._absent.get(member.guild.id)) is None or member.id in absent:
            self._start(self._note_here(*key))

    async def gone_among(self, guild_id: int, user_ids: Iterable[int]) -> frozenset[int]:
        """Ask Discord now, and announce the answers. Without one, what was last known holds."""
        wanted = [*user_ids]
        await self._wait(self._ask_all(guild_id, wanted, afresh=True), LONG_PATIENCE_SECONDS)
        absent = await self._absent_from(guild_id)
        return frozenset(one for one in wanted if one in absent or self.is_gone(guild_id, one))

    async def members(
        self, guild_id: int, user_ids: Iterable[int], *, afresh: bool = False
    ) -> dict[int, discord.Member]:
        """Those who are known to be members. If `afresh`, only by an answer to this call."""
        wanted, since = [*user_ids], self._clock() if afresh else -math.inf
        await self._wait(self._ask_all(guild_id, wanted, afresh=afresh))
        answers = (self._answers.get((guild_id, one), _Answer(None)) for one in wanted)
        return {member.id: member for member, at in answers if member and at >= since}

    async def review(self, guild_id: int, ranked: Sequence[int], shown: int, counted: int) -> None:
        """Bring a board up to date. `ranked` has the best first, and includes the absent.

        The first `shown` members are looked up, and in turn a few of the others who bear on the
        page: the absent among those, and whoever else is in the first `counted`.
        """
        await self._wait(self._review(guild_id, ranked, shown, counted))

    def known(self, guild_id: int, user_ids: Iterable[int]) -> list[discord.Member]:
        answers = (self._answers.get((guild_id, one), _Answer(None)) for one in user_ids)
        return [one.member for one in answers if one.member]

    def is_gone(self, guild_id: int, user_id: int) -> bool:
        answer = self._answers.get((guild_id, user_id))
        return answer is not None and answer.member is None

    async def hear(self, event: events.Event) -> None:
        match event:
            case Gone(guild_id, user_id):
                self._answers[guild_id, user_id] = _Answer(None, self._clock())
                await absences.note_gone(self._database, guild_id, user_id)
                self._absent.pop(guild_id, None)
            case Back(guild_id, user_id):
                await absences.note_back(self._database, guild_id, user_id)
                self._absent.pop(guild_id, None)
            case (
                events.Barred()
                | events.Unbarred()
                | events.Renamed()
                | events.Erased()
                | events.ChannelDeleted()
                | events.ThreadLocked()
                | events.BotRemoved()
            ):
                pass
            case _:
                assert_never(event)

    async def close(self) -> None:
        await self._tasks.stop()

    async def _review(self, guild_id: int, ranked: Sequence[int], shown: int, counted: int) -> None:
        absent = await self._absent_from(guild_id)
        present = [one for one in ranked if one not in absent]
        asked = 0
        while shown and (batch := present[asked : asked + shown]):
            await self._ask_all(guild_id, batch)
            asked += len(batch)
            shown = sum(self.is_gone(guild_id, one) for one in batch)
        reach = len(ranked) if asked == len(present) else ranked.index(present[asked])
        done = {*present[:asked]}
        others = [one for one in ranked[: max(reach, counted)] if one not in done]
        others.sort(key=lambda one: self._asked_at(guild_id, one))
        await self._ask_all(guild_id, others[:AT_ONCE])

    async def _ask_all(self, guild_id: int, user_ids: list[int], *, afresh: bool = False) -> None:
        for at in range(0, len(user_ids), AT_ONCE):
            batch = user_ids[at : at + AT_ONCE]
            await asyncio.gather(*(self._ask(guild_id, one, afresh=afresh) for one in batch))

    async def _ask(self, guild_id: int, user_id: int, *, afresh: bool) -> None:
        async with self._locks[guild_id, user_id]:
            if afresh or self._is_due(guild_id, user_id):
                with suppress(*REQUEST_ERRORS):
                    await self._look_up(guild_id, user_id)
            if member := self._answers.get((guild_id, user_id), _Answer(None)).member:
                await self._note_name(member)

    async def _look_up(self, guild_id: int, user_id: int) -> None:
        guild = self._client.get_guild(guild_id)  # None if another process holds it
        try:
            async with request_timeout():
                guild = guild or await self._client.fetch_guild(guild_id, with_counts=False)
                member = await cache.require_known(guild).fetch_member(user_id)
        except discord.NotFound as error:
            if error.code not in UNKNOWN_MEMBER:
                raise
            self._answers[guild_id, user_id] = _Answer(None, self._clock())
            if user_id not in await self._absent_from(guild_id):
                await self._events.announce(Gone(guild_id, user_id))
        else:
            self._answers[guild_id, user_id] = _Answer(member, self._clock())
            await self._note_here(guild_id, user_id)

    async def _found(self, member: discord.Member) -> None:
        await self._note_here(member.guild.id, member.id)
        await self._note_name(member)

    async def _note_here(self, guild_id: int, user_id: int) -> None:
        if user_id in await self._absent_from(guild_id):
            await self._events.announce(Back(guild_id, user_id))

    async def _note_name(self, member: discord.Member) -> None:
        may_speak = not member.is_timed_out()
        await self._names.note(member.guild.id, member.id, member.display_name, may_speak=may_speak)

    async def _absent_from(self, guild_id: int) -> frozenset[int]:
        absent = self._absent[guild_id] = await absences.absent_from(self._database, guild_id)
        return absent

    def _asked_at(self, guild_id: int, user_id: int) -> float:
        return self._answers.get((guild_id, user_id), _Answer(None)).at

    def _is_due(self, guild_id: int, user_id: int) -> bool:
        age = abs(self._clock() - self._asked_at(guild_id, user_id))
        return age >= FRESH_SECONDS or (age >= BELIEVED_SECONDS and self._allowance.take())

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        return self._tasks.start(_unless_the_store_fails(work))

    async def _wait(self, work: Coroutine[Any, Any, None], most: float = PATIENCE_SECONDS) -> None:
        """Slow work is left to finish, so that what it learns is still announced."""
        await asyncio.wait([self._start(work)], timeout=most)


async def _unless_the_store_fails(work: Coroutine[Any, Any, None]) -> None:
    with suppress(StoreError):  # then the next look-up announces it again
        await work
