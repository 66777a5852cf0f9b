"""The part of `/settings` that switches games off and on."""

from dataclasses import dataclass

from bot.chat.commands.feature import Click, Feature, on, pack_named
from bot.chat.people.servers import Servers
from bot.games.pack import Packs
from bot.pages.server.games_off import ShowGamesOff, SwitchGameOff, SwitchGameOn, games_off_page
from bot.runtime.night.nights import Nights
from bot.runtime.night.runner import NightRunner


@dataclass
class GamesOff(Feature):
    packs: Packs
    servers: Servers
    nights: Nights
    runner: NightRunner

    @on(ShowGamesOff)
    async def show(self, click: Click, action: ShowGamesOff) -> None:
        rules = await self.servers.rules(click)
        await click.reply.replace(games_off_page(click.words, self.packs, rules))

    @on(SwitchGameOff)
    async def switch_off(self, click: Click, action: SwitchGameOff) -> None:
        await self._switch(click, is_on=False)

    @on(SwitchGameOn)
    async def switch_on(self, click: Click, action: SwitchGameOn) -> None:
        await self._switch(click, is_on=True)

    async def _switch(self, click: Click, *, is_on: bool) -> None:
        game_id = pack_named(self.packs, click.picked).id
        rules = await self.servers.change_rules(
            click, lambda old: old.with_game(self.packs, game_id, is_on=is_on)
        )
        for night in await self.nights.store.open_in(click.guild_id):
            self.runner.show_again(night.id)  # its message names its games
        await click.reply.replace(games_off_page(click.words, self.packs, rules))
