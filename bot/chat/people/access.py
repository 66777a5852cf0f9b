"""Whatever a server has taken away from someone, they do not get it back through us.

A press in a DM says nothing of the person's standing in the table's server, and no event tells
us when that changes. So Discord is asked, and its answer is believed for a short while.
Without an answer nobody loses a seat.
"""

import asyncio
import math
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import discord
from cachetools import TTLCache

from bot.chat.api import cache
from bot.chat.api.faults import REQUEST_ERRORS, Fault, fault_of
from bot.chat.api.timeouts import patiently
from bot.chat.people.permissions import (
    UNKNOWN_MEMBER,
    in_thread,
    may_take_part,
    require_may_take_part,
)
from bot.chat.people.servers import Servers
from bot.chat.request import Request
from bot.runtime.allowance import Allowance
from bot.runtime.events import Events, Gone
from bot.runtime.games.tables import Tables
from bot.store.database import StoreError
from bot.table.model import UNFINISHED, Phase, Table
from bot.table.refusal import Refusal, Why
from bot.table.seats.withdrawing import note_silenced, unseat
from bot.tools.locks import Locks
from bot.tools.tasks import Tasks

BELIEVED_SECONDS = 30
KEPT_SECONDS = 10 * 60  # for when Discord cannot be asked
PATIENCE_SECONDS = 2  # the longest that a move waits for the answer
QUIET_SECONDS = 60  # after which someone who only receives hands is looked up too


@dataclass(frozen=True)
class Verdict:
    why_not: Why | None = None
    name: str = ""  # their name in that server, if it is known
    at: float = -math.inf
    is_hidden: bool = False  # whether the channel is, from the bot


