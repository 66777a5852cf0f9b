"""What happens when nobody does anything, and when. Each table has one next deadline."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.table.clocks import slow, time_share
from bot.table.model import FORGOTTEN, UNFINISHED, Happening, Phase, Reminder, Table
from bot.table.moves import forced, reactions
from bot.table.moves.play import play_secret_move, waits_for_person
from bot.table.options import DAY, SLOW_TURN_SECONDS
from bot.table.seats import joining, lobby, seating
from bot.table.seats.withdrawing import withdraw

QUIET_SECONDS = 20
WARNING_SHARE = 2 / 3  # of the turn time
SHORT_SHARE = 1 / 4  # of it, for someone who keeps letting their turn go
SHORTEST_TURN_SECONDS = 30
LOBBY_SECONDS = 30 * 60
IDLE_SECONDS = 2 * 60 * 60
RESUME_DAYS = 30
REMINDERS_SECONDS = 60 * 60  # for how long one counts, if its player does not move
MOST_REMINDERS = 3


@dataclass(frozen=True)
class Deadline:
    at: float
    then: Callable[[Table, float], Table]


def next_deadline(table: Table) -> Deadline | None:
    if table.phase in UNFINISHED and table.seat_of(FORGOTTEN) is not None:
        return Deadline(0, partial(withdraw, user_id=FORGOTTEN))  # erased as they sat down
    expire = partial(seating.close, why=Happening.EXPIRED)
    match table.phase:
        case Phase.DRAFT:
            return Deadline(wait_ends_at(table), expire)
        case Phase.LOBBY:
            idle = Deadline(wait_ends_at(table), expire)
            others = [*_invitations(table), *_host_away(table)]
            return min([idle, *others], key=lambda deadline: deadline.at)
        case Phase.PLAYING if table.private_until is not None:
            return Deadline(table.private_until, partial(seating.close, why=Happening.TIME_UP))
        case Phase.PLAYING:
            turns = [_turn_deadline(table, at) for at in timed_seats(table)]
            return min(
                [*turns, *_requests(table), *_forced(table), *_fading(table)],
                key=lambda deadline: deadline.at,
            )
        case Phase.PUT_AWAY:
            return Deadline(wait_ends_at(table), expire)
    return None


def catch_up(table: Table, now: float) -> Table:
    """Do all that is due."""
    while (deadline := next_deadline(table)) and deadline.at <= now:
        table = deadline.then(table, now)
    return table


def timed_seats(table: Table, own: int | None = None) -> Sequence[int | None]:
    """Whose clocks are running, or just someone's `own` if it is one of them."""
    seats = table.awaited if table.is_choosing else []
    return [own] if own in seats else seats or [table.turn]


def wait_ends_at(table: Table, own: int | None = None) -> float:
    """When an unfinished table closes, is put away or covers a seat, if nobody acts.

    While several are choosing, that is for the last of them, or for someone's `own` seat.
    """
    if table.phase is Phase.PUT_AWAY:
        return max(table.clock_at + RESUME_DAYS * DAY, table.wait.until)
    if table.phase is not Phase.PLAYING:
        return _lobby_ends_at(table)
    idle = max(IDLE_SECONDS, table.setup.turn_time)
    return max(
        _after_waiting(table, at, _turn_time(table, at) if _is_hurried(table, at) else idle)
        for at in timed_seats(table, own)
    )


def turn_ends_at(table: Table, own: int | None = None) -> float:
    return max(_after_waiting(table, at, _turn_time(table, at)) for at in timed_seats(table, own))


def _after_waiting(table: Table, at: int | None, seconds: float) -> float:
    person, clock = None if at is None else table.seats[at].person, table.clock_of(at)
    return max(slow.after(table, person, clock.since, seconds), clock.wait.until)


def _lobby_ends_at(table: Table) -> float:
    ends = [slow.answer_by(table, table.host, table.clock_at, LOBBY_SECONDS)]
    if table.is_slow:
        # The host has a turn's time after the last invitation, and guests after the host's.
        waits = [seat.invited_until for seat in table.seats if seat.invited_until]
        waits += [lobby.host_away_at(table)] if len(table.people) > 1 else []
        ends += [table.wait.until, *(at + table.setup.turn_time for at in waits)]
    return max(ends)


def _turn_time(table: Table, at: int | None) -> float:
    whole = float(table.setup.turn_time)
    if at is None:
        return whole
    if table.seats[at].missed > seating.MISSES_FORGIVEN:
        shortest = SLOW_TURN_SECONDS if table.is_slow else SHORTEST_TURN_SECONDS
        whole = max(shortest, whole * SHORT_SHARE)
    return min(whole, time_share.turn_time(table, at)) if table.time_share else whole


