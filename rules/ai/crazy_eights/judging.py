"""Whether a move was clearly worse than Hard's, by its weighing and by playing both out."""

from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, pstdev

from rules.ai.advice import Advice, Mistake
from rules.ai.crazy_eights import hard, search
from rules.ai.crazy_eights.playout import NUMBER, Guess, play_out
from rules.ai.crazy_eights.reading import Reading
from rules.ai.crazy_eights.reasons import explain_instead
from rules.cards import Rank
from rules.games.crazy_eights import Call, EightsView, Play
from rules.view import Move

QUICK_GUESSES, CAREFUL_GUESSES = 32, 600

# In points. The last three were read off some hundreds of moves, each played out 600 times.
NEAR_TIE = 4
GOING_OUT = 60
EACH_UNIT_OF_WORTH = 0.25
CARD_MORE = 12  # over the square root of the cards held
FIRST_OPINION_ERROR = 4


def judge(view: EightsView, move: Move, rng: Random, careful: bool) -> Mistake | None:
    moves = dict(hard.choices_of(view))
    if set(moves.values()) <= {move}:
        return None
    holds_back = not isinstance(move, Play | Call)
    if holds_back and len(view.hand) == 1:
        return _mistake(view, move, view.legal_moves[0], GOING_OUT)
    if holds_back and all(top.rank == Rank.EIGHT for top, _ in moves):
        return None  # to draw and keep the eight does about as well
    reading = Reading.of(view)
    worth = hard.weighed(view, reading)
    ranked = sorted(worth, key=worth.__getitem__, reverse=True)
    better = hard.choose(view, rng) if careful else moves[ranked[0]]
    if better == move:
        return None
    best = next(one for one in ranked if moves[one] == better)
    own = next((one for one in ranked if moves[one] == move), None)
    opinion = (
        EACH_UNIT_OF_WORTH * (worth[best] - worth[own]) if own else CARD_MORE / sqrt(len(view.hand))
    )
    if opinion < NEAR_TIE / 2 and not search.is_late(view):
        return None  # so early, a few playouts could not outweigh that
    count = CAREFUL_GUESSES if careful else QUICK_GUESSES
    gains = _gains(view, [*islice(search.guesses_at(view, reading, rng), count)], best, own)
    gain, error = fmean(gains), pstdev(gains) / sqrt(count)
    trust = FIRST_OPINION_ERROR**2 / (FIRST_OPINION_ERROR**2 + error**2)
    cost = trust * gain + (1 - trust) * opinion
    is_clear = cost >= NEAR_TIE and (gain > 2 * error or not careful)
    return _mistake(view, move, better, cost) if is_clear else None


def _gains(
    view: EightsView, guesses: list[Guess], best: search.Choice, own: search.Choice | None
) -> list[float]:
    """By how much `best` does better on each guess. To hold back is to play it a card later."""
    in_points = search.outcome_in_points(view)

    def result(choice: search.Choice, guess: Guess, *drawn: int) -> float:
        top, left = choice
        return in_points(
            play_out(view, guess, NUMBER[top], {*map(NUMBER.__getitem__, left), *drawn})
        )

    def own_result(guess: Guess) -> float:
        if own:
            return result(own, guess)
        return result(best, Guess(guess.hands, guess.stock[:-1], guess.luck), *guess.stock[-1:])

    return [result(best, guess) - own_result(guess) for guess in guesses]


def _mistake(view: EightsView, move: Move, better: Move, cost: float) -> Mistake:
    return Mistake(Advice(better, explain_instead(view, better, move)), cost)
