"""The host's ephemeral Setup panel, in three pages."""

from bot.layout import Block, Button, Entry, Menu, Page, Style, page, row
from bot.pages.controls import actions
from bot.pages.controls.options import explanations, option_controls, tab_button
from bot.pages.lobby.seats import seat_entries
from bot.table.model import Table
from bot.table.options import game_options, table_options
from bot.table.seats.characters import CHARACTERS
from bot.wording import Words
from bot.wording.markup import heading
from bot.wording.names import character_name, seat_names
from rules.ai import LEVELS

ANY = "any"
TABS = ("game", "table", "seats")
_NEED_VOICE = ("music", "sound")


def options_page(words: Words, table: Table, name: str) -> Page:
    options = table_options(table.game) if name == "table" else game_options(table.game)
    if not table.can.play_sound:
        options = [one for one in options if one.name not in _NEED_VOICE]
    return page(
        *_top(words, table, name),
        explanations(words, table.game, options),
        *option_controls(
            words,
            table.game,
            options,
            table.values,
            lambda argument: actions.SetOption(argument).id(table),
            lambda argument: actions.TypeOption(argument).id(table),
        ),
    )


def closed_setup_page(words: Words) -> Page:
    return page(words.say("setup-closed"))


def seats_page(words: Words, table: Table, at: int | None = None) -> Page:
    if at not in range(len(table.seats)) or at is None:
        at = next((at for at, seat in enumerate(table.seats) if not seat.person), 0)
    entries = seat_entries(words, seat_names(words, table), at)
    return page(
        *_top(words, table, "seats"),
        words.say("setup-about-seats"),
        Menu(words.say("setup-pick-seat"), actions.PickSeat().id(table), entries),
        *_seat_controls(words, table, at),
    )


def _top(words: Words, table: Table, current: str) -> list[Block]:
    return [
        heading(words.say("setup-heading"), words.say("setup-heading.note")),
        tuple(tab_button(words, one, actions.ShowSetup(one).id(table), current) for one in TABS),
    ]


def _seat_controls(words: Words, table: Table, at: int) -> list[Block | None]:
    person = table.seats[at].person
    if person is None:
        levels = _level_menu(words, table, at) if table.game.has_levels else None
        return [_character_menu(words, table, at), levels]
    free = Button(words.say("setup-free-seat"), actions.FreeSeat(person.id).id(table), Style.DANGER)
    return [] if person.id == table.host_id else [row(free)]


def _character_menu(words: Words, table: Table, at: int) -> Menu:
    chosen = table.seats[at].character
    entries = [Entry(words.say("setup-any-character"), ANY, chosen is None)]
    for one, portrait in CHARACTERS.items():
        about = words.say(f"character-{one}.about")
        entries.append(Entry(character_name(words, one), one, one == chosen, about, portrait))
    return Menu(entries[0].label, actions.SetCharacter(at).id(table), tuple(entries))


def _level_menu(words: Words, table: Table, at: int) -> Menu:
    chosen = table.seats[at].level
    names = {level: words.say(f"option-skill.{level}") for level in LEVELS}
    usual = words.say("setup-skill-of-table", skill=names[table.setup.skill])
    entries = (
        Entry(usual, ANY, chosen is None),
        *(Entry(words.say("setup-skill", skill=names[one]), one, one == chosen) for one in LEVELS),
    )
    return Menu(usual, actions.SetLevel(at).id(table), entries)
