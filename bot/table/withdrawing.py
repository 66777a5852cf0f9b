"""Getting up from any table at all, for someone who is about to be forgotten."""

from bot.table import seating
from bot.table.model import UNFINISHED, Happening, Phase, Table


def withdraw(table: Table, now: float, user_id: int) -> Table:
    at = table.seat_of(user_id)
    if at is None or table.phase not in UNFINISHED:
        return table
    if table.seats[at].is_invited:
        return table.with_seat(at, person=None, invited_until=None)
    if table.phase is Phase.DRAFT:
        return seating.close(table, now, Happening.ABANDONED)
    return seating.leave(table, now, user_id)
