"""Go Fish: ask at random, which is sure to finish."""

from random import Random

from rules.games.go_fish import FishView
from rules.view import Move


def choose(view: FishView, level: str, rng: Random) -> Move:
    return rng.choice(view.legal_moves)
