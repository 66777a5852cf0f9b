"""Joining a game under way. Someone who started it alone is asked first."""

from dataclasses import replace

from bot.table import seating
from bot.table.model import FORGOTTEN, Person, Phase, SeatRequest, Table
from bot.table.refusal import Refusal, Why

REQUEST_SECONDS = 10 * 60
MOST_EACH = 2  # requests by one person in one game
MOST_IN_ALL = 6  # that were not accepted, so that a crowd cannot pester either


def take_or_ask(table: Table, now: float, person: Person, at: int) -> Table:
    """Take the seat, or where that needs the host's yes, ask for it."""
    seated = seating.take_seat(table, now, person, at)
    if not _needs_consent(table, person.id, at):
        return seated
    theirs = [one for one in table.requests if one.person.id == person.id]
    if any(one.until for one in theirs):
        raise Refusal(Why.ALREADY_ASKED)
    is_unwanted = any(one.is_declined for one in theirs) or len(theirs) >= MOST_EACH
    if is_unwanted or len(table.requests) >= MOST_IN_ALL:
        raise Refusal(Why.PLAYS_ALONE)
    return replace(
        table, requests=(*table.requests, SeatRequest(person, at, now + REQUEST_SECONDS))
    )


def open_requests(table: Table) -> list[SeatRequest]:
    """Those that wait for an answer, the oldest first."""
    if table.phase is not Phase.PLAYING:
        return []
    return [
        one
        for one in table.requests
        if one.until and one.person.id != FORGOTTEN and table.seat_of(one.person.id) is None
    ]


def answer(table: Table, now: float, by: int, user_id: int, *, accepts: bool) -> Table:
    table.require(Phase.PLAYING)
    table.require_host(by)
    request = next((one for one in open_requests(table) if one.person.id == user_id), None)
    if request is None:
        raise Refusal(Why.REQUEST_CLOSED)
    if not accepts:
        return _swapped(table, request, replace(request, until=None, is_declined=True))
    try:
        free = seating.open_seats(table, user_id)
    except Refusal:
        raise Refusal(Why.REQUEST_CLOSED) from None
    table = replace(table, requests=tuple(one for one in table.requests if one != request))
    at = request.seat if request.seat in free else free[0]
    return seating.take_seat(table, now, request.person, at)


def lapse(table: Table, now: float, request: SeatRequest) -> Table:
    return _swapped(table, request, replace(request, until=None))


def _needs_consent(table: Table, user_id: int, at: int) -> bool:
    was_dealt_in = any(
        (left.user_id, left.seat) == (user_id, at) and not left.joined_late
        for left in table.leavers
    )
    return len(seating.starters(table)) < 2 and not was_dealt_in


def _swapped(table: Table, old: SeatRequest, new: SeatRequest) -> Table:
    return replace(table, requests=tuple(new if one == old else one for one in table.requests))
