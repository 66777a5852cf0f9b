"""Joining a game under way. Someone who plays alone, or would be the partner, is asked first."""

from dataclasses import replace

from bot.table.clocks import slow
from bot.table.model import FORGOTTEN, Person, Phase, SeatRequest, Table
from bot.table.refusal import Refusal, Why
from bot.table.seats import seating

REQUEST_SECONDS = 10 * 60
MOST_EACH = 2  # requests by one person in one game
MOST_IN_ALL = 6  # that were not accepted, so that a crowd cannot pester either


def take_or_ask(table: Table, now: float, person: Person, at: int) -> Table:
    """Take the seat, or where that needs a player's yes, ask for it."""
    seated = seating.take_seat(table, now, person, at)
    if not needs_consent(table, person.id, at):
        return seated
    if why := _why_not_ask(table, person.id):
        raise Refusal(why)
    asked = next((one for one in table.people if one.id == decider(table, at)), None)
    until = slow.answer_by(table, asked, now, REQUEST_SECONDS)
    return replace(table, requests=(*table.requests, SeatRequest(person, at, until)))


def seats_on_offer(table: Table, user_id: int) -> list[int]:
    """Those that someone could take or ask for now."""
    try:
        seats = seating.open_seats(table, user_id)
    except Refusal:
        return []
    may_ask = _why_not_ask(table, user_id) is None
    return [at for at in seats if may_ask or not needs_consent(table, user_id, at)]


def open_requests(table: Table) -> list[SeatRequest]:
    """Those that wait for an answer, the oldest first."""
    if table.phase is not Phase.PLAYING:
        return []
    return [
        one
        for one in table.requests
        if one.until and one.person.id != FORGOTTEN
        if table.seat_of(one.person.id) is None and table.seats[one.seat].person is None
    ]


def decider(table: Table, at: int) -> int:
    """Who is asked for a seat: its partner, whom a newcomer could make lose, or else the host."""
    partner = _partner(table, at)
    return partner.id if partner and not _is_solo(table) else table.host_id


def answer(table: Table, now: float, by: int, user_id: int, *, accepts: bool) -> Table:
    request = next((one for one in open_requests(table) if one.person.id == user_id), None)
    if request is None:
        raise Refusal(Why.REQUEST_CLOSED)
    if by != (asked := decider(table, request.seat)):
        raise Refusal(Why.NOT_YOUR_REQUEST, user=asked)
    if not accepts:
        return _swapped(table, request, replace(request, until=None, is_declined=True))
    table = replace(table, requests=tuple(one for one in table.requests if one != request))
    try:
        return seating.take_seat(table, now, request.person, request.seat)
    except Refusal as refusal:  # its reason is worded for the one who asked
        raise Refusal(Why.REQUEST_CLOSED) from refusal


def lapse(table: Table, now: float, request: SeatRequest) -> Table:
    return _swapped(table, request, replace(request, until=None))


def take_back(table: Table, now: float, user_id: int) -> Table:
    """The request of someone who may no longer play here."""
    for request in table.requests:
        if request.person.id == user_id and request.until:
            table = lapse(table, now, request)
    return table


def needs_consent(table: Table, user_id: int, at: int) -> bool:
    was_dealt_in = any(
        (left.user_id, left.seat) == (user_id, at) and not left.joined_late
        for left in table.leavers
    )
    return not was_dealt_in and (_is_solo(table) or _partner(table, at) is not None)


def _why_not_ask(table: Table, user_id: int) -> Why | None:
    theirs = [one for one in table.requests if one.person.id == user_id]
    if any(one.until for one in theirs):
        return Why.ALREADY_ASKED
    is_unwanted = any(one.is_declined for one in theirs) or len(theirs) >= MOST_EACH
    return Why.PLAYS_ALONE if is_unwanted or len(table.requests) >= MOST_IN_ALL else None


def _is_solo(table: Table) -> bool:
    """It stays one person's game however many guests they let in."""
    return len(seating.starters(table)) < 2


def _partner(table: Table, at: int) -> Person | None:
    people = (table.seats[other].person for other in table.side_of(at) if other != at)
    return next(filter(None, people), None)


def _swapped(table: Table, old: SeatRequest, new: SeatRequest) -> Table:
    return replace(table, requests=tuple(new if one == old else one for one in table.requests))
