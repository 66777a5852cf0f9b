"""The Seasons section of `/settings`: their length, the podium's channel, the champion's role."""

from dataclasses import dataclass, replace

import discord

from bot.chat.api import cache
from bot.chat.commands.feature import Click, Feature, on
from bot.chat.commands.season.role import ChampionRole
from bot.chat.people.permissions import managed_server
from bot.chat.people.servers import Servers
from bot.pages.controls import ids
from bot.pages.season.actions import (
    SetChampionRole,
    SetPodiumChannel,
    SetSeasonLength,
    ShowSeasonSettings,
)
from bot.pages.season.settings import season_settings_page
from bot.runtime.games.tables import Clock
from bot.season.calendar import LENGTHS
from bot.store.season.seasons import SeasonStore
from bot.table.refusal import Refusal, Why

# Its history is where the bot looks after a crash, so as not to post a podium twice.
_FOR_PODIUM = discord.Permissions(view_channel=True, send_messages=True, read_message_history=True)


@dataclass
class SeasonSetup(Feature):
    store: SeasonStore
    role: ChampionRole
    servers: Servers
    clock: Clock

    @on(ShowSeasonSettings)
    async def show(self, click: Click, action: ShowSeasonSettings) -> None:
        await self._show(click)

    @on(SetSeasonLength)
    async def set_length(self, click: Click, action: SetSeasonLength) -> None:
        if action.months not in LENGTHS:
            raise Refusal(Why.UNKNOWN_CONTROL)
        was_on = (await self.store.settings(click.guild_id)).is_on
        await self._change(click, months=action.months)
        if was_on != bool(action.months):
            await self._move_role(click)
        await self._show(click)

    @on(SetPodiumChannel)
    async def set_channel(self, click: Click, action: SetPodiumChannel) -> None:
        guild, channel_id = managed_server(click.interaction), ids.number(click.picked or "0")
        if channel_id:
            _require_fit_for_podium(guild, channel_id)
        await self._change(click, channel_id=channel_id)
        await self._show(click)

    @on(SetChampionRole)
    async def set_role(self, click: Click, action: SetChampionRole) -> None:
        guild, role_id = managed_server(click.interaction), ids.number(click.picked or "0")
        if role_id:
            if (role := guild.get_role(role_id)) is None:
                raise Refusal(Why.UNKNOWN_CONTROL)
            assert isinstance(click.user, discord.Member)
            if trouble := await self.role.trouble_with(role, click.user):
                raise Refusal(Why.CHAMPION_ROLE, role=role_id, trouble=trouble)
        await self._change(click, role_id=role_id, named_by=click.user_id if role_id else 0)
        await self._move_role(click)
        await self._show(click)

    async def _move_role(self, click: Click) -> None:
        if not await self.role.move(click.guild_id):
            await click.reply.send(click.say("fallback-no-answer"))

    async def _change(self, click: Click, **changes: int) -> None:
        await self.store.change_settings(
            click.guild_id, self.clock(), lambda old: replace(old, **changes)
        )

    async def _show(self, click: Click) -> None:
        """A channel or a role that has been deleted is as good as none."""
        guild = managed_server(click.interaction)
        settings = await self.store.settings(guild.id)
        if not guild.get_channel(settings.channel_id):
            settings = replace(settings, channel_id=0)
        if not guild.get_role(settings.role_id):
            settings = replace(settings, role_id=0)
        season = await self.store.at(guild.id, self.clock())
        zone, trouble = (await self.servers.rules(click)).time_zone, await self.role.trouble(guild)
        page = season_settings_page(click.words, settings, season, zone, trouble)
        await click.reply.replace(page)


def _require_fit_for_podium(guild: discord.Guild, channel_id: int) -> None:
    if (channel := guild.get_channel(channel_id)) is None:
        raise Refusal(Why.UNKNOWN_CONTROL)
    allowed = cache.permissions_in(channel, guild.me) or discord.Permissions.none()
    if not (isinstance(channel, discord.abc.Messageable) and allowed >= _FOR_PODIUM):
        raise Refusal(Why.PODIUM_CANNOT_POST, channel=channel_id)
