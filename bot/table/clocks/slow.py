"""How long things last in a slow game, where people look in when they have a minute."""

from dataclasses import replace

from bot.table.model import Person, Table
from bot.table.options import HOUR

GRACE_SECONDS = HOUR  # the least that anyone has once the bot is back


def after(table: Table, person: Person | None, moment: float, seconds: float) -> float:
    """When someone has had this long. In a slow game their quiet hours do not count."""
    quiet = person.quiet if person and table.is_slow else None
    return quiet.after(moment, seconds) if quiet else moment + seconds


def answer_by(table: Table, person: Person | None, moment: float, usual: float) -> float:
    """Nobody has less time to answer than they would have for a move."""
    return after(table, person, moment, max(usual, table.setup.turn_time))


def is_resting(table: Table, user_id: int, now: float) -> bool:
    at = table.seat_of(user_id)
    return at is not None and after(table, table.seats[at].person, now, 0) > now


def extended(table: Table, until: float, at: int | None = None) -> Table:
    """The present wait, for this seat if for any, is to last at least until then."""
    wait = table.clock_of(at).wait
    return table.with_clock(at, wait=replace(wait, until=max(until, wait.until)))


def excuse_downtime(
    table: Table, at: int | None, ends_at: float, online_since: float, lost: float
) -> Table:
    """A wait gets back what it lost. One that ran out while the bot was away starts again, once."""
    grace = online_since + GRACE_SECONDS
    for invited, seat in enumerate(table.seats):
        if seat.invited_until is not None and seat.invited_until < grace:
            table = table.with_seat(invited, invited_until=grace)
    person = table.host if at is None else table.seats[at].person
    table = extended(table, after(table, person, ends_at, lost), at)
    if ends_at <= online_since and not table.clock_of(at).wait.was_restarted:
        table = extended(table, after(table, person, online_since, table.setup.turn_time), at)
        return table.with_clock(at, wait=replace(table.clock_of(at).wait, was_restarted=True))
    return extended(table, after(table, person, online_since, GRACE_SECONDS), at)
