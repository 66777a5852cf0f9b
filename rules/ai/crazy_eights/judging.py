"""Whether a move was clearly worse than Hard's, by its weighing and by playing both out."""

from dataclasses import replace
from itertools import islice
from math import log, sqrt
from random import Random
from statistics import fmean, pstdev

from rules.ai.advice import Advice, Mistake
from rules.ai.crazy_eights import hard, search, swaps
from rules.ai.crazy_eights.forecast import drawable
from rules.ai.crazy_eights.playout import NUMBER, Guess, play_out
from rules.ai.crazy_eights.reading import Reading
from rules.ai.crazy_eights.reasons import CallsLast, explain_instead
from rules.cards import Card, Rank
from rules.games.crazy_eights import Call, EightsView, Last, Play, Swap
from rules.view import Move

QUICK_GUESSES, CAREFUL_GUESSES = 32, 600
RESHUFFLE_SLOWS = 3  # a playout is then so much longer, and there are so many fewer

# In points. The last three were read off some hundreds of moves, each played out 600 times.
NEAR_TIE = 4
GOING_OUT = 60
EACH_UNIT_OF_WORTH = 0.25
CARD_MORE = 12  # over the square root of the cards held
FIRST_OPINION_ERROR = 4
FORGOTTEN_CALL = 2 * CARD_MORE


def judge(view: EightsView, move: Move, rng: Random, careful: bool) -> Mistake | None:
    match move:
        case Last():
            return None
        case Swap(seat):
            return _judge_swap(view, seat)
        case Play(card) if _pays_for_forgetting(view, card):
            return Mistake(Advice(Last(), CallsLast()), FORGOTTEN_CALL)
    return None if _is_open_question(view, move) else _judge_choice(view, move, rng, careful)


def _pays_for_forgetting(view: EightsView, card: Card) -> bool:
    """Not if there is nothing to deal, nor if the cards go to someone else with the hand."""
    return Last() in view.legal_moves and drawable(view) > 0 and not swaps.trades(view, card)


def _is_open_question(view: EightsView, move: Move) -> bool:
    """Whether to draw when a seven fits: the cards may be given away, or save a bad swap."""
    if isinstance(move, Play | Call):
        return swaps.is_better_kept(view)
    return any(swaps.trades(view, one.card) for one in view.legal_moves if isinstance(one, Play))


def _judge_swap(view: EightsView, seat: int) -> Mistake | None:
    reading = Reading.of(view)
    burdens, best = swaps.burdens(view, reading), swaps.target(view, reading)
    cost = EACH_UNIT_OF_WORTH * hard.WEIGHTS["swap_gains"] * log(burdens[seat] / burdens[best])
    is_clear = cost >= NEAR_TIE and view.hand_sizes[seat] > view.hand_sizes[best]
    return _mistake(view, Swap(seat), Swap(best), cost) if is_clear else None


def _judge_choice(view: EightsView, move: Move, rng: Random, careful: bool) -> Mistake | None:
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
    drawn = view.owed or 1
    opinion = (
        EACH_UNIT_OF_WORTH * (worth[best] - worth[own])
        if own
        else drawn * CARD_MORE / sqrt(len(view.hand))
    )
    if opinion < NEAR_TIE / 2 and not search.is_late(view):
        return None  # so early, a few playouts could not outweigh that
    count = CAREFUL_GUESSES if careful else QUICK_GUESSES
    count //= RESHUFFLE_SLOWS if view.options.reshuffles else 1
    gains = _gains(view, [*islice(search.guesses_at(view, reading, rng), count)], best, own)
    gain, error = fmean(gains), pstdev(gains) / sqrt(count)
    trust = FIRST_OPINION_ERROR**2 / (FIRST_OPINION_ERROR**2 + error**2)
    cost = trust * gain + (1 - trust) * opinion
    is_clear = cost >= NEAR_TIE and (gain > 2 * error or not careful)
    return _mistake(view, move, better, cost) if is_clear else None


def _gains(
    view: EightsView, guesses: list[Guess], best: search.Choice, own: search.Choice | None
) -> list[float]:
    """By how much `best` does better on each guess. To hold back is to play it after the draw."""
    in_points = search.outcome_in_points(view)
    drawn, after_draw = view.owed or 1, replace(view, owed=0)

    def result(at: EightsView, choice: search.Choice, guess: Guess, *more: int) -> float:
        top, left = choice
        return in_points(play_out(at, guess, NUMBER[top], {*map(NUMBER.__getitem__, left), *more}))

    def own_result(guess: Guess) -> float:
        if own:
            return result(view, own, guess)
        rest = Guess(guess.hands, guess.stock[:-drawn], guess.luck)
        return result(after_draw, best, rest, *guess.stock[-drawn:])

    return [result(view, best, guess) - own_result(guess) for guess in guesses]


def _mistake(view: EightsView, move: Move, better: Move, cost: float) -> Mistake:
    return Mistake(Advice(better, explain_instead(view, better, move)), cost)
