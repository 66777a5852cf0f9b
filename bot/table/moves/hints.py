"""Hints are help. A seat's first in a game is free, and says what another would cost."""

from bot.table.model import Phase, Table

FREE_HINTS = 1


def note_hint(table: Table, now: float, seat: int, revision: int) -> Table:
    """Asking twice about one move is one hint."""
    taken = table.seats[seat].hints
    is_noted = revision in taken or len(taken) > FREE_HINTS
    if is_noted or table.phase is not Phase.PLAYING:
        return table
    return table.with_seat(seat, hints=(*taken, revision))


def was_helped(table: Table, seat: int) -> bool:
    """A partner's hints help too."""
    return any(len(table.seats[at].hints) > FREE_HINTS for at in table.side_of(seat))
