"""A night's Setup panel, for its organiser and for moderators."""

from dataclasses import dataclass

from bot.chat.commands.feature import Click, Feature, on, pack_named
from bot.chat.commands.night.access import NightAccess
from bot.chat.people.permissions import require_may_take_part
from bot.chat.people.servers import Servers
from bot.games.pack import GamePack, Packs
from bot.night import setup
from bot.night.model import ANY_GAME, Night
from bot.pages.controls import ids
from bot.pages.controls.options import read_setting
from bot.pages.night.actions import (
    ANY,
    ON,
    ClearNightName,
    ResetNightRules,
    SetDuplicate,
    SetFixedPartners,
    SetNightLength,
    SetNightName,
    SetNightRule,
    SetRoundGame,
    ShowNightRules,
    ShowNightSetup,
    TypeNightName,
)
from bot.pages.night.setup import name_form, night_games_page, night_rules_page, night_setup_page
from bot.runtime.night.nights import Nights
from bot.table.refusal import Refusal, Why
from bot.wording.names import LONGEST, cleaned


@dataclass
class NightSetup(Feature):
    packs: Packs
    nights: Nights
    servers: Servers
    access: NightAccess

    @on(ShowNightSetup)
    async def show(self, click: Click, action: ShowNightSetup) -> None:
        await self._show(click, await self._night(click, action.night), action.tab)

    @on(TypeNightName)
    async def type_name(self, click: Click, action: TypeNightName) -> None:
        await click.reply.ask(name_form(click.words, await self._night(click, action.night)))

    @on(SetNightName)
    async def set_name(self, click: Click, action: SetNightName) -> None:
        night = await self._night(click, action.night)
        require_may_take_part(click.interaction)  # a name is a way to speak in the channel
        name = _read_name(click.picked or "")
        night = await self.nights.change(night.id, setup.set_name, name, click.user_id)
        await self._show(click, night)

    @on(ClearNightName)
    async def clear_name(self, click: Click, action: ClearNightName) -> None:
        night = await self._night(click, action.night)
        night = await self.nights.change(night.id, setup.set_name, "", click.user_id)
        await self._show(click, night)

    @on(SetFixedPartners)
    async def set_partners(self, click: Click, action: SetFixedPartners) -> None:
        night = await self._night(click, action.night)
        night = await self.nights.change(night.id, setup.set_partners, is_on=action.state == ON)
        await self._show(click, night)

    @on(SetDuplicate)
    async def set_duplicate(self, click: Click, action: SetDuplicate) -> None:
        night = await self._night(click, action.night)
        night = await self.nights.change(night.id, setup.set_duplicate, is_on=action.state == ON)
        await self._show(click, night)

    @on(SetNightLength)
    async def set_length(self, click: Click, action: SetNightLength) -> None:
        night = await self._night(click, action.night)
        night = await self.nights.change(night.id, setup.set_length, ids.number(click.picked))
        await self._show(click, night, "games")

    @on(SetRoundGame)
    async def set_game(self, click: Click, action: SetRoundGame) -> None:
        night, house = await self._night(click, action.night), await self.servers.rules(click)
        game_id = ANY_GAME if click.picked == ANY else pack_named(self.packs, click.picked).id
        night = await self.nights.change(
            night.id, setup.set_game, action.at, game_id, self.packs, house
        )
        await self._show(click, night, "games")

    @on(ShowNightRules)
    async def show_rules(self, click: Click, action: ShowNightRules) -> None:
        night = await self._night(click, action.night)
        await self._show(click, night, "rules", pack_named(self.packs, click.picked))

    @on(SetNightRule)
    async def set_rule(self, click: Click, action: SetNightRule) -> None:
        night, pack = await self._night(click, action.night), pack_named(self.packs, action.game)
        values = read_setting(click.words, pack.game, action.setting, click.picked)
        night = await self.nights.change(night.id, setup.set_rules, pack, values)
        await self._show(click, night, "rules", pack)

    @on(ResetNightRules)
    async def reset_rules(self, click: Click, action: ResetNightRules) -> None:
        night, pack = await self._night(click, action.night), pack_named(self.packs, action.game)
        night = await self.nights.change(night.id, setup.reset_rules, pack.id)
        await self._show(click, night, "rules", pack)

    async def _night(self, click: Click, night_id: str) -> Night:
        night = await self.access.here(click, night_id)
        await self.access.require_organiser(click, night)
        night.require_sign_up()
        return night

    async def _show(
        self, click: Click, night: Night, tab: str = "", pack: GamePack | None = None
    ) -> None:
        words, house = click.words, await self.servers.rules(click)
        if tab == "games":
            await click.reply.replace(night_games_page(words, self.packs, night, house))
        elif tab == "rules":
            await click.reply.replace(night_rules_page(words, self.packs, night, house, pack))
        else:
            await click.reply.replace(night_setup_page(words, night))


def _read_name(typed: str) -> str:
    if len(typed.strip()) > LONGEST:
        raise Refusal(Why.NIGHT_LONG_NAME, limit=LONGEST)
    if not (name := cleaned(typed)):
        raise Refusal(Why.NIGHT_BLANK_NAME)
    return name
