"""Gives a table back the time in which nobody could play at it."""

from dataclasses import replace

from bot.table.clocks import slow
from bot.table.clocks.deadlines import catch_up, timed_seats, wait_ends_at
from bot.table.clocks.downtime import Downtime, lost_since, online_since
from bot.table.model import UNFINISHED, Phase, Table
from bot.table.seats import joining, lobby


def do_what_is_due(table: Table, now: float, downtime: Downtime) -> Table:
    later = catch_up(fair := excused(table, downtime), now)
    # More time alone shows in few places, and elsewhere is not worth a commit and a frame.
    is_shown = table.is_live and (table.is_slow or table.reminded or fair.seats != table.seats)
    return later if later is not fair or is_shown else table


def excused(table: Table, downtime: Downtime) -> Table:
    """Safe to repeat, whether or not the result is saved."""
    back_at = online_since(downtime)
    if table.phase not in UNFINISHED or back_at <= table.excused_until:
        return table
    later = _with_longer_wait(_with_longer_answers(table, downtime), downtime)
    return table if later is table else later.but(excused_until=back_at)


def _lost(table: Table, downtime: Downtime, since: float) -> float:
    return lost_since(downtime, max(since, table.excused_until))


def _with_longer_wait(table: Table, downtime: Downtime) -> Table:
    """A short wait starts again, and a long one keeps the time that it had left."""
    back_at = online_since(downtime)
    if table.clock_at >= back_at:
        return table
    if not table.is_slow and table.phase is not Phase.PUT_AWAY:
        return table.with_fresh_clock(back_at)
    if not table.is_live:
        return slow.extended(table, wait_ends_at(table) + _lost(table, downtime, table.clock_at))
    for at in timed_seats(table):
        if (since := table.clock_of(at).since) < back_at:
            lost = _lost(table, downtime, since)
            table = slow.excuse_downtime(table, at, wait_ends_at(table, at), back_at, lost)
    return table


def _with_longer_answers(table: Table, downtime: Downtime) -> Table:
    """To invitations and requests to join, and for a host to start."""

    def later(until: float | None, usual: float) -> float | None:
        if until is None:
            return None
        return until + _lost(table, downtime, until - max(usual, table.setup.turn_time))

    requests = (replace(r, until=later(r.until, joining.REQUEST_SECONDS)) for r in table.requests)
    new = table.but(requests=tuple(requests))
    if table.phase is Phase.LOBBY:
        for at, seat in enumerate(table.seats):
            new = new.with_seat(
                at,
                invited_until=later(seat.invited_until, lobby.INVITATION_SECONDS),
                active_at=_moved_on(table, downtime, seat.active_at),
            )
        new = new.but(opened_at=_moved_on(table, downtime, table.opened_at))
    return table if new == table else new


def _moved_on(table: Table, downtime: Downtime, moment: float) -> float:
    return moment and moment + _lost(table, downtime, moment)


def stop_clock(table: Table, now: float, revision: int) -> Table:
    """For a turn that could not be shown, as every token had run out.

    Reminders that were due meanwhile reached nobody, so they are still owed.
    """
    if table.turn is None or table.revision != revision or table.is_unseen:
        return table
    for at in table.awaited:
        table = table.with_seat(at, reminders=()).with_clock(at, reminded=None)
    return table.but(is_unseen=True)


def start_clock(table: Table, now: float, revision: int) -> Table:
    if table.revision != revision or not table.is_unseen:
        return table
    return replace(table, is_unseen=False).with_fresh_clock(now)
