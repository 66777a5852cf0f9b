"""A night in Discord: its message, its reminder, its threads and its scheduled event."""

import logging
from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from contextlib import asynccontextmanager, suppress

import discord

from bot.chat.api import cache
from bot.chat.api.faults import REQUEST_ERRORS, Fault, fault_of, in_brief
from bot.chat.api.timeouts import patiently, request_timeout
from bot.chat.commands.night.event import event_time, keep_event
from bot.chat.commands.night.naming import named_if_allowed
from bot.chat.delivery import Posts, Undelivered
from bot.chat.people.membership import Membership
from bot.chat.people.permissions import may_take_part
from bot.chat.people.servers import Servers
from bot.games.pack import Packs
from bot.layout import Page
from bot.night.model import Closing, Event, Night
from bot.pages.night.notices import REMINDED_AT_ONCE, call_page, link_to, reminder_page
from bot.pages.night.page import news_page, night_page
from bot.runtime.night.venue import NoRoom, NotNow
from bot.store.games.messages import Address
from bot.wording import Words

log = logging.getLogger(__name__)

BURIED_UNDER = 8  # new threads, each of which leaves a line in the channel
BURIED_AFTER_SECONDS = 60 * 60

_TOO_MANY_THREADS = (160006, 160007)


class NightVenue:
    def __init__(
        self,
        client: discord.Client,
        posts: Posts,
        servers: Servers,
        packs: Packs,
        membership: Membership,
    ) -> None:
        self._client = client
        self._posts = posts
        self._servers = servers
        self._packs = packs
        self._membership = membership

    async def show(self, night: Night, message_id: int | None) -> int | None:
        words = await self._words(night)
        page = await self._page(words, night)
        old = Address(night.channel_id, message_id) if message_id else None
        try:
            if old and _is_buried(night, old):
                again = f"{night.tag}:below:{old.message_id}"
                new = await self._posts.post(words, night.channel_id, page, occasion=again)
                await self._posts.remove(words, old)
            else:
                new = await self._posts.keep(words, night.channel_id, old, page, occasion=night.tag)
        except Undelivered as failure:
            if failure.is_passing or cache.is_unavailable(self._client, night.guild_id):
                raise NotNow from failure
            if failure.fault is Fault.CHANNEL_GONE:
                raise NoRoom from failure
            return message_id
        return new.message_id

    async def amend(self, night: Night, message_id: int) -> None:
        words, at = await self._words(night), Address(night.channel_id, message_id)
        async with _or_later():
            await self._posts.edit(words, at, await self._page(words, night))

    async def tell(self, night: Night, message_id: int | None) -> Collection[int]:
        """By DM only if there is no channel left to tell them in."""
        by_dm = night.closing is Closing.NO_CHANNEL
        some = night.to_tell[: 1 if by_dm else REMINDED_AT_ONCE]
        words = await self._words_to_call(night, some)
        page = news_page(words, night, some, link_to(night, message_id))
        what = f"news:{night.closing}:{night.starts_at}:{night.remind_at}:{some[0]}"
        if by_dm:
            async with _or_later():
                await self._posts.dm(words, some[0], page, occasion=f"{night.tag}:{what}")
        else:
            await self._post(words, night, night.channel_id, page, what)
        return some

    async def remind(self, night: Night, message_id: int | None) -> None:
        people = [one.person.id for one in night.entrants if one.wants_reminder and night.is_open]
        for first in range(0, len(people), REMINDED_AT_ONCE):
            some = people[first : first + REMINDED_AT_ONCE]
            words = await self._words_to_call(night, some)
            page = reminder_page(words, night, some, link_to(night, message_id))
            await self._post(
                words, night, night.channel_id, page, f"reminder:{night.starts_at}:{first}"
            )

    async def spare_threads(self, night: Night) -> Mapping[int, list[int]]:
        """They are known by name, so one that was made just before a crash is found too."""
        guild, words = self._room(night).guild, await self._words(night)
        async with _or_no_room():
            threads = await patiently(guild.active_threads)
        ours = [
            one
            for one in threads
            if (one.parent_id, one.owner_id) == (night.channel_id, guild.me.id) and not one.locked
        ]

        def spare(at: int) -> list[int]:
            name = _thread_name(words, night.plan.name, at)
            used = {old.thread_id for one in night.rounds for old in one.sittings[at : at + 1]}
            return sorted(one.id for one in ours if one.name == name or one.id in used)

        return {at: spare(at) for at in range(len(night.sittings))}

    async def make_thread(self, night: Night, at: int) -> int:
        channel, kinds = self._room(night), discord.ChannelType
        kind = kinds.news_thread if channel.is_news() else kinds.public_thread
        words = await self._words(night)

        async def make(title: str) -> int:
            async with request_timeout():
                return (
                    await channel.create_thread(name=_thread_name(words, title, at), type=kind)
                ).id

        async with _or_no_room():
            return await named_if_allowed(make, night.plan.name)

    async def call_to_table(
        self, night: Night, message_id: int | None, at: int, thread_id: int
    ) -> None:
        words = await self._words_to_call(night, night.sittings[at].people)
        page = call_page(words, self._packs, night, at, link_to(night, message_id))
        with suppress(NotNow):  # their hands and the standings lead there too
            await self._post(words, night, thread_id, page, f"{night.table_id(at)}:{thread_id}")

    async def keep_event(self, night: Night, now: float) -> Event | None:
        guild = self._client.get_guild(night.guild_id)
        return await keep_event(guild, await self._words(night), night, now) if guild else None

    async def event_time(self, night: Night, now: float) -> float | None:
        if (guild := self._client.get_guild(night.guild_id)) is None:
            return night.starts_at
        if not cache.is_known(guild):
            raise NotNow
        return await event_time(guild, night, now)

    async def barred(self, guild_id: int) -> frozenset[int]:
        return await self._servers.barred(guild_id)

    async def gone(self, guild_id: int, user_ids: Collection[int]) -> frozenset[int]:
        return await self._membership.gone_among(guild_id, user_ids)

    def silenced(self, night: Night) -> set[int]:
        members = self._membership.known(night.guild_id, night.playing)
        allowed = {one.id: cache.permissions_in(self._channel(night), one) for one in members}
        return {
            user_id
            for user_id, theirs in allowed.items()
            if theirs is not None and not may_take_part(theirs, is_thread=True)
        }

    async def _page(self, words: Words, night: Night) -> Page:
        channel = self._channel(night)
        can_draw = channel is None or channel.permissions_for(channel.guild.me).attach_files
        rules = await self._servers.rules_in(night.guild_id)
        return night_page(words, self._packs, night, rules, can_draw=can_draw)

    async def _post(
        self, words: Words, night: Night, channel_id: int, page: Page, what: str
    ) -> None:
        async with _or_later():
            await self._posts.post(words, channel_id, page, occasion=f"{night.tag}:{what}")

    async def _words(self, night: Night) -> Words:
        return self._packs.words(await self._servers.language(night.guild_id, night.organiser_id))

    async def _words_to_call(self, night: Night, user_ids: Sequence[int]) -> Words:
        theirs = (one.person.language for one in night.entrants if one.person.id in user_ids)
        return self._packs.words_for(theirs, (await self._words(night)).locale)

    def _channel(self, night: Night) -> discord.TextChannel | None:
        channel = self._client.get_channel(night.channel_id)
        return channel if isinstance(channel, discord.TextChannel) else None

    def _room(self, night: Night) -> discord.TextChannel:
        if channel := self._channel(night):
            return channel
        guild = self._client.get_guild(night.guild_id)
        raise NotNow if guild and guild.unavailable else NoRoom


