"""The 52 playing cards."""

from collections.abc import Iterable, Sequence
from enum import IntEnum, StrEnum
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    def __str__(self) -> str:
        return str(self.value) if self <= Rank.TEN else self.name[0]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


class Card(NamedTuple):
    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return f"{self.rank}{self.suit}"

    def __repr__(self) -> str:
        return str(self)

    @staticmethod
    def parse(notation: str) -> "Card":
        """The card written as rank then suit, such as `10H`."""
        try:
            return _BY_NOTATION[notation.upper()]
        except KeyError:
            raise ValueError(f"{notation!r} is not a card; write one like 2C, 10H or QS") from None


# Every shuffle starts from this order, so it is part of every saved game.
DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)

_BY_NOTATION = {str(card): card for card in DECK}
_ALTERNATING_COLOURS = {Suit.CLUBS: 0, Suit.DIAMONDS: 1, Suit.SPADES: 2, Suit.HEARTS: 3}


def by_suit(cards: Iterable[Card]) -> tuple[Card, ...]:
    """The cards as a player would hold them: in suits, black and red by turns."""
    return tuple(sorted(cards, key=lambda card: (_ALTERNATING_COLOURS[card.suit], card.rank)))


def deal_round(cards: Sequence[T], players: int, dealer: int) -> tuple[tuple[T, ...], ...]:
    """Each seat's share when all of `cards` go round one at a time, from the dealer's left."""
    return tuple(tuple(cards[(seat - dealer - 1) % players :: players]) for seat in range(players))


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of `items` with one replaced, such as one seat's hand or score."""
    return (*items[:index], item, *items[index + 1 :])


def without(cards: tuple[T, ...], card: T) -> tuple[T, ...]:
    """A copy of `cards` with one `card` taken out."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
