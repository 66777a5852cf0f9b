"""AI players. They keep no state, and decide from one seat's view alone."""

from random import Random
from types import MappingProxyType

from rules.ai import (
    concentration,
    crazy_eights,
    euchre,
    frogs,
    gin_rummy,
    go_fish,
    hearts,
    old_maid,
    spades,
    war,
)
from rules.ai.advice import Advice
from rules.ai.player import AI
from rules.errors import BadOption, IllegalMove
from rules.games import find_game
from rules.match import Match
from rules.view import Move, View

__all__ = ["AI", "AIS", "LEVELS", "Advice", "choose_move", "random_move"]

LEVELS = ("easy", "medium", "hard")

AIS = MappingProxyType(
    {
        "concentration": AI(
            concentration.choose,
            concentration.advise,
            concentration.BASELINES,
            judge=concentration.judge,
        ),
        "crazy-eights": AI(
            crazy_eights.choose,
            crazy_eights.advise,
            crazy_eights.BASELINES,
            careless=crazy_eights.careless,
            judge=crazy_eights.judge,
        ),
        "frogs": AI(frogs.choose, frogs.HARD.advise, judge=frogs.HARD.judge),
        "go-fish": AI(go_fish.choose, go_fish.advise, judge=go_fish.judge),
        "old-maid": AI(old_maid.choose),
        "war": AI(war.choose),
        "hearts": AI(hearts.choose, hearts.HARD.advise, judge=hearts.HARD.judge),
        "spades": AI(spades.choose, spades.HARD.advise, spades.BASELINES, judge=spades.HARD.judge),
        "euchre": AI(euchre.choose, euchre.HARD.advise, euchre.BASELINES, judge=euchre.HARD.judge),
        "gin-rummy": AI(
            gin_rummy.choose, gin_rummy.advise, careless=gin_rummy.careless, judge=gin_rummy.judge
        ),
    }
)


def choose_move(view: View, level: str, rng: Random, ai: AI | None = None) -> Move:
    """A legal move for the seat whose view this is. Games without levels play the same at each.

    A game from outside this package brings its own `ai`.
    """
    if level not in LEVELS:
        raise BadOption(f"skill must be easy, medium or hard, not {level!r}")
    if not view.legal_moves:
        raise IllegalMove("there is no move to choose: it is not this seat's turn")
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    return (ai or AIS[find_game(view.game).id]).choose(view, level, rng)


def random_move(match: Match, rng: Random, ai: AI | None = None) -> Move:
    """For trying a game out: any legal move, unless it takes a little more sense to finish."""
    ai = ai or AIS.get(match.game.id)
    if ai and ai.careless:
        return ai.careless(match.view(match.turn), rng)
    return rng.choice(match.legal_moves())
