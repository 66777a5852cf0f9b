"""Coming and going: leaving, being covered by an AI, taking a seat, putting a table away."""

from dataclasses import replace
from random import Random

from bot.table.characters import CHARACTERS
from bot.table.model import Happening, Leaver, Person, Phase, Table
from bot.table.refusal import Refusal, Why


def with_characters(table: Table) -> Table:
    """Give each seat without a person a character that nobody else has."""
    used = {seat.character for seat in table.seats}
    spare = [character for character in CHARACTERS if character not in used]
    Random(table.id).shuffle(spare)
    for at, seat in enumerate(table.seats):
        if not seat.person and not seat.character:
            table = table.with_seat(at, character=spare.pop())
    return table


def leave(table: Table, now: float, user_id: int) -> Table:
    table.require(Phase.LOBBY, Phase.PLAYING, Phase.PUT_AWAY)
    return _vacate(table, now, table.own_seat(user_id), Happening.LEFT)


def hand_to_ai(table: Table, now: float, by: int, user_id: int) -> Table:
    """The host gives an absent player's seat to the AI for good."""
    table.require(Phase.PLAYING)
    table.require_host(by)
    at = table.seat_of(user_id)
    if at is None or table.seats[at].is_present:
        raise Refusal(Why.NOT_AWAY)
    return _vacate(table, now, at, Happening.REPLACED)


def cover(table: Table, now: float, at: int) -> Table:
    """An AI plays for someone who let their turn run out."""
    table = table.with_seat(at, covered_at=now, order=None).with_fresh_clock(now)
    return _attended(table, now)


def come_back(table: Table, now: float, user_id: int) -> Table:
    table.require(Phase.PLAYING)
    at = table.own_seat(user_id)
    if table.seats[at].is_present:
        return table
    return _sit_down(table, now, at)


def open_seats(table: Table, user_id: int) -> list[int]:
    """The AI seats that a watcher may take over."""
    table.require(Phase.PLAYING)
    if table.seat_of(user_id) is not None:
        raise Refusal(Why.ALREADY_SEATED)
    table.require_unarranged()
    if table.setup.invite_only and not table.has_played(user_id):
        raise Refusal(Why.INVITE_ONLY, host=table.host_id)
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
    table = table.with_seat(at, person=person).with_news(Happening.TOOK_SEAT, person)
    return _sit_down(table, now, at)


def note_closed_dms(table: Table, now: float, user_id: int) -> Table:
    return table.with_seat(table.own_seat(user_id), dms_closed=True)


def end(table: Table, now: float, by: Person, *, is_moderator: bool) -> Table:
    table.require(Phase.LOBBY, Phase.PLAYING, Phase.PUT_AWAY)
    if not is_moderator or table.seat_of(by.id) is not None:
        table.require_unarranged()  # or whoever is ahead could stop the game there
    if by.id != table.host_id and not is_moderator:
        raise Refusal(Why.HOST_OR_MODERATOR, host=table.host_id)
    return close(table, now, Happening.ENDED, by)


def close(table: Table, now: float, why: Happening, who: Person | None = None) -> Table:
    return replace(table, phase=Phase.CLOSED).with_fresh_clock(now).with_news(why, who)


def put_away(table: Table, now: float, why: Happening) -> Table:
    """Free the channel. A game can be resumed, and a lobby just closes."""
    if table.phase is Phase.LOBBY:
        return close(table, now, why)
    if table.phase is not Phase.PLAYING:
        return table
    return replace(table, phase=Phase.PUT_AWAY).with_fresh_clock(now).with_news(why)


def resume(table: Table, now: float, user_id: int, channel_id: int) -> Table:
    if table.is_live:
        raise Refusal(Why.NOT_PUT_AWAY)
    table.require(Phase.PUT_AWAY)
    at = table.seat_of(user_id)
    if at is None:
        raise Refusal(Why.DID_NOT_PLAY)
    table = replace(table, phase=Phase.PLAYING, channel_id=channel_id).with_fresh_clock(now)
    table = table.with_news(Happening.RESUMED, table.seats[at].person)
    return _attended(_sit_down(table, now, at), now)


def _sit_down(table: Table, now: float, at: int) -> Table:
    # A player who was alone has company now, so whoever is to move gets a whole turn time.
    fresh = table.turn == at or len(table.present) < 2 or table.seats[at].is_present
    table = table.with_seat(at, covered_at=None, active_at=now)
    return table.with_fresh_clock(now) if fresh else table


def _hands_seen(table: Table, user_id: int) -> set[int]:
    if not table.pace.has_secret_hand:
        return set()
    this_deal = (left for left in table.leavers if left.hand_number == table.dealt.hand_number)
    return {left.seat for left in this_deal if left.user_id == user_id}


def _vacate(table: Table, now: float, at: int, why: Happening) -> Table:
    person = table.seats[at].person
    assert person is not None
    table = table.with_seat(at, person=None, covered_at=None, order=None, dms_closed=False)
    if table.match:
        leaver = Leaver(person.id, at, table.match.hand_number)
        leavers = tuple(dict.fromkeys((*table.leavers, leaver)))
        table = replace(with_characters(table), leavers=leavers)
    if not table.people:
        return close(table, now, Happening.ABANDONED)
    if table.turn in (at, None) or len(table.present) < 2:
        table = table.with_fresh_clock(now)
    return _attended(table.with_news(why, person), now)


def _attended(table: Table, now: float) -> Table:
    """Keep a host who is there, and never let AI players go on in an empty room."""
    if table.tag:
        return table  # it has no host, and its result is awaited
    candidates = [person.id for person in table.present or table.people]
    if table.host_id not in candidates:
        table = replace(table, host_id=candidates[0])
    return table if table.present else put_away(table, now, Happening.IDLE)
