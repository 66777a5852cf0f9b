"""Controls for any declared options. Values travel as JSON, and are checked on their return."""

import json
from collections.abc import Callable, Mapping, Sequence

from bot.layout import MENU_LENGTH, Button, Entry, Form, Menu, Row, Style, lines, rows
from bot.table.preferences.house_rules import all_options
from bot.table.refusal import Refusal, Why
from bot.wording import Words
from bot.wording.markup import small
from bot.wording.options import IN_SECONDS, help_text, label, setting, typable
from bot.wording.typed import read_number
from rules import Game
from rules.options import Option, Value

_ROUND_NUMBERS = (1, 2, 3, 5, 7, 10, 15, 25, 50, 100, 150, 200, 250, 500, 1000)
_ROUND_TIMES = (30, 60, 120, 300, 600, 1800, 3600, 4 * 3600, 12 * 3600, 24 * 3600)

Address = Callable[[str], str]  # from an argument to a custom id


def option_controls(
    words: Words,
    game: Game,
    options: Sequence[Option],
    values: Mapping[str, Value],
    set_id: Address,
    type_id: Address,
) -> list[Row | Menu]:
    """A menu for each choice or number, a button for each switch, and one to type a number."""
    menus, switches = [], []
    for option in options:
        if option.is_switch:
            switches.append(_switch(words, game, option, values[option.name], set_id))
        else:
            menus.append(_menu(words, game, option, values[option.name], set_id))
    typed = [_type_button(words, game, one, type_id) for one in options if _is_wide(one)]
    return [*menus, *rows(switches, 2), *rows(typed)]


def explanations(words: Words, game: Game, options: Sequence[Option]) -> str:
    told = (
        words.say("explained", label=label(words, game, one), help=help_text(words, game, one))
        for one in options
    )
    return lines(*map(small, told))


def tab_button(words: Words, tab: str, custom_id: str, current: str) -> Button:
    style = Style.MAIN if tab == current else Style.PLAIN
    return Button(words.say(f"setup-tab-{tab}"), custom_id, style)


def option_form(words: Words, game: Game, option: Option, custom_id: str) -> Form:
    return Form(
        label(words, game, option), custom_id, words.capitalised(typable(words, game, option))
    )


def read_setting(words: Words, game: Game, argument: str, picked: str | None) -> dict[str, object]:
    """The option and value behind a switch, a menu or a typed number."""
    name, _, text = argument.partition("=")
    text = text or picked or "null"
    numbers = {one.name: one for one in all_options(game) if one.limits}
    if name in numbers and text != "null":
        return {name: read_number(words, game, numbers[name], text)}
    try:
        return {name: json.loads(text)}
    except (ValueError, RecursionError):
        return {name: text}


def find_option(options: Sequence[Option], name: str) -> Option:
    for option in options:
        if option.name == name:
            return option
    raise Refusal(Why.UNKNOWN_CONTROL)


def _is_wide(option: Option) -> bool:
    return option.limits is not None and option.limits[1] - option.limits[0] >= MENU_LENGTH


def _menu(words: Words, game: Game, option: Option, current: Value, set_id: Address) -> Menu:
    entries = (
        Entry(setting(words, game, option, value), json.dumps(value), chosen=value == current)
        for value in _values(option, current)
    )
    return Menu(label(words, game, option), set_id(option.name), tuple(entries))


def _values(option: Option, current: Value) -> Sequence[Value]:
    if option.limits is None:
        return option.choices
    if not _is_wide(option):
        return range(option.limits[0], option.limits[1] + 1)
    ladder = _ROUND_TIMES if option.name in IN_SECONDS else _ROUND_NUMBERS
    numbers = {one for one in (*ladder, current) if isinstance(one, int) and option.accepts(one)}
    return [*([None] if option.accepts(None) else []), *sorted(numbers)]


def _switch(words: Words, game: Game, option: Option, is_on: Value, set_id: Address) -> Button:
    # The button names the value that it sets, so that a double tap does not undo itself.
    custom_id = set_id(f"{option.name}={json.dumps(not is_on)}")
    style = Style.GO if is_on else Style.PLAIN
    return Button(setting(words, game, option, is_on), custom_id, style)


def _type_button(words: Words, game: Game, option: Option, type_id: Address) -> Button:
    name = label(words, game, option)
    text = words.say("type-a-number", label=name, lowered=words.lowered(name))
    return Button(text, type_id(option.name))