def _forced(table: Table) -> list[Deadline]:
    move = forced.secret_move(table)
    if move is None or not waits_for_person(table):
        return []
    return [Deadline(forced.due_at(table), partial(play_secret_move, move=move))]


def _fading(table: Table) -> list[Deadline]:
    return [
        Deadline(seat.reaction.until, partial(reactions.fade, at=at))
        for at, seat in enumerate(table.seats)
        if seat.reaction
    ]


def _requests(table: Table) -> list[Deadline]:
    return [
        Deadline(one.until, partial(joining.lapse, request=one))
        for one in table.requests
        if one.until
    ]


def is_worth_a_ping(table: Table, at: int) -> bool:
    """Others can restart a player's clock by coming and going, which must not ping them again."""
    most = 1 if table.clock_of(at).reminded is Reminder.NOTICE else MOST_REMINDERS
    return len(table.seats[at].reminders) <= most


def _remind(table: Table, now: float, at: int, how: Reminder) -> Table:
    seat = table.seats[at]
    since = max(seat.active_at, now - REMINDERS_SECONDS)
    earlier = [one for one in seat.reminders if one > since][-MOST_REMINDERS:]
    return table.with_seat(at, reminders=(*earlier, now)).with_clock(at, reminded=how)


def _host_away(table: Table) -> list[Deadline]:
    if table.reminded or len(table.people) < 2:
        return []
    at = lobby.host_away_at(table)
    return [Deadline(at, lambda table, _: replace(table, reminded=Reminder.HOST_AWAY))]


def _invitations(table: Table) -> list[Deadline]:
    return [
        Deadline(seat.invited_until, partial(_withdraw, at=at))
        for at, seat in enumerate(table.seats)
        if seat.invited_until is not None
    ]


def _withdraw(table: Table, now: float, at: int) -> Table:
    table = table.with_news(Happening.INVITATION_EXPIRED, table.seats[at].person)
    return table.with_seat(at, person=None, invited_until=None)


def _turn_deadline(table: Table, at: int | None) -> Deadline:
    if at is None or not _is_hurried(table, at):
        return Deadline(wait_ends_at(table), partial(seating.put_away, why=Happening.IDLE))
    if table.is_slow:
        return _slow_turn_deadline(table, at)
    clock = table.clock_of(at)
    if clock.reminded is Reminder.WARNING:
        return Deadline(turn_ends_at(table, at), partial(seating.cover, at=at))
    warning_at = clock.since + _turn_time(table, at) * WARNING_SHARE
    notice_at = max(clock.since, table.seats[at].active_at + QUIET_SECONDS)
    if clock.reminded is None and notice_at < warning_at and waits_for_person(table):
        return Deadline(notice_at, partial(_remind, at=at, how=Reminder.NOTICE))
    return Deadline(warning_at, partial(_remind, at=at, how=Reminder.WARNING))


def _slow_turn_deadline(table: Table, at: int) -> Deadline:
    """One notice, which is the warning too, however many moves the turn takes."""
    seat, clock, ends_at = table.seats[at], table.clock_of(at), turn_ends_at(table, at)
    due_at = max(clock.since, seat.active_at + QUIET_SECONDS, clock.wait.notice_from)
    notice_at = slow.after(table, seat.person, due_at, 0)
    if clock.wait.noticed != at and notice_at < ends_at and waits_for_person(table):
        return Deadline(notice_at, partial(_give_notice, at=at))
    return Deadline(ends_at, partial(seating.cover, at=at))


def _give_notice(table: Table, now: float, at: int) -> Table:
    wait = table.clock_of(at).wait
    if slow.after(table, table.seats[at].person, now, 0) > now:
        return table.with_clock(at, wait=replace(wait, notice_from=now))
    return table.with_clock(at, reminded=Reminder.WARNING, wait=replace(wait, noticed=at))


def _is_hurried(table: Table, at: int | None) -> bool:
    """Whether others are waiting. The last one left counts as alone only once they have moved."""
    if at is None or table.is_unseen or not table.may_move(at):
        return False
    seat = table.seats[at]
    if table.tag:
        return seat.is_present
    others = [other for other in table.seats if other.person and other is not seat]
    return seat.is_present and any(
        other.covered_at is None or other.covered_at > seat.active_at for other in others
    )
