"""The lobby's menu of ways to play: the game's presets, a slow game, and people only."""

from bot.games.presets import QUICK, Values, in_force, on_offer, options_with, outermost, presets_of
from bot.layout import Entry, Menu
from bot.pages.controls.ids import PlayAction
from bot.pages.game.viewpoint import Viewpoint
from bot.table.model import Table
from bot.table.seats.lobby import can_drop_empty_seats
from bot.wording import Words
from bot.wording.lengths import takes
from bot.wording.markup import dotted
from rules import Game
from rules.options import Options

# An entry's value is one of these, and after the first two a preset's name. It says which way it
# goes, so that picking it twice does not undo it.
SET, UNSET, SLOW, UNSLOW, JUST_US, RULES = "set", "unset", "slow", "unslow", "just-us", "rules"

_TICK = "✅"


class PickPreset(PlayAction, name="preset"): ...


def preset_menu(viewpoint: Viewpoint, *, has_rules: bool) -> Menu | None:
    """`has_rules` where the lobby has no room for their button."""
    words, table = viewpoint.words, viewpoint.table
    rules = Entry(words.say("button-rules"), RULES) if has_rules else None
    entries = (*_presets(viewpoint), _just_us(words, table), _slow(words, table), rules)
    if not any(entries):
        return None
    placeholder = words.say("lobby-ways-and-rules" if has_rules else "lobby-ways")
    return Menu(placeholder, PickPreset().id(table), tuple(filter(None, entries)))


def preset_label(words: Words, game: Game, name: str, values: Values) -> str:
    if name == QUICK and not words.has(f"{game.id}-preset-{name}"):
        return words.say("lobby-quick-game")
    given = {option: value for option, value in values.items() if value is not None}
    return words.say(f"{game.id}-preset-{name}", **given)


def minutes_here(viewpoint: Viewpoint, options: Options) -> float:
    """For the people who are seated or invited."""
    people = len(viewpoint.table.people + viewpoint.table.invited)
    return viewpoint.pack.controls.minutes_with(options, people)


def _presets(viewpoint: Viewpoint) -> list[Entry]:
    words, table, controls = viewpoint.words, viewpoint.table, viewpoint.pack.controls
    chosen, offered = outermost(in_force(controls, table)), on_offer(controls, table)
    entries = []
    for name, values in presets_of(controls).items():
        label = preset_label(words, table.game, name, values)
        if name in chosen:
            entries.append(_chosen(words, label, f"{UNSET} {name}"))
        elif name in offered and (options := options_with(table, values)):
            effect = _effect(viewpoint, options, sets_pace="turn_time" in values)
            entries.append(Entry(label, f"{SET} {name}", description=effect))
    return entries


def _effect(viewpoint: Viewpoint, options: Options, *, sets_pace: bool) -> str | None:
    """How long the game would then take, and whether ratings would come or go."""
    words, table = viewpoint.words, viewpoint.table
    is_slow = table.is_slow and not sets_pace
    length = None if is_slow else takes(words, minutes_here(viewpoint, options))
    is_rated = table.but(options=options).is_rated
    rating = words.say("lobby-way-rated" if is_rated else "lobby-way-unrated")
    return dotted(length, rating if is_rated != table.is_rated else None) or None


def _just_us(words: Words, table: Table) -> Entry | None:
    if table.in_dm or all(seat.person for seat in table.seats) or not can_drop_empty_seats(table):
        return None
    return Entry(words.say("button-just-us"), JUST_US, description=words.say("lobby-way-just-us"))


def _slow(words: Words, table: Table) -> Entry | None:
    if not table.guild_id:
        return None
    if table.is_slow:
        return _chosen(words, words.say("slow-button"), UNSLOW)
    return Entry(words.say("slow-button"), SLOW, description=words.say("lobby-way-slow"))


def _chosen(words: Words, label: str, value: str) -> Entry:
    # Not marked as the menu's choice, since Discord would not let it be picked again.
    return Entry(label, value, description=words.say("lobby-way-chosen"), emoji=_TICK)
