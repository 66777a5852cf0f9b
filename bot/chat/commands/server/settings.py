"""`/settings`: a server's default options, its channels for games, and threads."""

from dataclasses import dataclass, replace

from bot.chat.commands.feature import Click, Command, Feature, on, pack_named
from bot.chat.people.permissions import managed_server
from bot.chat.people.servers import Servers
from bot.chat.request import Request
from bot.games.pack import Packs
from bot.layout import MENU_LENGTH, Page
from bot.pages.controls import ids
from bot.pages.controls.actions import (
    ResetDefaults,
    SetChannels,
    SetDefault,
    SetThreads,
    ShowDefaults,
    ShowSettings,
    TypeDefault,
)
from bot.pages.controls.options import find_option, option_form, read_setting
from bot.pages.server.settings import TABS, defaults_page, house_rules_page
from bot.table.options import table_options
from bot.table.preferences.house_rules import HouseRules, all_options
from bot.table.refusal import Refusal, Why


@dataclass
class ServerSettings(Feature):
    packs: Packs
    servers: Servers

    @Command("settings", servers_only=True, managers_only=True)
    async def settings(self, request: Request) -> None:
        await request.reply.send(self._page(request, await self.servers.rules(request)))

    @on(ShowSettings)
    async def show(self, click: Click, action: ShowSettings) -> None:
        await click.reply.replace(self._page(click, await self.servers.rules(click)))

    @on(SetThreads)
    async def set_threads(self, click: Click, action: SetThreads) -> None:
        is_on = action.state == "on"
        rules = await self.servers.change_rules(click, lambda old: replace(old, threads=is_on))
        await click.reply.replace(self._page(click, rules))

    @on(SetChannels)
    async def set_channels(self, click: Click, action: SetChannels) -> None:
        guild = managed_server(click.interaction)
        channels = tuple(dict.fromkeys(map(ids.number, click.values)))
        if len(channels) > MENU_LENGTH or not all(map(guild.get_channel, channels)):
            raise Refusal(Why.UNKNOWN_CONTROL)
        rules = await self.servers.change_rules(click, lambda old: replace(old, channels=channels))
        await click.reply.replace(self._page(click, rules))

    @on(ShowDefaults)
    async def show_defaults(self, click: Click, action: ShowDefaults) -> None:
        game = pack_named(self.packs, click.picked or action.game).game
        rules, tab = await self.servers.rules(click), action.tab if action.tab in TABS else "game"
        await click.reply.replace(defaults_page(click.words, rules, game, tab))

    @on(SetDefault)
    async def set_default(self, click: Click, action: SetDefault) -> None:
        game = pack_named(self.packs, action.game).game
        values = read_setting(click.words, game, action.setting, click.picked)
        option = find_option(all_options(game), *values)
        rules = await self.servers.change_rules(click, lambda old: old.with_defaults(game, values))
        tab = "table" if option in table_options(game) else "game"
        await click.reply.replace(defaults_page(click.words, rules, game, tab))

    @on(TypeDefault)
    async def type_default(self, click: Click, action: TypeDefault) -> None:
        game = pack_named(self.packs, action.game).game
        option = find_option(all_options(game), action.option)
        custom_id = SetDefault(game.id, option.name).id()
        await click.reply.ask(option_form(click.words, game, option, custom_id))

    @on(ResetDefaults)
    async def reset_defaults(self, click: Click, action: ResetDefaults) -> None:
        game = pack_named(self.packs, action.game).game
        rules = await self.servers.change_rules(click, lambda old: old.without_defaults(game))
        await click.reply.replace(defaults_page(click.words, rules, game, "game"))

    def _page(self, request: Request, rules: HouseRules) -> Page:
        return house_rules_page(request.words, self.packs, rules)
