"""`/games`."""

from dataclasses import dataclass

from bot.chat.commands.feature import Click, Command, Feature, on
from bot.chat.delivery import Delivery
from bot.chat.request import Request
from bot.layout import Page
from bot.pages.my_games import Listing, ShowGames, games_page
from bot.runtime.tables import Tables
from bot.store import lobby_alerts
from bot.table.model import Phase, Reach


@dataclass
class MyGames(Feature):
    tables: Tables
    delivery: Delivery

    @Command("games", is_a_right=True, anywhere=True)
    async def games(self, request: Request) -> None:
        await request.reply.send(await self._page(request, 0))

    @on(ShowGames)
    async def turn_page(self, click: Click, action: ShowGames) -> None:
        await click.reply.replace(await self._page(click, action.first))

    async def _page(self, request: Request, first: int) -> Page:
        user_id, guild_id = request.user_id, request.guild_id
        listings = []
        for table in await self.tables.naming(user_id, Phase.PLAYING, Phase.LOBBY, Phase.PUT_AWAY):
            is_theirs = table.seat_of(user_id) is not None and not table.is_private
            if is_theirs and guild_id in (0, table.server_id) and table.reach is not Reach.HIDDEN:
                url, hand_url = await self.delivery.ways_to(table, user_id)
                is_here = table.channel_id == request.channel_id
                listings.append(Listing(table, url, hand_url, is_here))
        database, now = self.tables.store.database, self.tables.clock()
        alerts = await lobby_alerts.channels_of(database, user_id, guild_id, now)
        return games_page(request.words, user_id, listings, alerts, first)
