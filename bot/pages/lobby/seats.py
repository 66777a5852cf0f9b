"""Who sits in a lobby and who partners whom: in its picture, in words, and as a menu."""

from collections.abc import Sequence

from bot.layout import Entry, Menu, Picture, lines
from bot.pages.controls import actions
from bot.pages.game.viewpoint import Viewpoint
from bot.table.model import Table
from bot.wording import Words
from bot.wording.markup import dotted
from render import draw_lobby
from render.pieces.seats import TEAMS


def banner(viewpoint: Viewpoint) -> Picture:
    words, table = viewpoint.words, viewpoint.table
    notes = tuple(_note(words, table, at) for at in range(len(table.seats)))
    game, scene, teams = table.game, viewpoint.pack.scene, _teams(words, table)
    alt = lines(
        words.say("lobby-alt", game=viewpoint.title), seats_in_words(words, table, viewpoint.names)
    )
    return Picture(draw_lobby, (game, viewpoint.players, viewpoint.look, scene, notes, teams), alt)


def seats_in_words(words: Words, table: Table, names: Sequence[str]) -> str:
    """All that the picture shows of them."""
    seats = (
        f"{at + 1}. {dotted(name or words.say('seat-open'), _note(words, table, at))}"
        for at, name in enumerate(names)
    )
    named = _or_open(words, names)
    teams = (
        words.say("lobby-team-is", team=team, names=words.listed(named[at] for at in side))
        for team, side in _teams(words, table)
    )
    return lines(*seats, *teams)


def seat_entries(words: Words, names: Sequence[str], chosen: int | None) -> tuple[Entry, ...]:
    """For a menu of a table's seats."""
    return tuple(
        Entry(words.say("seat-numbered", number=at + 1, name=name), str(at), chosen=at == chosen)
        for at, name in enumerate(_or_open(words, names))
    )


def partner_menu(viewpoint: Viewpoint) -> Menu | None:
    """Once there is someone to play with or against: a friend, or a character of the host's."""
    words, table = viewpoint.words, viewpoint.table
    if not _teams(words, table) or sum(map(bool, viewpoint.names)) < 2:
        return None
    by_seat = seat_entries(words, viewpoint.names, None)
    # People go by their ids, since another's choice may move them while the menu is open.
    entries = tuple(
        Entry(name, str(seat.person.id)) if seat.person else entry
        for seat, name, entry in zip(table.seats, viewpoint.names, by_seat, strict=True)
    )
    return Menu(words.say("lobby-partner"), actions.PickPartner().id(table), entries)


def _teams(words: Words, table: Table) -> tuple[tuple[str, tuple[int, ...]], ...]:
    """Each side's name and seats. Empty if everyone plays for themselves."""
    sides = table.options.sides
    if len(sides) == len(table.seats):
        return ()
    return tuple(
        (words.say("lobby-team", sign=TEAMS[at], number=at + 1), side)
        for at, side in enumerate(sides)
    )


def _note(words: Words, table: Table, at: int) -> str:
    seat = table.seats[at]
    if seat.is_invited:
        return words.say("seat-invited")
    if seat.person:
        return words.say("seat-host") if seat.person.id == table.host_id else ""
    return words.say(f"option-skill.{seat.level}") if seat.level and table.game.has_levels else ""


def _or_open(words: Words, names: Sequence[str]) -> list[str]:
    return [name or words.say("seat-open.in-sentence") for name in names]
