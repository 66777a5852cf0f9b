"""How long a private answer about a table is of use. Once it is not, delivery deletes it."""

from enum import StrEnum

from bot.table.model import Phase, Table
from bot.table.seats.joining import open_requests


class Topic(StrEnum):
    """A person has one answer on each topic at a table, so a newer one ends the last."""

    HINT = "hint"
    NOT_YOUR_TURN = "not-your-turn"
    MORE = "more"  # that panel, and the glances that it offers
    DONE = "done"  # what they asked for has happened, and the table shows it
    RULES = "rules"
    QUESTION = "question"
    SETUP = "setup"
    GUESTS = "guests"  # who are yet to answer
    SEAT_REQUEST = "seat-request"


def is_spent(topic: Topic, user_id: int, then: Table, now: Table) -> bool:
    """Whether an answer that was given at `then` should be gone."""
    match topic:
        case Topic.HINT:
            return now.revision != then.revision or not _may_move(now, user_id)
        case Topic.NOT_YOUR_TURN:
            return now.phase is not Phase.PLAYING or _may_move(now, user_id)
        case Topic.MORE | Topic.DONE:
            return now.phase is not then.phase or _has_acted(user_id, then, now)
        case Topic.RULES | Topic.QUESTION:
            return then.is_live and not now.is_live
        case Topic.SETUP:
            return now.phase is not Phase.LOBBY
        case Topic.GUESTS:
            waiting, was_waiting = ({one.id for one in table.invited} for table in (now, then))
            return now.phase is not Phase.LOBBY or not waiting or not was_waiting <= waiting
        case Topic.SEAT_REQUEST:
            return all(one.person.id != user_id for one in open_requests(now))


def _may_move(table: Table, user_id: int) -> bool:
    return table.may_move(table.seat_of(user_id))


def _has_acted(user_id: int, then: Table, now: Table) -> bool:
    """They have made a move, reacted, sat down or come back."""
    at, was_at = now.seat_of(user_id), then.seat_of(user_id)
    if at is None or was_at is None:
        return at != was_at
    seat, old = now.seats[at], then.seats[was_at]
    has_moved = now.revision > then.revision and any(
        move.user_id == user_id for move in now.new_moves
    )
    return (
        (has_moved and not (old.order and seat.order))
        or (seat.has_chosen and not old.has_chosen)
        or seat.reaction not in (None, old.reaction)
        or (seat.is_present and not old.is_present)
    )
