"""`/season`: the present table, earlier ones, staying off them, and Export."""

import asyncio
from dataclasses import dataclass

from bot.chat.commands.feature import Click, Command, Feature, on
from bot.chat.commands.season.role import ChampionRole
from bot.chat.people.membership import Membership
from bot.chat.people.permissions import is_manager
from bot.chat.people.persons import People
from bot.chat.people.servers import Servers
from bot.chat.request import Request
from bot.layout import Page
from bot.pages.controls import ids
from bot.pages.season.actions import (
    ExportSeason,
    HideMeInSeason,
    PickSeason,
    ShowFromPodium,
    ShowMeInSeason,
    ShowSeason,
)
from bot.pages.season.export import export_page
from bot.pages.season.page import SeasonReader, earlier_season_page, season_page, seasons_off_page
from bot.runtime.games.tables import Clock
from bot.season.calendar import Season
from bot.season.standings import TOP, SeasonTable
from bot.store.games.stats import StatsStore
from bot.store.season.seasons import SeasonStore
from bot.table.refusal import Refusal, Why

_LAST_MONTH = 12 * 9999


@dataclass
class Seasons(Feature):
    store: SeasonStore
    stats: StatsStore
    role: ChampionRole
    membership: Membership
    people: People
    servers: Servers
    clock: Clock

    @Command("season", servers_only=True)
    async def season(self, request: Request) -> None:
        await self._show(request, None)

    @on(ShowSeason)
    async def show(self, click: Click, action: ShowSeason) -> None:
        await self._show(click, action.season)

    @on(PickSeason)
    async def pick(self, click: Click, action: PickSeason) -> None:
        await self._show(click, ids.number(click.picked))

    @on(ShowFromPodium)
    async def show_present(self, click: Click, action: ShowFromPodium) -> None:
        await self._show(click, None)

    @on(HideMeInSeason)
    async def hide_me(self, click: Click, action: HideMeInSeason) -> None:
        await self.stats.set_listed(click.user_id, is_listed=False)
        await self._show(click, action.season)
        await self.role.take_from(click.user_id, None)

    @on(ShowMeInSeason)
    async def show_me(self, click: Click, action: ShowMeInSeason) -> None:
        await self.stats.set_listed(click.user_id, is_listed=True)
        await self._show(click, action.season)

    @on(ExportSeason)
    async def export(self, click: Click, action: ExportSeason) -> None:
        season = await self._known_by(click, action.season)
        await self._review(season, click.user_id)
        everyone = await self.store.everyone(season)
        await click.reply.send(await asyncio.to_thread(export_page, click.words, season, everyone))

    async def _show(self, request: Request, first: int | None) -> None:
        if not request.guild_id:
            raise Refusal(Why.SERVERS_ONLY)
        earlier = await self.store.earlier(request.guild_id, self.clock())
        if first is None:
            await request.reply.replace(await self._present(request, earlier))
            return
        table = await self._table(request, await self._known_by(request, first))
        viewer = await self._viewer(request)
        await request.reply.replace(earlier_season_page(request.words, table, earlier, viewer))

    async def _present(self, request: Request, earlier: list[Season]) -> Page:
        now = self.clock()
        if (season := await self.store.at(request.guild_id, now)) is None:
            return seasons_off_page(request.words, earlier)
        table, previous = await self._table(request, season), await self._previous(request)
        days = season.days_left(now, (await self.servers.rules(request)).time_zone)
        viewer = await self._viewer(request)
        return season_page(request.words, table, previous, earlier, days, viewer)

    async def _previous(self, request: Request) -> SeasonTable | None:
        """Once Discord has been asked about its champions."""
        if (table := await self.store.last_archived(request.guild_id)) and table.champions:
            await self.membership.members(request.guild_id, (one.id for one in table.champions))
            return await self.store.table(table.season)
        return None

    async def _table(self, request: Request, season: Season) -> SeasonTable:
        await self._review(season, request.user_id)
        return await self.store.table(season, request.user_id)

    async def _review(self, season: Season, user_id: int) -> None:
        ranked = await self.store.contenders(season)
        counted = ranked.index(user_id) + 1 if user_id in ranked else 0
        await self.membership.review(season.guild_id, ranked, TOP, counted)

    async def _known_by(self, request: Request, first: int) -> Season:
        season = first < _LAST_MONTH and await self.store.known_by(request.guild_id, first)
        if not season:
            raise Refusal(Why.NO_SUCH_SEASON)
        return season

    async def _viewer(self, request: Request) -> SeasonReader:
        profile = await self.people.profile(request.user)
        return SeasonReader(
            is_listed=await self.stats.is_listed(request.user_id),
            is_manager=is_manager(request.interaction),
            can_draw=request.reply.can_attach and not profile.text_only,
        )
