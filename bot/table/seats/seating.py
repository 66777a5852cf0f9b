"""Coming and going: leaving, being covered by an AI, taking a seat, putting a table away."""

from dataclasses import replace
from random import Random

from bot.table.clocks import time_share
from bot.table.model import (
    FORGOTTEN,
    LOST_ITS_CHANNEL,
    Exit,
    Happening,
    Leaver,
    Person,
    Phase,
    Seat,
    Table,
)
from bot.table.refusal import Refusal, Why
from bot.table.seats.characters import CHARACTERS

MISSES_FORGIVEN = 1  # in a row. After more, a player is waited for less.


def with_characters(table: Table) -> Table:
    """Give each seat without a person a character that nobody else has."""
    used = {seat.character for seat in table.seats}
    spare = [character for character in CHARACTERS if character not in used]
    Random(table.id).shuffle(spare)
    winners = {win.character for win in table.series.wins}
    spare.sort(key=winners.__contains__)  # those with a score in the series are seated first
    for at, seat in enumerate(table.seats):
        if not seat.person and not seat.character:
            table = table.with_seat(at, character=spare.pop())
    return table


def starters(table: Table) -> list[Seat]:
    """The seats of those who have been in the game since its first deal."""
    return [one for one in table.seats if one.person and not (one.is_invited or one.joined_late)]


def leave(
    table: Table, now: float, user_id: int, how: Exit = Exit.LEFT, by: int | None = None
) -> Table:
    table.require(Phase.LOBBY, Phase.PLAYING, Phase.PUT_AWAY)
    return _vacate(table, now, table.own_seat(user_id), how, by)


def hand_to_ai(table: Table, now: float, by: int, user_id: int) -> Table:
    """The host gives an absent player's seat to the AI for good."""
    table.require(Phase.PLAYING)
    table.require_host(by)
    _require_starter(table, by)
    at = table.seat_of(user_id)
    if at is None or table.seats[at].is_present:
        raise Refusal(Why.NOT_AWAY)
    return _vacate(table.keeping_out(user_id), now, at, Exit.REPLACED)


def cover(table: Table, now: float, at: int) -> Table:
    """An AI plays for someone who let their turn run out."""
    table = time_share.charged(table, now, at)
    table = table.with_seat(at, covered_at=now, order=None, missed=table.seats[at].missed + 1)
    return _attended(table.with_fresh_clock_for(at, now), now)


def come_back(table: Table, now: float, user_id: int) -> Table:
    table.require(Phase.PLAYING)
    at = table.own_seat(user_id)
    if table.seats[at].is_present:
        return table
    return _sit_down(_with_clock_for(table, now, at), now, at)


def open_seats(table: Table, user_id: int) -> list[int]:
    """The AI seats that a watcher may take over."""
    table.require(Phase.PLAYING)
    if table.seat_of(user_id) is not None:
        raise Refusal(Why.ALREADY_SEATED)
    table.require_unarranged()
    # Nobody can be invited to a game that has started.
    if user_id in table.removed:
        raise Refusal(Why.REMOVED_FROM_GAME)
    if FORGOTTEN in table.removed or not table.admits(user_id):
        raise Refusal(Why.STARTED_BY_INVITATION)
    free = [at for at, seat in enumerate(table.seats) if not seat.person]
    if not free:
        raise Refusal(Why.FULL)
    seen = _hands_seen(table, user_id)
    allowed = [at for at in free if seen <= {at}]
    if not allowed:
        raise Refusal(Why.SAW_ANOTHER_HAND)
    return allowed


def take_seat(table: Table, now: float, person: Person, at: int) -> Table:
    if at not in open_seats(table, person.id):
        is_free = at in range(len(table.seats)) and not table.seats[at].person
        raise Refusal(Why.SAW_ANOTHER_HAND if is_free else Why.SEAT_TAKEN)
    missed = table.seats[at].missed if table.has_played(person.id) else 0
    table = _with_clock_for(table, now, at)
    table = table.with_seat(at, person=person, joined_late=True, missed=missed)
    return _sit_down(table.with_news(Happening.TOOK_SEAT, person), now, at)


def note_closed_dms(table: Table, now: float, user_id: int) -> Table:
    return table.with_seat(table.own_seat(user_id), dms_closed=True)


def end(table: Table, now: float, by: Person, *, is_moderator: bool) -> Table:
    table.require(Phase.LOBBY, Phase.PLAYING, Phase.PUT_AWAY)
    if not is_moderator or table.seat_of(by.id) is not None:
        table.require_unarranged()  # or whoever is ahead could stop the game there
    if not is_moderator and len(table.people) > 1:
        _require_starter(table, by.id)
    if by.id != table.host_id and not is_moderator:
        raise Refusal(Why.HOST_OR_MODERATOR, host=table.host_id)
    return close(table, now, Happening.ENDED, by)


def close(table: Table, now: float, why: Happening, who: Person | None = None) -> Table:
    return replace(table, phase=Phase.CLOSED).with_fresh_clock(now).with_news(why, who)


