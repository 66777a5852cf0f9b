"""What the scores say about who will win the whole game."""

from collections.abc import Sequence
from math import exp, sqrt

from rules.game import first_past
from rules.games.crazy_eights import EightsView

# A lead of LEAD_SCALE * sqrt(points still to win + TYPICAL_HAND) makes a player about e times
# as likely to win. A rough estimate, not fitted.
LEAD_SCALE = 4.8
TYPICAL_HAND = 80

# Keeps `points_per_win` finite when the game is as good as won or lost.
LEAST_DOUBT = 0.01


def win_chance(seat: int, scores: Sequence[int], target: int) -> float:
    if winners := first_past(target, scores):
        return (seat in winners) / len(winners)
    odds = _odds(scores, target)
    return odds[seat] / sum(odds)


def points_per_win(seat: int, scores: Sequence[int], target: int) -> float:
    """The rate at which a small change in `win_chance` trades for points."""
    chance = win_chance(seat, scores, target)
    return _scale(scores, target) / (chance * (1 - chance) + LEAST_DOUBT)


def points_count(view: EightsView) -> bool:
    """Not in a game of one hand that cannot be blocked: whoever goes out has won."""
    return view.options.winning_score > 1 or not view.options.reshuffles


def rivalry(view: EightsView) -> dict[int, float]:
    """How much each opponent threatens to win. The average is 1."""
    odds = _odds(view.scores, view.options.winning_score)
    others = {seat: theirs for seat, theirs in enumerate(odds) if seat != view.seat}
    return {seat: len(others) * theirs / sum(others.values()) for seat, theirs in others.items()}


def _odds(scores: Sequence[int], target: int) -> list[float]:
    scale = _scale(scores, target)
    return [exp(score / scale) for score in scores]


def _scale(scores: Sequence[int], target: int) -> float:
    return LEAD_SCALE * sqrt(target - max(scores) + TYPICAL_HAND)
