"""What the other players probably hold: the evidence on each card, turned into chances."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import prod
from typing import Self

from rules.ai.crazy_eights.evidence import Evidence, Odds
from rules.cards import DECK, Card
from rules.games.crazy_eights import EightsView

BALANCING_ROUNDS = 3


@dataclass(frozen=True)
class Reading:
    """One seat's reading of the table, while the hand goes on."""

    unseen: tuple[Card, ...]  # in the stock or in another hand
    hands: dict[int, list[Odds]]  # for each card of each other seat, the chance of what it is
    known: dict[Card, int] = field(default_factory=dict)  # who holds each card that was given away

    @classmethod
    def of(cls, view: EightsView) -> Self:
        evidence = Evidence(view)
        seen = {*evidence.pile, *view.hand}
        unseen = tuple(card for card in DECK if card not in seen)
        others = {seat: hand for seat, hand in enumerate(evidence.hands) if seat != view.seat}
        known = {card: seat for seat, hand in others.items() for card in hand.known}
        guesses = {seat: hand.guesses for seat, hand in others.items()}
        stock = {card: evidence.stock[card] for card in unseen if card not in known}
        hands = _balanced(guesses, stock, view.stock_size) if stock else guesses
        if known:
            nothing = dict.fromkeys(unseen, 0.0)
            hands = {seat: [nothing | odds for odds in hand] for seat, hand in hands.items()}
            for card, seat in known.items():
                hands[seat].append(nothing | {card: 1.0})
        return cls(unseen, hands, known)

    def chance_of_none(self, seat: int, cards: Iterable[Card]) -> float:
        """The chance that `seat` holds none of these unseen cards."""
        cards = tuple(cards)
        return prod(max(0.0, 1 - sum(map(odds.__getitem__, cards))) for odds in self.hands[seat])


def _balanced(hands: dict[int, list[Odds]], stock: Odds, stock_size: int) -> dict[int, list[Odds]]:
    """Turn weights into chances, given that each unseen card is in exactly one place.

    This is Sinkhorn's scaling: a card that few can hold becomes likelier for those who can.
    """
    scale = dict.fromkeys(stock, 1.0)
    for _ in range(BALANCING_ROUNDS):
        chances = {seat: [_chances(one, scale) for one in hand] for seat, hand in hands.items()}
        held = [odds for hand in chances.values() for odds in hand]
        stock_share = stock_size / sum([stock[card] * weight for card, weight in scale.items()])
        scale = {
            card: weight / (weight * stock[card] * stock_share + sum([odds[card] for odds in held]))
            for card, weight in scale.items()
        }
    return chances


def _chances(guess: Odds, scale: Odds) -> Odds:
    weights = {card: guess[card] * weight for card, weight in scale.items()}
    total = sum(weights.values())
    return {card: weight / total for card, weight in weights.items()}
