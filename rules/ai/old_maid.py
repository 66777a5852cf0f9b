"""Old Maid: the offered hand is shuffled, so one card is as good as another."""

from random import Random

from rules.games.old_maid import MaidView
from rules.view import Move


def choose(view: MaidView, level: str, rng: Random) -> Move:
    return rng.choice(view.legal_moves)
