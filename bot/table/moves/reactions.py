"""Reactions, which show at a seat for a while and change nothing else."""

import math

from bot.table.model import Phase, Reaction, Table
from bot.table.refusal import Refusal, Why

REACTIONS = {"clap": "👏", "laugh": "😂", "gasp": "😮", "groan": "😩"}
SHORTEST_SECONDS = 10
FADE_EVERY = 5  # seconds, so that reactions to one move mostly go in one frame


def react(table: Table, now: float, user_id: int, name: str) -> Table:
    """One at a time is the rate limit: a press does nothing until the last has faded."""
    if name not in REACTIONS:
        raise Refusal(Why.UNKNOWN_CONTROL)
    table.require(Phase.PLAYING)
    at = table.own_seat(user_id)
    if (last := table.seats[at].reaction) and last.until > now:
        return table
    until = math.ceil((now + SHORTEST_SECONDS) / FADE_EVERY) * FADE_EVERY
    return table.with_seat(at, reaction=Reaction(name, until))


def fade(table: Table, now: float, at: int) -> Table:
    return table.with_seat(at, reaction=None)


def showing(table: Table) -> dict[int, str]:
    """The name of each seat's reaction."""
    seats = enumerate(table.seats) if table.phase is Phase.PLAYING else ()
    return {at: seat.reaction.name for at, seat in seats if seat.reaction}
