"""The part of `/settings` that is about nights: the time zone, and who may hold one."""

import asyncio
from dataclasses import dataclass, replace

from bot.chat.commands.feature import Click, Feature, on
from bot.chat.people.servers import Servers
from bot.pages.night.actions import SetWhoHoldsNights, SetZone, ShowNightSettings, TypeZone
from bot.pages.night.notices import night_settings_page, zone_form
from bot.runtime.daily.dailies import Dailies
from bot.store.season.seasons import SeasonStore
from bot.wording.times.zones.reading import read_zone


@dataclass
class NightSettings(Feature):
    servers: Servers
    dailies: Dailies
    seasons: SeasonStore

    @on(ShowNightSettings)
    async def show(self, click: Click, action: ShowNightSettings) -> None:
        await click.reply.replace(night_settings_page(click.words, await self.servers.rules(click)))

    @on(TypeZone)
    async def type_zone(self, click: Click, action: TypeZone) -> None:
        await click.reply.ask(zone_form(click.words))

    @on(SetZone)
    async def set_zone(self, click: Click, action: SetZone) -> None:
        zone = await asyncio.to_thread(read_zone, click.words, click.picked or "")
        await self.dailies.before_zone_change(click.guild_id)
        rules = await self.servers.change_rules(click, lambda old: replace(old, time_zone=zone))
        await self.seasons.follow_zone(click.guild_id, self.dailies.clock())
        await click.reply.replace(night_settings_page(click.words, rules))

    @on(SetWhoHoldsNights)
    async def set_holders(self, click: Click, action: SetWhoHoldsNights) -> None:
        is_on = action.holders == "organisers"
        rules = await self.servers.change_rules(
            click, lambda old: replace(old, nights_by_organisers=is_on)
        )
        await click.reply.replace(night_settings_page(click.words, rules))
