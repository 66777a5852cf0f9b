"""Getting up from any table at all, for someone who is to be forgotten, or must go."""

from bot.table.model import UNFINISHED, Exit, Happening, Phase, Table
from bot.table.refusal import Refusal, Why
from bot.table.seats import seating


def withdraw(table: Table, now: float, user_id: int) -> Table:
    """By their own choice, which counts as giving up."""
    return _get_up(table, now, user_id, Exit.LEFT)


def unseat(table: Table, now: float, user_id: int, by: int | None = None) -> Table:
    """By somebody else's choice. It is a loss only if that cannot have been a rival's.

    Leave out `by` where it is not known, as with a ban. At an arranged table anyone may be a
    rival, from another table, so there it is never a loss.
    """
    if by == user_id:
        return withdraw(table, now, user_id)
    return _get_up(table, now, user_id, Exit.REMOVED, by)


def remove(table: Table, now: float, user_id: int, by: int | None = None) -> Table:
    """A moderator takes someone from the table, and they stay out."""
    at = table.seat_of(user_id)
    if at is None or table.phase not in UNFINISHED:
        raise Refusal(Why.NOT_AT_TABLE, guest=user_id)
    after = unseat(table.keeping_out(user_id), now, user_id, by)
    return after.with_news(Happening.REMOVED, table.seats[at].person) if after.is_live else after


def note_silenced(table: Table, now: float, user_id: int) -> Table:
    """They keep their seat, as in a timeout, but cannot play it. A rival may have seen to that."""
    at = table.seat_of(user_id)
    if at is None or table.phase is not Phase.PLAYING or table.seats[at].is_silenced:
        return table
    return table.with_seat(at, is_silenced=True)


def _get_up(table: Table, now: float, user_id: int, how: Exit, by: int | None = None) -> Table:
    at = table.seat_of(user_id)
    if at is None or table.phase not in UNFINISHED:
        return table
    if table.seats[at].is_invited:
        return table.with_seat(at, person=None, invited_until=None)
    if table.phase is Phase.DRAFT:
        return seating.close(table, now, Happening.ABANDONED)
    return seating.leave(table, now, user_id, how, by)
