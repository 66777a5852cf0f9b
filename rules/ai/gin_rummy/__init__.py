"""Gin Rummy's AI players.

Easy throws its high cards and watches nothing. Medium keeps what may meld, and holds back what the
other player is collecting. Hard has learned by play to guess the other hand, and to foresee what
each move will score.

Every level takes a discard only to lower its deadwood, so none can take and discard for ever.
"""

from random import Random

from rules.ai.advice import Advice, Mistake
from rules.ai.gin_rummy import thumb
from rules.ai.gin_rummy.hard import Position
from rules.ai.gin_rummy.reasons import MustDraw, reason_for
from rules.games.gin_rummy import GinView, Knock
from rules.view import Move

NEAR_TIE = 2.5  # points
_CARELESS_SLIPS = 0.15


def choose(view: GinView, level: str, rng: Random) -> Move:
    return Position(view).weigh().best if level == "hard" else thumb.choose(view, level, rng)


def careless(view: GinView, rng: Random) -> Move:
    """Now and then any move. Two who always moved at random would hardly ever knock."""
    if len(view.legal_moves) == 1 or rng.random() < _CARELESS_SLIPS:
        return rng.choice(view.legal_moves)
    return choose(view, "easy", rng)


def advise(view: GinView, rng: Random) -> Advice:
    if len(view.legal_moves) == 1:
        return Advice(view.legal_moves[0], MustDraw())
    position = Position(view)
    best = position.weigh().best
    return Advice(best, reason_for(best, position))


def judge(view: GinView, move: Move, rng: Random, careful: bool) -> Mistake | None:
    """Hard weighs every move in a few milliseconds, so a quick look is a careful one."""
    if len(view.legal_moves) == 1 or (
        isinstance(move, Knock) and not view.deadwood_after[move.card]
    ):
        return None
    position = Position(view)
    best, worths = position.weigh()
    if (cost := worths[best] - worths[move]) < NEAR_TIE:
        return None
    return Mistake(Advice(best, reason_for(best, position, instead_of=move)), cost)
