"""`/help`: a tour of the commands, and the rules of each game."""

from dataclasses import dataclass

from bot.chat.commands.feature import Click, Command, Feature, all_commands, on, pack_named
from bot.chat.people.persons import People
from bot.chat.people.servers import Servers
from bot.chat.request import Request
from bot.chat.slash import installs
from bot.games.pack import GamePack, Packs
from bot.layout import Page
from bot.pages.controls.actions import ShowGameHelp, ShowTour
from bot.pages.personal.help import ShowGames, rules_page, tour_page, which_game_page
from bot.pages.slash.options import Field, game_field
from bot.wording import Words


def _fields(words: Words, packs: Packs) -> list[Field]:
    return [game_field(words, packs.games, words.say("command-help.game"))]


@dataclass
class Help(Feature):
    packs: Packs
    people: People
    servers: Servers

    @Command("help", _fields, anywhere=True)
    async def help(self, request: Request, game: str | None = None) -> None:
        page = await self._rules(request, game) if game else await self._tour(request)
        await request.reply.send(page)

    @on(ShowTour)
    async def show_tour(self, click: Click, action: ShowTour) -> None:
        await click.reply.replace(await self._tour(click))

    @on(ShowGames)
    async def show_games(self, click: Click, action: ShowGames) -> None:
        await click.reply.replace(which_game_page(click.words, await self._offered(click)))

    @on(ShowGameHelp)
    async def show_rules(self, click: Click, action: ShowGameHelp) -> None:
        await click.reply.replace(await self._rules(click, click.picked))

    async def _offered(self, request: Request) -> dict[str, GamePack]:
        return (await self.servers.rules(request)).games_on(self.packs)

    async def _tour(self, request: Request) -> Page:
        interaction = request.interaction
        can_add = installs.allows_users(interaction.client.application)
        link = installs.personal_link(interaction.application_id) if can_add else None
        unusable = {one.name for one in all_commands() if not one.works_for(request)}
        return tour_page(request.words, await self._offered(request), link, unusable)

    async def _rules(self, request: Request, game_id: str | None) -> Page:
        pack = pack_named(self.packs, game_id)
        reader = await self.people.person(request.user, pack.game)
        offered = await self._offered(request) | {pack.id: pack}
        return rules_page(request.words, offered, pack.game, reader)
