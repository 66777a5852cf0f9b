"""War: there is only ever one move."""

from random import Random

from rules.games.war import Flip, WarView
from rules.view import Move


def choose(view: WarView, level: str, rng: Random) -> Move:
    return Flip()
