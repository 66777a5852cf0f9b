"""Hints are help. A seat's first in a game is free, and says what another would cost."""

from bot.table.model import Phase, Table

FREE_HINTS = 1
MOST_NOTED = 500  # the latest, which is more than a game of usual length has moves for a seat


def note_hint(table: Table, now: float, seat: int, revision: int) -> Table:
    """Asking twice about one move is one hint. A review leaves out the moves that had one."""
    taken = table.seats[seat].hints
    if revision in taken or table.phase is not Phase.PLAYING:
        return table
    return table.with_seat(seat, hints=(*taken, revision)[-MOST_NOTED:])


def was_helped(table: Table, seat: int) -> bool:
    """A partner's hints help too."""
    return any(len(table.seats[at].hints) > FREE_HINTS for at in table.side_of(seat))
