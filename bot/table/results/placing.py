"""Who is ahead of whom. Each game says whether a high score or a low one is better."""

from collections.abc import Sequence
from typing import NamedTuple

from rules import Match

Side = tuple[int, ...]


class Placing(NamedTuple):
    """Where a seat stands among the other sides. Those level with it are in neither list."""

    ahead: tuple[Side, ...] = ()
    beaten: tuple[Side, ...] = ()


def rivals_of(match: Match, seat: int) -> tuple[Side, ...]:
    return tuple(side for side in match.options.sides if seat not in side)


def placing(match: Match, seat: int, scores: Sequence[int] = ()) -> Placing:
    """By earlier `scores`, or else as the match stands, with any winners first."""
    sign = 1 if match.game.high_score_wins else -1
    winners = () if scores else match.winners

    def merit(at: int) -> tuple[bool, int]:
        return (True, 0) if at in winners else (False, sign * (scores or match.scores)[at])

    rivals = rivals_of(match, seat)
    return Placing(
        tuple(side for side in rivals if merit(side[0]) > merit(seat)),
        tuple(side for side in rivals if merit(side[0]) < merit(seat)),
    )
