"""Mends a table that was saved by a clock that ran ahead, and would wait for it to come true."""

from dataclasses import replace

from bot.table.clocks import slow
from bot.table.clocks.deadlines import RESUME_DAYS
from bot.table.model import Clock, Seat, Table, Wait
from bot.table.options import DAY
from bot.table.seats import joining, lobby

SLACK_SECONDS = 60  # processes may disagree by a little
LONGEST_WAIT = (RESUME_DAYS + 1) * DAY
LONGEST_DAY = 2 * DAY + 3 * 60 * 60  # of a daily deal, after a move to the farthest time zone


def brought_back(table: Table, now: float) -> Table:
    """Whatever has yet to happen is taken to have happened now."""
    answer_by = slow.answer_by(table, None, now, joining.REQUEST_SECONDS)
    new = table.but(
        seats=tuple(_seat(table, seat, now) for seat in table.seats),
        requests=tuple(
            replace(one, until=answer_by) if (one.until or 0) > answer_by + DAY else one
            for one in table.requests
        ),
        opened_at=_past(table.opened_at, now),
    )
    if _is_ahead(table.clock_of(None), now) or table.excused_until > now + SLACK_SECONDS:
        new = new.but(clock_at=now, excused_until=0, reminded=None, wait=Wait())
    if (table.private_until or 0) > now + LONGEST_DAY:
        new = new.but(private_until=now)
    return table if new == table else new


def _seat(table: Table, seat: Seat, now: float) -> Seat:
    held_until = lobby.held_until(table, now, seat.person)
    is_held_too_long = (seat.invited_until or 0) > held_until + DAY
    is_stuck = seat.reaction and seat.reaction.until > now + SLACK_SECONDS
    is_ahead = seat.clock and _is_ahead(seat.clock, now)
    return replace(
        seat,
        clock=Clock(now) if is_ahead else seat.clock,
        invited_until=held_until if is_held_too_long else seat.invited_until,
        active_at=_past(seat.active_at, now),
        covered_at=seat.covered_at and _past(seat.covered_at, now),
        reminders=tuple(_past(at, now) for at in seat.reminders),
        reaction=None if is_stuck else seat.reaction,
    )


def _is_ahead(clock: Clock, now: float) -> bool:
    return max(clock.since, clock.wait.until - LONGEST_WAIT) > now + SLACK_SECONDS


def _past(moment: float, now: float) -> float:
    return now if moment > now + SLACK_SECONDS else moment
