"""Opening a table in a thread of its own."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.chat.api.faults import CONTENTS_REFUSED, REQUEST_ERRORS, Fault, fault_of
from bot.chat.api.timeouts import patiently, request_timeout
from bot.chat.commands.feature import Click, Feature, on
from bot.chat.commands.game.slow_threads import ARCHIVE_MINUTES
from bot.chat.people import permissions, places
from bot.chat.people.servers import Servers
from bot.chat.request import Request
from bot.layout import lines
from bot.pages.controls.actions import MakeSlow, OpenThread
from bot.pages.refusals import explain
from bot.runtime.allowance import Limits
from bot.runtime.games.tables import Tables
from bot.table.model import Phase, Table
from bot.table.options import DAY
from bot.table.refusal import Refusal, Why
from bot.table.seats import lobby
from bot.tools.locks import Locks
from bot.wording.names import game_title, person_name

LONGEST_NAME = 100
_TOO_MANY_THREADS = (160006, 160007)


@dataclass
class Threads(Feature):
    tables: Tables
    servers: Servers
    limits: Limits
    _opening: Locks[str] = field(default_factory=Locks)  # so that a double tap makes one thread

    @on(OpenThread)
    async def open_thread(self, click: Click, action: OpenThread) -> None:
        async with self._opening[click.table.id]:
            table = await self.tables.get(click.table.id)
            if table.phase is Phase.DRAFT:
                table.require_host(click.user_id)
                await self.servers.require_allowed_channel(click)
                table = await self.open_in_thread(click, table)
        table.require(Phase.LOBBY, Phase.PLAYING)
        await click.reply.replace(click.say("reply-opened-in", channel=table.channel_id))

    @on(MakeSlow)
    async def make_slow(self, click: Click, action: MakeSlow) -> None:
        await self.slow_down(click, click.by)

    async def slow_down(self, click: Click, by: int) -> None:
        table = await self.tables.change(click.table.id, lobby.set_options, by, {"turn_time": DAY})
        if told := await self.move_if_slow(click, table):
            await click.reply.send(told)

    async def move_if_slow(self, request: Request, table: Table) -> str | None:
        """Give a slow lobby a thread of its own. Returns what to tell of that, if anything."""
        if not (table.can.change_channel and table.is_slow and is_shared_channel(request)):
            return None
        async with self._opening[table.id]:
            table = await self.tables.get(table.id)
            if table.channel_id != request.channel_id:
                return None
            try:
                table = await self.open_in_thread(request, table)
            except Refusal as refusal:
                return no_thread(request, refusal)
        return request.say("slow-moved", channel=table.channel_id)

    async def open_in_thread(self, request: Request, draft: Table) -> Table:
        interaction, parent = request.interaction, thread_parent(request)
        rules = await self.servers.rules(request)
        if not (rules.threads or interaction.permissions.create_public_threads):
            raise Refusal(Why.THREADS_NOT_YOURS)
        permissions.require(interaction, "create_public_threads", "send_messages_in_threads")
        await self.tables.check_room(draft.host_id)
        if parent is None or draft.host is None:
            raise Refusal(Why.NO_THREAD, reason="other")
        if not interaction.permissions.send_messages_in_threads:
            raise Refusal(Why.THREADS_NOT_YOURS)
        self.limits.threads.spend(request.user_id, request.guild_id)
        words = request.words.in_language(draft.language)
        title, host = game_title(words, draft.game), person_name(words, draft.host, draft)
        name = words.say("reply-thread-name", game=title, host=host)
        names = [name, title, words.say("reply-thread-plain-name")]
        thread = await _create(parent, names, is_slow=draft.is_slow)
        table = await self.tables.change(draft.id, lobby.move, thread.id)
        with suppress(*REQUEST_ERRORS):
            await patiently(partial(thread.add_user, request.user))
        return table


def is_shared_channel(request: Request) -> bool:
    """Whether it is one that the bot could move a table out of."""
    is_thread = isinstance(request.interaction.channel, discord.Thread)
    return bool(request.guild_id) and not (is_thread or places.has_only_token(request.interaction))


def no_thread(request: Request, refusal: Refusal) -> str:
    is_curable = refusal.why in (Why.MISSING_PERMISSIONS, Why.TOO_OFTEN)
    cure = explain(request.words, refusal) if is_curable else None
    return lines(request.say("reply-no-thread"), cure)


async def _create(
    parent: discord.TextChannel, names: list[str], *, is_slow: bool
) -> discord.Thread:
    """Under the first name that Discord takes. A call that may have worked is not repeated."""
    kinds = discord.ChannelType
    kind = kinds.news_thread if parent.is_news() else kinds.public_thread
    minutes = ARCHIVE_MINUTES if is_slow else parent.default_auto_archive_duration
    try:
        async with request_timeout():
            return await parent.create_thread(
                name=names[0][:LONGEST_NAME], type=kind, auto_archive_duration=minutes
            )
    except REQUEST_ERRORS as error:
        if fault_of(error) not in (*CONTENTS_REFUSED, Fault.REJECTED) or len(names) == 1:
            raise Refusal(Why.NO_THREAD, reason=_reason(error)) from error
    return await _create(parent, names[1:], is_slow=is_slow)


def _reason(error: Exception) -> str:
    if isinstance(error, discord.HTTPException) and error.code in _TOO_MANY_THREADS:
        return "full"
    return "passing" if fault_of(error) is Fault.PASSING else "other"


def thread_parent(request: Request) -> discord.TextChannel | None:
    """None in a DM, a voice or stage channel, a forum's post, and out of the bot's reach."""
    if places.has_only_token(request.interaction):
        return None
    channel = request.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, discord.TextChannel) else None
