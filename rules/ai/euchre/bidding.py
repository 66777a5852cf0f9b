"""Euchre's bidding by a count of points. A hand here is a set of the shared `BIT`s."""

from functools import cache, lru_cache

from rules.ai.euchre.playout import ACES, SIDE_SUITS, TRUMPS, packed, places, spare
from rules.ai.tricks import BIT
from rules.cards import Card, Suit
from rules.games.euchre import CARDS
from rules.tricks import partner_of

TO_CALL, TO_GO_ALONE = 54, 82
CAUTION = 12  # what Medium wants beyond those: like most people, it hates to be euchred

_TRUMP_POINTS = (14, 14, 15, 17, 20, 25, 30)  # from the nine to the right bower
_ACE_POINTS, _VOID_POINTS = 10, 4
_HALF = 12  # of the 24 cards
_LOWEST = BIT[min(CARDS)].bit_length() - 1


@cache
def _halves(suit: Suit) -> tuple[list[int], list[int]]:
    """Every set of the twelve lower cards as `packed`, and every set of the twelve higher."""
    halves = [0], [0]
    for at, card in enumerate(sorted(CARDS)):
        half, place = halves[at // _HALF], places(suit)[card]
        half += [cards | place for cards in half]
    return halves


def repacked(hand: int, suit: Suit) -> int:
    """A set of `BIT`s, as `packed` would give it."""
    (lower, higher), cards = _halves(suit), hand >> _LOWEST
    return lower[cards & (1 << _HALF) - 1] | higher[cards >> _HALF]


@lru_cache(maxsize=1 << 7)
def _trump_points(trumps: int) -> int:
    return sum(points for at, points in enumerate(_TRUMP_POINTS) if trumps >> 24 + at & 1)


def points(cards: int) -> int:
    """What some `packed` cards are worth to a maker. A trick is about 20."""
    trumps = cards & TRUMPS
    total = _trump_points(trumps) + _ACE_POINTS * (cards & ACES).bit_count()
    if trumps & trumps - 1:
        for suit in SIDE_SUITS:
            total += 0 if cards & suit else _VOID_POINTS
    return total


@cache
def whole_deck(suit: Suit) -> int:
    return packed(CARDS, suit)


def discarded(cards: int, suit: Suit, upcard: Card) -> int:
    """Which of six `packed` cards the dealer lets go."""
    up = places(suit)[upcard]
    card = spare(cards, whole_deck(suit) ^ cards)
    return card if card != up else (cards ^ up) & -(cards ^ up)


def strength(hand: int, suit: Suit, seat: int, dealer: int, upcard: Card, alone: bool) -> int:
    """The `points` of a call, allowing for who would get the upcard."""
    cards = repacked(hand, suit)
    if suit != upcard.suit or (alone and seat == partner_of(dealer)):
        return points(cards)
    up = places(suit)[upcard]
    if seat == dealer:
        return points((cards | up) ^ discarded(cards | up, suit, upcard))
    if seat == partner_of(dealer):
        return points(cards) + _trump_points(up) // 2
    return points(cards) - (_trump_points(up) - 10)


def callable_suits(upcard: Card, is_first_round: bool) -> list[Suit]:
    return [upcard.suit] if is_first_round else [suit for suit in Suit if suit != upcard.suit]