def put_away(table: Table, now: float, why: Happening) -> Table:
    """Free the channel. A game can be resumed, and a lobby just closes."""
    if table.phase is Phase.LOBBY:
        return close(table, now, why)
    if table.phase is not Phase.PLAYING or not table.can.hold_channel:
        return table
    return replace(table, phase=Phase.PUT_AWAY).with_fresh_clock(now).with_news(why)


def resume(table: Table, now: float, user_id: int, channel_id: int) -> Table:
    if table.is_live:
        raise Refusal(Why.NOT_PUT_AWAY)
    table.require(Phase.PUT_AWAY)
    at = table.seat_of(user_id)
    if at is None:
        raise Refusal(Why.DID_NOT_PLAY)
    if starters(table):
        _require_starter(table, user_id)
    table = replace(table, phase=Phase.PLAYING, channel_id=channel_id).with_fresh_clock(now)
    table = table.with_news(Happening.RESUMED, table.seats[at].person)
    return _attended(_sit_down(table, now, at), now)


def _require_starter(table: Table, user_id: int) -> None:
    at = table.seat_of(user_id)
    if at is not None and table.seats[at].joined_late:
        raise Refusal(Why.JOINED_LATE)


def _with_clock_for(table: Table, now: float, at: int) -> Table:
    """The clock, as someone is about to sit down. While others wait, it restarts once a move."""
    has_turn = table.may_move(at)
    restarted_for = table.seats[at].restarted_for if table.is_choosing else table.restarted_for
    if has_turn and restarted_for == table.revision:
        raise Refusal(Why.TOO_LATE)
    if len(table.present) < 2:
        # A player who was alone has company now, and so gets a whole turn time.
        table = table.with_fresh_clock(now)
    if not has_turn:
        return table
    if table.is_choosing:
        return table.with_seat(at, restarted_for=table.revision).with_fresh_clock_for(at, now)
    return replace(table, restarted_for=table.revision).with_fresh_clock(now)


def _sit_down(table: Table, now: float, at: int) -> Table:
    seat = table.seats[at]
    if seat.person and seat.is_away_host:
        table = replace(table, host_id=seat.person.id)
    return table.with_seat(at, covered_at=None, active_at=now, is_away_host=False)


def _hands_seen(table: Table, user_id: int) -> set[int]:
    """Any newcomer may be someone who left this deal and then had their data erased."""
    if not table.pace.has_secret_hand:
        return set()
    this_deal = [left for left in table.leavers if left.hand_number == table.dealt.hand_number]
    own = {left.seat for left in this_deal if left.user_id == user_id}
    return own or {left.seat for left in this_deal if left.user_id == FORGOTTEN}


def _vacate(table: Table, now: float, at: int, how: Exit, by: int | None = None) -> Table:
    seat, why = table.seats[at], Happening.REPLACED if how is Exit.REPLACED else Happening.LEFT
    person = seat.person
    assert person is not None
    had_turn = table.may_move(at)
    language = table.language  # which the last to leave would take with them
    table = table.with_seat(at, person=None, covered_at=None, order=None, dms_closed=False)
    if match := table.match:
        missed = seat.missed + had_turn
        table = table.with_seat(at, joined_late=False, is_away_host=False, missed=missed)
        leaver = Leaver(person.id, at, match.hand_number, match.scores, seat.joined_late, how, by)
        leavers = tuple(dict.fromkeys((*table.leavers, leaver)))
        table = replace(with_characters(table), leavers=leavers)
    if not table.people:
        return close(replace(table, set_language=language), now, Happening.ABANDONED)
    if table.phase is Phase.PUT_AWAY:
        # Its days run on, and it still says that it lost its channel, which is nobody's fault.
        is_lost = table.news and table.news.what in LOST_ITS_CHANNEL
        return _attended(table if is_lost else table.with_news(why, person), now)
    if table.turn is None or (had_turn and not table.is_choosing) or len(table.present) < 2:
        table = table.with_fresh_clock(now)
    return _attended(table.with_news(why, person), now)


def _attended(table: Table, now: float) -> Table:
    """Keep a host who is there, and never let a game go on without those whose game it is."""
    if table.tag:
        return table  # it has no host, and its result is awaited
    table = _with_host(table)
    owners = starters(table)
    # Latecomers wait for them once. After that, putting the game away would be a way to stall.
    is_awaited = owners and not any(
        seat.is_present or seat.missed > MISSES_FORGIVEN for seat in owners
    )
    return put_away(table, now, Happening.IDLE) if is_awaited or not table.present else table


def _with_host(table: Table) -> Table:
    """A latecomer is host only once all the others have left, and then with none of the powers."""
    seats = starters(table) or [seat for seat in table.seats if seat.person]
    seats = [seat for seat in seats if seat.is_present] or seats
    candidates = [seat.person.id for seat in seats if seat.person]
    if table.host_id in candidates:
        return table
    away = table.seat_of(table.host_id)
    if away is not None and not any(seat.is_away_host for seat in table.seats):
        table = table.with_seat(away, is_away_host=True)
    return replace(table, host_id=candidates[0])
