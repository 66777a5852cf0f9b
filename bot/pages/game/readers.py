"""The people of a table as they were at an earlier move, for words and for pictures."""

from dataclasses import replace
from itertools import pairwise

from bot.table.model import Table
from bot.table.seats.history import as_at, began_at
from bot.wording import Words
from bot.wording.names import escaped, person_name, seat_names
from bot.wording.reader import Earlier, Reader
from rules import View


def first_move(view: View, made: int) -> int:
    """The number of a hand's first move, given how many the game had as of this view."""
    return made - (len(view.steps) - 1)


def move_shown(view: View, made: int) -> int:
    """The move whose players a view shows: the next, or once the hand is over, its last."""
    return made - (view.turn is None and len(view.steps) > 1)


def seated_at(words: Words, table: Table, move: int) -> Table:
    """As `as_at`, with a stand-in for each name that an older release did not keep."""
    then = as_at(table, move)
    for at, seat in enumerate(then.seats):
        if seat.person and not (seat.person.name or seat.person.handle):
            name = words.say("reply-former-player")
            then = then.with_seat(at, person=replace(seat.person, name=name, handle="?"))
    return then


def steps_before(table: Table, seat: int, view: View, made: int, move: int) -> int:
    """How many of this view's steps came before whoever played the seat at `move`."""
    moves = began_at(table, seat, move) - first_move(view, made)
    return moves + 1 if moves > 0 else 0


def has_same_players(table: Table, you: int | None) -> bool:
    """Whether every move is told to this seat under the names that the seats have now."""
    return not table.stints and (you is None or table.seats[you].covered_at is None)


def reader_of(
    words: Words,
    table: Table,
    view: View,
    made: int,
    *,
    move: int,
    you: int | None,
    spelled: bool,
    markdown: bool,
) -> Reader:
    """Reads as of `move`, yet tells each step of the view under the names of its own time.

    `made` is how many moves the game had as of the view, and `you` is the reader's seat.
    """

    def names(then: Table) -> tuple[str, ...]:
        found = _names(words, table, then)
        return tuple(map(escaped, found)) if markdown else found

    reader = Reader(words, names(seated_at(words, table, move)), you, spelled)
    if has_same_players(table, you):
        return reader
    user_id, _ = (None, False) if you is None else table.seats[you].player
    first = first_move(view, made)
    changes = {stint.until for stint in table.stints if first < stint.until < made}
    earlier = []
    for start, end in pairwise([first, *sorted(changes), made]):
        then = seated_at(words, table, start)
        steps = view.steps[start - first + (start > first) : end - first + 1]
        earlier.append(Earlier(steps, names(then), _seat_played_by(then, user_id)))
    return replace(reader, earlier=tuple(earlier))


def _names(words: Words, table: Table, then: Table) -> tuple[str, ...]:
    """Someone who has left is told apart from a namesake who came after."""
    names = seat_names(words, then)
    if then is table:
        return names
    return tuple(
        person_name(words, seat.person, table)
        if seat.person and seat.is_present and name == person_name(words, seat.person)
        else name
        for seat, name in zip(then.seats, names, strict=True)
    )


def _seat_played_by(table: Table, user_id: int | None) -> int | None:
    at = None if user_id is None else table.seat_of(user_id)
    return at if at is not None and table.seats[at].is_present else None
