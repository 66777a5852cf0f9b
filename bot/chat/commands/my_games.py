"""`/games`."""

from dataclasses import dataclass

from bot.chat.commands.feature import Click, Command, Feature, on
from bot.chat.delivery import Delivery
from bot.chat.request import Request
from bot.layout import Page
from bot.pages.night.listing import ListedNight
from bot.pages.night.notices import link_to as link_to_night
from bot.pages.personal.my_games import Listing, ShowGames, games_page
from bot.runtime.games.tables import Tables
from bot.runtime.night.nights import Nights
from bot.store.people import lobby_alerts
from bot.table.model import Phase, Table
from bot.wording.markup import link_to


@dataclass
class MyGames(Feature):
    tables: Tables
    delivery: Delivery
    nights: Nights

    @Command("games", is_a_right=True, anywhere=True)
    async def games(self, request: Request) -> None:
        await request.reply.send(await self._page(request, 0))

    @on(ShowGames)
    async def turn_page(self, click: Click, action: ShowGames) -> None:
        await click.reply.replace(await self._page(click, action.first))

    async def _page(self, request: Request, first: int) -> Page:
        user_id, guild_id = request.user_id, request.guild_id
        tables = await self.tables.naming(user_id, Phase.PLAYING, Phase.LOBBY, Phase.PUT_AWAY)
        listings = [await self._listing(request, one) for one in tables if _is_listed(request, one)]
        nights = [
            ListedNight(night, link_to_night(night, message_id))
            for night, _, message_id in await self.nights.store.open_naming(user_id)
            if guild_id in (0, night.guild_id) and night.expects(user_id)
        ]
        database, now = self.tables.store.database, self.tables.clock()
        alerts = await lobby_alerts.channels_of(database, user_id, guild_id, now)
        return games_page(request.words, user_id, listings, nights, alerts, first)

    async def _listing(self, request: Request, table: Table) -> Listing:
        if not table.can.hold_channel:
            url = link_to(table.guild_id, table.channel_id)
            return Listing(table, url, None, table.guild_id == request.home_id)
        url, hand_url = await self.delivery.links_for(table, request.user_id)
        return Listing(
            self.tables.excused(table), url, hand_url, table.channel_id == request.channel_id
        )


def _is_listed(request: Request, table: Table) -> bool:
    if table.seat_of(request.user_id) is None:
        return False
    if not table.can.hold_channel:
        return request.guild_id == 0 or request.home_id == table.guild_id
    return request.guild_id in (0, table.server_id) and not table.is_ephemeral
