"""Getting up from any table at all, for someone who is to be forgotten, or must go."""

from bot.table import seating
from bot.table.model import UNFINISHED, Happening, Phase, Table
from bot.table.refusal import Refusal, Why


def withdraw(table: Table, now: float, user_id: int) -> Table:
    at = table.seat_of(user_id)
    if at is None or table.phase not in UNFINISHED:
        return table
    if table.seats[at].is_invited:
        return table.with_seat(at, person=None, invited_until=None)
    if table.phase is Phase.DRAFT:
        return seating.close(table, now, Happening.ABANDONED)
    return seating.leave(table, now, user_id)


def remove(table: Table, now: float, user_id: int) -> Table:
    """A moderator takes someone from the table, and they stay out."""
    at = table.seat_of(user_id)
    if at is None or table.phase not in UNFINISHED:
        raise Refusal(Why.NOT_AT_TABLE, guest=user_id)
    after = withdraw(table.keeping_out(user_id), now, user_id)
    return after.with_news(Happening.REMOVED, table.seats[at].person) if after.is_live else after
