"""What each ending of a hand is worth, toward winning the game."""

import numpy as np

from rules.ai.gin_rummy.arrays import Floats
from rules.games.gin_rummy import BONUS, GinView

# The network gives a chance for each of these. A score between two of them is shared by both.
SCORES = np.array([-90, -55, -40, -30, -25, -16, -8, -1, 0, 1, 8, 16, 25, 30, 40, 55, 90])

# A hand moves the lead by about 27 points, and brings the two players about 25 nearer the end.
_VARIANCE_A_POINT, _VARIANCE_OF_THE_END = 28, 1500


def stakes(view: GinView) -> Floats:
    """For each of `SCORES`, the chance of winning the game, scaled so that it reads as points."""
    assert view.seat is not None
    ours, theirs = (view.options.winning_score - view.scores[view.seat ^ side] for side in (0, 1))
    now, won, lost = _chance_of_winning(ours, theirs, np.array([0, BONUS, -BONUS]))
    worths: Floats = (_chance_of_winning(ours, theirs, SCORES) - now) * 2 * BONUS / (won - lost)
    return worths


def _chance_of_winning(we_need: int, they_need: int, scores: Floats) -> Floats:
    ours, theirs = we_need - scores.clip(0, we_need), they_need - (-scores).clip(0, they_need)
    lead = (theirs - ours) / np.sqrt(_VARIANCE_OF_THE_END + _VARIANCE_A_POINT * (ours + theirs))
    return np.select([ours == 0, theirs == 0], [1, 0], 1 / (1 + np.exp(-1.7 * lead)))
