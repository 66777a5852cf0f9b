"""The page of `/settings` on which games are switched off and on."""

from collections.abc import Sequence

from bot.games.pack import GamePack, Packs
from bot.layout import Button, Entry, Menu, Page, lines, page, row
from bot.pages.controls.actions import ShowSettings
from bot.pages.controls.ids import Action, Who
from bot.table.preferences.house_rules import HouseRules
from bot.wording import Words
from bot.wording.markup import dotted, heading
from bot.wording.names import game_title


class ShowGamesOff(Action, name="house-games", who=Who.MANAGER): ...


class SwitchGameOff(Action, name="house-game-off", who=Who.MANAGER): ...


class SwitchGameOn(Action, name="house-game-on", who=Who.MANAGER): ...


def games_off_button(words: Words) -> Button:
    return Button(words.say("games-off-button"), ShowGamesOff().id())


def games_off_page(words: Words, packs: Packs, rules: HouseRules) -> Page:
    offered = [*rules.games_on(packs).values()]
    on = _entries(words, offered)
    off = _entries(words, [pack for pack in packs.values() if pack not in offered])
    return page(
        lines(heading(words.say("games-off-button")), words.say("games-off-about")),
        words.say("games-off-on", games=dotted(*(one.label for one in on))),
        Menu(words.say("games-off-switch-off"), SwitchGameOff().id(), on),
        words.say("games-off-off", games=dotted(*(one.label for one in off))) if off else None,
        Menu(words.say("games-off-switch-on"), SwitchGameOn().id(), off) if off else None,
        row(Button(words.say("settings-done"), ShowSettings().id())),
    )


def _entries(words: Words, packs: Sequence[GamePack]) -> tuple[Entry, ...]:
    return tuple(Entry(game_title(words, pack.game), pack.id) for pack in packs)