class Access:
    def __init__(
        self, client: discord.Client, tables: Tables, servers: Servers, events: Events
    ) -> None:
        self._client = client
        self._tables = tables
        self._servers = servers
        self._events = events
        self._clock = clock = tables.clock
        self._known = TTLCache[tuple[int, int], Verdict](math.inf, KEPT_SECONDS, clock)
        self._locks = Locks[tuple[int, int]]()
        # A busy process believes its answers for longer, and leaves the rate limit to the games.
        self._for_presses = Allowance(clock, at_once=30, then_every=0.5)
        self._for_the_quiet = Allowance(clock, at_once=30, then_every=2)
        self._for_the_refused = Allowance(clock, at_once=3, then_every=10)  # each
        self._tasks = Tasks()

    async def require(self, request: Request, table: Table, *, afresh: bool = False) -> str:
        """Refuse unless this person may play at the table. Returns their name in its server."""
        if request.guild_id or not table.guild_id:
            require_may_take_part(request.interaction)
            self._forget_refusal((request.channel_id, request.user_id))
            return request.user.display_name
        await self._servers.require_not_barred(table.guild_id, request.user_id)
        verdict = await self.verdict(table, request.user_id, afresh=afresh)
        await self._tell_table(table, request.user_id, verdict.why_not)
        if verdict.why_not:
            raise Refusal(verdict.why_not)
        if afresh and verdict.is_hidden and table.phase not in UNFINISHED:  # as for a rematch
            raise Refusal(Why.MISSING_PERMISSIONS, permissions=["view_channel"])
        return verdict.name or request.user.display_name

    async def verdict(self, table: Table, user_id: int, *, afresh: bool) -> Verdict:
        """If Discord does not answer, play goes on, but nothing that needs it `afresh` does."""
        if not table.can.look_up_members:  # and only a server would have anything to say
            return Verdict(Why.CANNOT_CHECK if table.server_id else None)
        key = (table.channel_id, user_id)
        async with self._locks[key]:
            verdict = self._known.get(key, Verdict())
            if not (afresh or self._may_ask_again(verdict, user_id)):
                return verdict
            return await self._ask(table, user_id, afresh=afresh)

    async def look_up(self, table: Table, user_id: int) -> tuple[discord.Member | None, Why | None]:
        """The member, if they are one, and what keeps them from the table's channel.

        That is `CANNOT_CHECK` if it is hidden from the bot. Raises if the server is unavailable.
        """
        cached = self._client.get_guild(table.guild_id)  # None if another process holds it
        member, why_not = await _standing(cached or await self._fetch_guild(table), table, user_id)
        if cached:
            cache.require_known(cached)  # it may have gone meanwhile
            if member and why_not is Why.SHUT_OUT:  # this costs a seat, and our copy may be behind
                return await _standing(await self._fetch_guild(table), table, user_id)
        return member, why_not

    async def watch(self, old: Table | None, new: Table) -> None:
        """Stop the hands of someone who has lost their place, and presses nothing."""
        if not (new.guild_id and new.can.send_dms and new.phase is Phase.PLAYING):
            return
        quiet_since = self._clock() - QUIET_SECONDS
        for seat in new.seats:
            if seat.person and seat.active_at <= quiet_since:
                known = self._known.get(key := (new.channel_id, seat.person.id), Verdict())
                if known.at <= quiet_since and self._for_the_quiet.take():
                    self._known[key] = replace(known, at=quiet_since + BELIEVED_SECONDS)
                    self._tasks.start(self._review(new, seat.person.id))

    async def close(self) -> None:
        await self._tasks.stop()

    async def _review(self, table: Table, user_id: int) -> None:
        with suppress(Refusal, StoreError):
            if user_id in await self._servers.barred(table.guild_id):
                await self._tables.change(table.id, unseat, user_id)
            else:
                verdict = await self._ask(table, user_id, afresh=False)
                await self._tell_table(table, user_id, verdict.why_not)

    async def _tell_table(self, table: Table, user_id: int, why_not: Why | None) -> None:
        if why_not is Why.SHUT_OUT:
            await self._tables.change(table.id, unseat, user_id)
        elif why_not is Why.SILENCED:
            await self._tables.change(table.id, note_silenced, user_id)

    async def _ask(self, table: Table, user_id: int, *, afresh: bool) -> Verdict:
        key, look_up = (table.channel_id, user_id), partial(self.look_up, table, user_id)
        try:
            asking = patiently(look_up) if afresh else asyncio.wait_for(look_up(), PATIENCE_SECONDS)
            member, why_not = await asking
            is_hidden = why_not is Why.CANNOT_CHECK  # then nothing is posted there through us
            name = member.display_name if member else ""
            verdict = Verdict(None if is_hidden else why_not, name, is_hidden=is_hidden)
            if member is None:
                await self._events.announce(Gone(table.guild_id, user_id))
        except REQUEST_ERRORS as error:
            if afresh and fault_of(error) is Fault.PASSING:
                return Verdict(Why.CANNOT_CHECK)
            verdict = self._known.get(key, Verdict())
            if verdict.why_not:  # which may have been lifted since
                verdict = replace(verdict, why_not=Why.CANNOT_CHECK)
        verdict = self._known[key] = replace(verdict, at=self._clock())
        return verdict

    async def _fetch_guild(self, table: Table) -> discord.Guild:
        return await self._client.fetch_guild(table.guild_id, with_counts=False)

    def _forget_refusal(self, key: tuple[int, int]) -> None:
        """A press in the channel itself has shown that it is out of date."""
        if (known := self._known.get(key)) and known.why_not:
            self._known.pop(key, None)

    def _may_ask_again(self, verdict: Verdict, user_id: int) -> bool:
        if verdict.why_not:  # what is given back should work at once
            return self._for_the_refused.take(user_id)
        return self._clock() - verdict.at >= BELIEVED_SECONDS and self._for_presses.take()


async def _standing(
    guild: discord.Guild, table: Table, user_id: int
) -> tuple[discord.Member | None, Why | None]:
    try:
        member = await cache.require_known(guild).fetch_member(user_id)
    except discord.NotFound as error:
        if error.code not in UNKNOWN_MEMBER:
            raise
        return None, Why.SHUT_OUT
    try:
        why_not = await _kept_from(member, table.channel_id)
    except discord.Forbidden:
        why_not = Why.CANNOT_CHECK
    except discord.NotFound:  # then nobody can play there
        why_not = None
    is_silenced = member.is_timed_out() and why_not is not Why.SHUT_OUT
    return member, Why.SILENCED if is_silenced else why_not


async def _kept_from(member: discord.Member, channel_id: int) -> Why | None:
    guild = member.guild
    channel = guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id)
    thread = channel if isinstance(channel, discord.Thread) else None
    if thread:
        channel = guild.get_channel(thread.parent_id) or await guild.fetch_channel(thread.parent_id)
    if (allowed := cache.permissions_in(channel, member)) is None:
        return Why.CANNOT_CHECK
    if not allowed.view_channel or (thread and not await in_thread(member, thread, allowed)):
        return Why.SHUT_OUT
    return None if may_take_part(allowed, is_thread=thread is not None) else Why.SILENCED
