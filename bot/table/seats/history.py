"""Who played each seat when, so that a move keeps the name of whoever made it."""

from collections.abc import Iterable
from dataclasses import replace

from bot.table.model import MadeMove, Person, Seat, Stint, Table

NO_PORTRAIT = "👤"


def as_at(table: Table, move: int) -> Table:
    """The table with whoever played each seat when this move, numbered from 0, was made."""
    seats = list(table.seats)
    for stint in reversed(table.stints):
        if stint.until > move:
            # Someone who is still here goes by the name that they have now.
            same = (one for one in table.people if stint.person and one.id == stint.person.id)
            seats[stint.seat] = replace(
                seats[stint.seat],
                person=next(same, stint.person),
                covered_at=0 if stint.was_covered else None,
            )
    return table if tuple(seats) == table.seats else replace(table, seats=tuple(seats))


def began_at(table: Table, seat: int, move: int) -> int:
    """The first move in the stint of whoever played this seat at `move`."""
    ends = (stint.until for stint in table.stints if stint.seat == seat and stint.until <= move)
    return max(ends, default=0)


def stints_from(table: Table, moves: Iterable[MadeMove]) -> tuple[Stint, ...]:
    """For a game that was saved without them. It knows who made each move, but no leaver's name."""
    latest: dict[int, Stint] = {}
    ended = []
    for number, move in enumerate(moves):
        before = latest.get(move.seat)
        stint = _stint_of(table, move, before, until=number + 1)
        if before and _player(before) != _player(stint):
            ended.append(before)
        latest[move.seat] = stint
    for at, stint in latest.items():
        if _player(stint) != table.seats[at].player:
            ended.append(stint)
    return tuple(sorted(ended, key=lambda stint: stint.until))


def _stint_of(table: Table, move: MadeMove, before: Stint | None, until: int) -> Stint:
    if move.user_id is not None:
        return Stint(move.seat, until, _person(table, move.user_id))
    seat = table.seats[move.seat]
    is_cover = not seat.character or bool(before and seat.person and before.person == seat.person)
    return Stint(move.seat, until, seat.person if is_cover else None, is_cover)


def _person(table: Table, user_id: int) -> Person:
    known = [*table.people, *([table.news.who] if table.news and table.news.who else [])]
    nameless = Person(id=user_id, name="", handle="", portrait=NO_PORTRAIT)
    return next((person for person in known if person.id == user_id), nameless)


def _player(stint: Stint) -> tuple[int | None, bool]:
    return Seat(person=stint.person, covered_at=0 if stint.was_covered else None).player
