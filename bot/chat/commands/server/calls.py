"""The part of `/settings` that names the role for Call for players."""

from dataclasses import dataclass, replace

import discord

from bot.chat.commands.feature import Click, Feature, on
from bot.chat.people import call_role, roles
from bot.chat.people.permissions import managed_server
from bot.chat.people.servers import Servers
from bot.pages.controls import ids
from bot.pages.server.calls import Giving, SetCallRole, ShowCallSettings, call_settings_page
from bot.runtime.games.tables import Tables
from bot.store.season.calendar import settings_of
from bot.table.preferences.house_rules import HouseRules
from bot.table.refusal import Refusal, Why


@dataclass
class CallSettings(Feature):
    tables: Tables
    servers: Servers

    @on(ShowCallSettings)
    async def show(self, click: Click, action: ShowCallSettings) -> None:
        await self._show(click, await self.servers.rules(click))

    @on(SetCallRole)
    async def set_role(self, click: Click, action: SetCallRole) -> None:
        guild, manager = managed_server(click.interaction), click.user
        role_id, may_give = ids.number(click.picked) if click.picked else 0, False
        if role_id:
            if (role := guild.get_role(role_id)) is None:
                raise Refusal(Why.UNKNOWN_CONTROL)
            seasons = await settings_of(self.tables.store.database, guild.id)
            call_role.require_suitable(role, await self.servers.rules(click), seasons.role_id)
            may_give = isinstance(manager, discord.Member) and roles.can_give(manager, role)
        rules = await self.servers.change_rules(
            click, lambda old: replace(old, call_role=role_id, gives_call_role=may_give)
        )
        await self._show(click, rules)
        await call_role.set_in_lobbies(self.tables, guild.id, rules.call_role)

    async def _show(self, click: Click, rules: HouseRules) -> None:
        guild = managed_server(click.interaction)
        role = guild.get_role(rules.call_role)
        giving = call_role.giving(role, rules) if role else Giving.WORKS
        can_ping = bool(role and role.mentionable) or guild.me.guild_permissions.mention_everyone
        await click.reply.replace(
            call_settings_page(click.words, rules.call_role, giving, can_ping=can_ping)
        )
