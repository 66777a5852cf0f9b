"""What the AI players of games of tricks share. Hard is in `search`; this serves the rest.

For rules of thumb and reasons, a set of cards is an int with one bit for each, in order of rank. So
of two cards in one suit the greater number wins, bowers apart, and `cards & -cards` is the lowest.
"""

from collections.abc import Iterable

from rules.cards import DECK, Card, Suit
from rules.tricks import SEATS, TrickView

BIT = {card: 1 << place for place, card in enumerate(sorted(DECK))}
CARD = {bit: card for card, bit in BIT.items()}


def bits(cards: Iterable[Card | None]) -> int:
    return sum(BIT[card] for card in cards if card)


SUITS = {suit: bits(card for card in DECK if card.suit == suit) for suit in Suit}
SUIT_OF = {bit: SUITS[card.suit] for bit, card in CARD.items()}


def unseen(view: TrickView, deck: Iterable[Card] = DECK) -> list[Card]:
    """The cards that this seat neither holds nor has seen played."""
    seen = {*view.hand, *(play.card for trick in view.plays for play in trick)}
    return [card for card in deck if card not in seen]


def voids(view: TrickView) -> list[set[Suit]]:
    """The suits that each seat has failed to follow."""
    lacks: list[set[Suit]] = [set() for _ in range(SEATS)]
    for first, *others in filter(None, view.plays):
        led = view.trumps.suit_of(first.card)
        for play in others:
            if view.trumps.suit_of(play.card) != led:
                lacks[play.seat].add(led)
    return lacks
