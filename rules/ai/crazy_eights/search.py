"""Late in a hand, try each play on many guesses at the hidden cards.

Early on there is too much luck to come for a few hundred playouts to tell plays apart.
"""

from bisect import bisect
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate
from math import sqrt
from operator import add, mul, truediv
from random import Random

from rules.ai.crazy_eights.playout import NUMBER, Guess, play_out
from rules.ai.crazy_eights.reading import Reading
from rules.ai.crazy_eights.stakes import points_per_win, win_chance
from rules.cards import Card, with_item
from rules.games.crazy_eights import EightsView

Choice = tuple[Card, tuple[Card, ...]]  # the card to match and the hand, after a move

LATE_STOCK = 16  # search once the stock holds no more cards than this
LATE_STOCK_CROWDED = 10  # with five or six players, when more is hidden in hands
PLAYOUTS = 500  # for one move; the round that reaches this is the last
GUESSES_PER_ROUND = 8
HOPELESS = 170  # drop a choice that trails by this many points / sqrt(guesses tried)
LUCK_BITS = 96
LEAST_CHANCE = 1e-6  # any card may be anywhere, so that a guess can always be completed


def is_late(view: EightsView) -> bool:
    if view.options.reshuffles:  # the luck never runs low
        return False
    return view.stock_size <= (LATE_STOCK if view.players <= 4 else LATE_STOCK_CROWDED)


def best(view: EightsView, reading: Reading, priors: dict[Choice, float], rng: Random) -> Choice:
    """The choice with the highest sum of its prior and its average result, both in points."""
    guesses, result = guesses_at(view, reading, rng), outcome_in_points(view)
    totals = dict.fromkeys(priors, 0.0)
    tried = playouts = 0
    while True:
        batch = [next(guesses) for _ in range(GUESSES_PER_ROUND)]
        for top, left in totals:
            kept = {NUMBER[card] for card in left}
            ends = [play_out(view, guess, NUMBER[top], kept) for guess in batch]
            totals[top, left] += sum(map(result, ends))
        tried += len(batch)
        playouts += len(batch) * len(totals)
        worth = {choice: priors[choice] + total / tried for choice, total in totals.items()}
        bar = max(worth.values()) - HOPELESS / sqrt(tried)
        totals = {choice: total for choice, total in totals.items() if worth[choice] >= bar}
        if len(totals) == 1 or playouts >= PLAYOUTS:
            return max(worth, key=worth.__getitem__)


def guesses_at(view: EightsView, reading: Reading, rng: Random) -> Iterator[Guess]:
    """Endless deals of the unseen cards that follow the reading. The mover's hand is left empty."""
    assert view.seat is not None
    claims = _claims(view, reading)
    # The stock takes the mover's place while the cards go round.
    sizes = with_item(view.hand_sizes, view.seat, view.stock_size)
    known: list[list[int]] = [[] for _ in sizes]
    for sure, seat in reading.known.items():
        known[seat].append(NUMBER[sure])
    while True:
        places = [list(cards) for cards in known]
        room = [size - len(cards) for size, cards in zip(sizes, known, strict=True)]
        for card, claim in claims:
            place = _pick(list(map(mul, claim, room)), rng)
            places[place].append(card)
            room[place] -= 1
        stock, places[view.seat] = places[view.seat], []
        rng.shuffle(stock)
        yield Guess(list(map(set, places)), stock, rng.getrandbits(LUCK_BITS))


def _pick(weights: list[float], rng: Random) -> int:
    """A place in the list, by weight. Quicker than `rng.choices`."""
    running = list(accumulate(weights))
    return bisect(running, rng.random() * running[-1])


def _claims(view: EightsView, reading: Reading) -> list[tuple[int, list[float]]]:
    """For each card in dealing order, the chance that it fills one free place in each hand."""
    claims = []
    to_come = [0.0] * view.players
    for card in (card for card in reading.unseen if card not in reading.known):
        held = {seat: sum([odds[card] for odds in hand]) for seat, hand in reading.hands.items()}
        in_stock = 1 - sum(held.values())
        chances = [max(LEAST_CHANCE, held.get(seat, in_stock)) for seat in range(view.players)]
        to_come = list(map(add, to_come, chances))
        claims.append((NUMBER[card], list(map(truediv, chances, to_come))))
    return claims[::-1]


def outcome_in_points(view: EightsView) -> Callable[[list[int]], float]:
    """Values the end of a hand by the mover's chance of then winning the game, as points."""
    assert view.seat is not None
    seat, scores, target = view.seat, view.scores, view.options.winning_score
    rate = points_per_win(seat, scores, target)

    @cache
    def after(winner: int, points: int) -> float:
        return rate * win_chance(seat, with_item(scores, winner, scores[winner] + points), target)

    def result(left: list[int]) -> float:
        lowest = min(left)  # a tie in a blocked hand is too rare to be worth sharing out
        return after(left.index(lowest), sum(left) - lowest * len(left))

    return result
