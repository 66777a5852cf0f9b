"""The host's Setup panel."""

from dataclasses import dataclass

from bot.chat.commands.feature import Click, Feature, on
from bot.chat.commands.lobby.threads import Threads
from bot.layout import Page
from bot.pages.controls import ids
from bot.pages.controls.actions import (
    FreeSeat,
    PickSeat,
    SetCharacter,
    SetLevel,
    SetOption,
    ShowSetup,
    TypeOption,
)
from bot.pages.controls.options import find_option, option_form, read_setting
from bot.pages.lifetimes import Topic
from bot.pages.lobby.setup import ANY, options_page, seats_page
from bot.runtime.games.tables import Tables
from bot.table.preferences.house_rules import all_options
from bot.table.seats import lobby


@dataclass
class Setup(Feature):
    tables: Tables
    threads: Threads

    @on(ShowSetup)
    async def show(self, click: Click, action: ShowSetup) -> None:
        if action.tab == "seats":
            await self._show(click, seats_page(click.words, click.table))
        else:
            await self._show(click, options_page(click.words, click.table, action.tab or "game"))

    @on(SetOption)
    async def set_option(self, click: Click, action: SetOption) -> None:
        values = read_setting(click.words, click.table.game, action.setting, click.picked)
        table = await self.tables.change(click.table.id, lobby.set_options, click.by, values)
        told = None if click.table.is_slow else await self.threads.move_if_slow(click, table)
        if told and (await self.tables.get(table.id)).channel_id != table.channel_id:
            await click.reply.replace(told)  # this panel's buttons do not reach the thread
            return
        tab = "table" if values.keys() <= table.setup.as_dict().keys() else "game"
        await self._show(click, options_page(click.words, table, tab))
        if told:
            await click.reply.send(told)

    @on(TypeOption)
    async def type_option(self, click: Click, action: TypeOption) -> None:
        game = click.table.game
        option = find_option(all_options(game), action.option)
        custom_id = SetOption(option.name).id(click.table)
        await click.reply.ask(option_form(click.words, game, option, custom_id))

    @on(PickSeat)
    async def pick_seat(self, click: Click, action: PickSeat) -> None:
        await self._show(click, seats_page(click.words, click.table, ids.number(click.picked)))

    @on(SetCharacter)
    async def set_character(self, click: Click, action: SetCharacter) -> None:
        await self._set_ai(click, action.seat, "character")

    @on(SetLevel)
    async def set_level(self, click: Click, action: SetLevel) -> None:
        await self._set_ai(click, action.seat, "level")

    @on(FreeSeat)
    async def free_seat(self, click: Click, action: FreeSeat) -> None:
        host, guest = click.by, action.user_id
        table = await self.tables.change(click.table.id, lobby.free_seat, host, guest)
        await self._show(click, seats_page(click.words, table))

    async def _set_ai(self, click: Click, at: int, what: str) -> None:
        choice = {what: None if click.picked == ANY else click.picked}
        table = await self.tables.change(click.table.id, lobby.set_ai, click.by, at, **choice)
        await self._show(click, seats_page(click.words, table, at))

    async def _show(self, click: Click, panel: Page) -> None:
        await click.reply.replace(panel, Topic.SETUP)
