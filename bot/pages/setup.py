"""The host's private Setup panel, in three pages."""

from functools import partial

from bot.layout import Block, Button, Entry, Menu, Page, Style, lines, page, row
from bot.pages.ids import action_id
from bot.pages.options import option_controls
from bot.table.characters import CHARACTERS as PORTRAITS
from bot.table.model import Table
from bot.table.options import game_options, table_options
from bot.wording import labels
from bot.wording import lobby as wording
from bot.wording.characters import CHARACTERS
from rules.ai import LEVELS

ANY = "any"


def options_page(table: Table, name: str) -> Page:
    options = table_options(table.game) if name == "table" else game_options(table.game)
    set_id, type_id = partial(action_id, table, "set"), partial(action_id, table, "type")
    return page(
        wording.SETUP_HEADING,
        _tabs(table, name),
        lines(*(f"-# **{option.label}**: {option.help}" for option in options)),
        *option_controls(options, table.values, set_id, type_id),
    )


def seats_page(table: Table, at: int | None = None) -> Page:
    if at not in range(len(table.seats)) or at is None:
        at = next((at for at, seat in enumerate(table.seats) if not seat.person), 0)
    entries = (
        Entry(wording.seat_label(table, one), str(one), chosen=one == at)
        for one in range(len(table.seats))
    )
    return page(
        wording.SETUP_HEADING,
        _tabs(table, "seats"),
        wording.SEATS_HELP,
        Menu(labels.PICK_SEAT, action_id(table, "seat"), tuple(entries)),
        *_seat_controls(table, at),
    )


def _tabs(table: Table, current: str) -> Block:
    return tuple(
        Button(
            label, action_id(table, "setup", name), Style.MAIN if name == current else Style.PLAIN
        )
        for name, label in labels.SETUP_PAGES.items()
    )


def _seat_controls(table: Table, at: int) -> list[Block]:
    seat = table.seats[at]
    if seat.person:
        free = Button(labels.FREE_SEAT, action_id(table, "free", seat.person.id), Style.DANGER)
        return [] if seat.person.id == table.host_id else [row(free)]
    characters = [
        Entry(wording.ANY_CHARACTER, ANY, chosen=seat.character is None),
        *(
            Entry(one.name, key, key == seat.character, one.about, PORTRAITS[key])
            for key, one in CHARACTERS.items()
        ),
    ]
    controls: list[Block] = [
        Menu(wording.ANY_CHARACTER, action_id(table, "character", at), tuple(characters))
    ]
    if table.game.has_levels:
        levels = tuple(
            Entry(wording.level_label(table, level), level or ANY, chosen=level == seat.level)
            for level in (None, *LEVELS)
        )
        controls.append(Menu(levels[0].label, action_id(table, "level", at), levels))
    return controls
