"""Hearts by search: try each card in many deals that fit all that the seat has seen."""

from math import exp, sqrt
from random import Random
from typing import NamedTuple

from rules.ai.hearts import thumb
from rules.ai.hearts.playout import NOBODY, Position
from rules.ai.tricks import BIT, CARD, Dealer, Dealt, best_of, bits, distinct, unseen
from rules.cards import Card
from rules.games.hearts import MOON, HeartsView, value

WORK = 18_000  # how many cards are played in thought for one move
MOST_LOSERS = 4  # in a hand for which a moon is worth thinking about


class Plan(NamedTuple):
    card: Card
    shoots: bool  # whether the rest of the hand is played for a moon


def best_plan(view: HeartsView, rng: Random) -> Plan:
    start, hidden = Position.of(view), unseen(view)
    seat, target = start.turn, view.options.losing_score
    dealer = Dealer(view, hidden, {view.way.receiver(seat): bits(view.passed) & bits(hidden)})

    def worth(plan: Plan, dealt: Dealt) -> float:
        shooter = seat if plan.shoots else NOBODY
        points = start.copy().play_out(BIT[plan.card], dealt.hands.copy(), shooter)
        scores = [old + new for old, new in zip(view.scores, points, strict=True)]
        # A little for the points themselves, so that a game that is won or lost is still played.
        return _chance_to_win(scores, seat, target) - 0.05 * points[seat] / MOON

    tries = WORK // sum(view.hand_sizes)
    return best_of(_plans(view, start, hidden), lambda: dealer.deal(rng), worth, tries)


def _plans(view: HeartsView, start: Position, hidden: list[Card]) -> list[Plan]:
    """The card of the rules of thumb comes first, to be played where nothing is better."""
    hand, out = bits(view.hand), bits(hidden)
    usual = CARD[start.card(hand, out, NOBODY, start.suspect)]
    cards = distinct(view, [usual, *view.playable], hidden, lambda one: value([one], view.options))
    is_strong = start.may_shoot and thumb.losers(hand, out).bit_count() <= MOST_LOSERS
    return [Plan(card, shoots) for shoots in (False, True)[: 1 + is_strong] for card in cards]


def _chance_to_win(scores: list[int], seat: int, target: int) -> float:
    """A guess from the scores after a hand: a lead counts for more as the end draws near."""
    least, most = min(scores), max(scores)
    if most >= target:
        return (scores[seat] == least) / scores.count(least)
    spread = 5 + 1.5 * sqrt(target - most)
    weights = [exp((least - score) / spread) for score in scores]
    return weights[seat] / sum(weights)
