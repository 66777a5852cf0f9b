"""Calling for players, and taking the role that is called or giving it up."""

from dataclasses import dataclass, field
from functools import partial

import discord

from bot.chat.api import cache
from bot.chat.api.internals import holds_role
from bot.chat.api.timeouts import patiently
from bot.chat.commands.feature import Click, Feature, on
from bot.chat.commands.lobby.sending_alerts import home_of
from bot.chat.commands.lobby.threads import thread_parent
from bot.chat.delivery import Delivery
from bot.chat.people import call_role, permissions
from bot.chat.people.servers import Servers
from bot.pages.lifetimes import Topic
from bot.pages.lobby.calls import CallForPlayers, DropCallRole, TakeCallRole, own_role_page
from bot.pages.messages import Kind, MessageKey
from bot.pages.server.calls import Giving
from bot.runtime.games.tables import Tables
from bot.store.erasing import erasures
from bot.store.people import player_calls
from bot.table.model import Table
from bot.table.preferences.house_rules import HouseRules
from bot.table.refusal import Refusal, Why
from bot.table.seats import calls, lobby
from bot.tools.locks import Locks


@dataclass
class Calling(Feature):
    tables: Tables
    delivery: Delivery
    servers: Servers
    _calling: Locks[int] = field(default_factory=Locks)  # by server, which one process holds

    @on(CallForPlayers)
    async def call(self, click: Click, action: CallForPlayers) -> None:
        rules = await self.servers.rules(click)
        if click.table.call_role != rules.call_role:  # it changed unheard
            await call_role.set_in_lobbies(self.tables, click.guild_id, rules.call_role)
        member, role = _member_and_role(click, rules)
        table = await self.tables.get(click.table.id)
        # The table's own objections come first.
        lobby.call_for_players(table, self.tables.clock(), member.id, table.channel_id)
        channel_id = _where_to_call(click, member, role)
        async with self._calling[click.guild_id]:
            table, entry = await self._call_within_limits(click, channel_id)
        if await self.delivery.is_refused(table, MessageKey(Kind.CALL)):
            await self.tables.change(table.id, calls.end)
            await player_calls.refund(self.tables.store.database, entry)
            raise Refusal(Why.CALL_REFUSED, channel=channel_id)
        if channel_id != click.channel_id:
            await click.reply.send(click.say("call-made-in", channel=channel_id), Topic.DONE)

    @on(TakeCallRole)
    async def take_role(self, click: Click, action: TakeCallRole) -> None:
        permissions.require_may_take_part(click.interaction)
        rules = await self.servers.rules(click)
        member, role = _member_and_role(click, rules)
        if not holds_role(member, role.id):
            if call_role.giving(role, rules) is not Giving.WORKS:
                raise Refusal(Why.CALL_ROLE_NOT_OURS, role=role.id)
            await patiently(partial(member.add_roles, role))
        await click.reply.replace(own_role_page(click.words, role.id, has_role=True))

    @on(DropCallRole)
    async def drop_role(self, click: Click, action: DropCallRole) -> None:
        rules = await self.servers.rules(click)
        member, role = _member_and_role(click, rules)
        if holds_role(member, role.id):
            # Giving up a mere label gains nobody anything, whoever chose it.
            if call_role.giving(role, rules) not in (Giving.WORKS, Giving.MANAGER_COULD_NOT):
                raise Refusal(Why.CALL_ROLE_NOT_OURS, role=role.id)
            await patiently(partial(member.remove_roles, role))
        await click.reply.replace(own_role_page(click.words, role.id, has_role=False))

    async def _call_within_limits(self, click: Click, channel_id: int) -> tuple[Table, str]:
        """Returns the table, and the entry that counts the call."""
        database, table_id, by = self.tables.store.database, click.table.id, click.user_id
        home = home_of(click.interaction.channel) or click.channel_id
        erased_at = await erasures.last_of(database, by) or 0
        entry = await player_calls.charge(
            database, click.guild_id, home, by, self.tables.clock(), erased_at
        )
        try:
            if click.table.call_channel:  # an edit pings nobody, so the earlier message goes
                await self.delivery.flush(await self.tables.change(table_id, calls.end), 0)
            return await self.tables.change(table_id, lobby.call_for_players, by, channel_id), entry
        except Exception:
            await player_calls.refund(database, entry)
            raise


def _member_and_role(click: Click, rules: HouseRules) -> tuple[discord.Member, discord.Role]:
    if not isinstance(member := click.user, discord.Member):
        raise Refusal(Why.SERVERS_ONLY)
    if (role := cache.require_known(member.guild).get_role(rules.call_role)) is None:
        raise Refusal(Why.NO_CALL_ROLE)
    return member, role


def _where_to_call(click: Click, member: discord.Member, role: discord.Role) -> int:
    """A role that is pinged in a thread is pulled into it, or if it is large, not told at all.

    So a thread's call goes to its channel, if both the caller and the bot may write there.
    """
    here, parent, me = click.interaction.channel, thread_parent(click), member.guild.me
    if isinstance(here, discord.Thread) and here.is_private():
        raise Refusal(Why.CALL_IN_PRIVATE)
    writers = (cache.may(one, parent, "send_messages") for one in (member, me))
    may_write = all(answer is cache.Answer.YES for answer in writers)
    place = parent if may_write else here
    if not may_write:
        permissions.require_table_here(click.interaction)
    if not role.mentionable and cache.may(me, place, "mention_everyone") is not cache.Answer.YES:
        raise Refusal(Why.CALL_CANNOT_PING, role=role.id)
    return place.id if place else click.channel_id