def _thread_name(words: Words, title: str, at: int) -> str:
    if title:
        return words.say("night-named-thread", name=title, number=at + 1)
    return words.say("night-thread-name", number=at + 1)


def _is_buried(night: Night, message: Address) -> bool:
    """Asked of ids alone, so that the answer is the same after a restart."""
    threads = [one.thread_id for one in night.sittings]
    if not night.is_open or not threads or not all(threads):
        return False
    age = night.clock_at - discord.utils.snowflake_time(message.message_id).timestamp()
    newer = sum(thread_id > message.message_id for thread_id in threads)
    return newer >= BURIED_UNDER or age > BURIED_AFTER_SECONDS


@asynccontextmanager
async def _or_later() -> AsyncIterator[None]:
    """For a message that the night can do without, if Discord refuses it for good."""
    try:
        yield
    except Undelivered as failure:
        if failure.is_passing:
            raise NotNow from failure


@asynccontextmanager
async def _or_no_room() -> AsyncIterator[None]:
    try:
        yield
    except REQUEST_ERRORS as error:
        log.warning("A night's thread could not be had: %s", in_brief(error))
        is_full = getattr(error, "code", None) in _TOO_MANY_THREADS
        raise (NotNow if fault_of(error) is Fault.PASSING and not is_full else NoRoom) from error
