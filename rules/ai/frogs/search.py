"""Frogs in the Pond by search: try each card in many deals that fit all that the seat has seen."""

from math import exp, sqrt
from random import Random

from rules.ai.frogs.playout import Position, Thumb
from rules.ai.tricks import BIT, Dealer, Dealt, best_of, bits, distinct
from rules.cards import Card
from rules.games.frogs import CARDS, FrogsView, TrickTaken, value

WORK = 24_000  # how many cards are played in thought for one move


def position(view: FrogsView) -> Position:
    assert view.seat is not None
    cards = [card for card in view.trick if card]
    winner = view.trumps.highest(view.trick, view.led) if cards else view.seat
    pot = sum(value(card, view.options) for card in cards)
    return Position(view.seat, len(cards), bits([view.trick[winner]]), winner, pot, view.scores)


def unseen(view: FrogsView, tricks: list[TrickTaken]) -> list[Card]:
    """The cards that may be in the other hands or the frog pile, going by these tricks."""
    seen = {*view.hand, *view.trick}
    seen.update(card for trick in tricks for card in (*trick.cards, trick.frog))
    return [card for card in CARDS if card not in seen]


def best_card(view: FrogsView, cards: list[Card], hidden: list[Card], rng: Random) -> Card:
    thumb, start, dealer = Thumb(view.options), position(view), Dealer(view, hidden)

    def worth(card: Card, dealt: Dealt) -> float:
        scores = thumb.play_out(start, BIT[card], dealt.hands.copy(), dealt.rest)
        return _chance_to_win(scores, start.turn, thumb.target)

    tries = WORK // sum(view.hand_sizes)
    choices = distinct(view, cards, hidden, lambda card: value(card, view.options))
    return best_of(choices, lambda: dealer.deal(rng), worth, tries)


def _chance_to_win(scores: list[int], seat: int, target: int) -> float:
    """A guess from the scores after a hand: a lead counts for more as the end draws near."""
    top = max(scores)
    if top >= target:
        return float(scores[seat] == top)
    spread = 4 + 2 * sqrt(target - top)
    weights = [exp((score - top) / spread) for score in scores]
    return weights[seat] / sum(weights)
