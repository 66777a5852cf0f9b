"""Sets of cards as arrays of 64-bit masks, and facts about them as bits for a network.

Each suit has 16 bits, from the two up. A card's *place* is the number of its bit, and Euchre's
bowers have the two places above the ace of trumps. An array's last axis is always the deals.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rules.cards import Card, Rank, Suit
from rules.tricks import NO_TRUMPS, Trumps

Ints = NDArray[np.int64]
Floats = NDArray[np.floating[Any]]
Bytes = NDArray[np.uint8]
Fact = tuple[Any, int]  # a number for each deal, or one for all, and how many bits it has

LANE, ONE_SUIT = 16, 0x7FFF
NOTHING = 15  # a place that no card has, for a seat with nothing to do
FOUR = np.arange(4, dtype=np.int64)[:, None]  # each suit, or each seat, against every deal
BIT = np.int64(1) << np.arange(64, dtype=np.int64)
SUIT_AT = ONE_SUIT << (np.arange(64, dtype=np.int64) & ~(LANE - 1))
BELOW = SUIT_AT & BIT - 1
ABOVE = SUIT_AT & ~BELOW & ~BIT
COUNT = np.array([cards.bit_count() for cards in range(ONE_SUIT + 1)], np.int64)

_SHIFTS = FOUR * LANE
_SUITS = {suit: at for at, suit in enumerate(Suit)}


def first_place(suit: Suit) -> int:
    return LANE * _SUITS[suit]


def place(card: Card, trumps: Trumps = NO_TRUMPS) -> int:
    return first_place(trumps.suit_of(card)) + trumps.rank_of(card) - Rank.TWO


def mask(cards: Iterable[Card], trumps: Trumps = NO_TRUMPS) -> int:
    return sum(1 << place(card, trumps) for card in cards)


def one_deal(*numbers: int) -> Ints:
    """A number for the only deal of a batch, or a row of that for each of several."""
    return np.array(numbers if len(numbers) == 1 else [[one] for one in numbers], np.int64)


def by_suit(cards: Ints) -> Ints:
    return cards >> _SHIFTS & ONE_SUIT


def each(masks: Ints) -> tuple[Ints, Ints]:
    """The deal and the place of every bit that is set, in order."""
    bits = np.unpackbits(np.ascontiguousarray(masks, "<i8").view(np.uint8), bitorder="little")
    found = np.flatnonzero(bits.view(np.bool_))
    return found >> 6, found & 63


def of_seat(by_seat: NDArray[Any], seat: Ints) -> NDArray[Any]:
    return by_seat[seat, np.arange(by_seat.shape[-1])]


def seen_from(seats: Ints, seat: Ints) -> Ints:
    """A bit for each of four seats, turned so that the lowest is for `seat`."""
    return seats * 0b10001 >> seat & 0b1111


def squeezed(cards: Ints, among: Ints) -> Ints:
    """Some cards of a suit, with the gaps closed that lie between those they are `among`."""
    table, low = _squeezed_bytes(), among & 0xFF
    upper = table[among & 0xFF00 | cards >> 8]
    return table[low << 8 | cards & 0xFF] | upper << COUNT[low]


@cache
def _squeezed_bytes() -> Ints:
    both = np.arange(1 << 16, dtype=np.int64)
    among, cards = both >> 8, both & both >> 8
    return np.sum([(cards >> at & 1) << COUNT[among & (1 << at) - 1] for at in range(8)], axis=0)


def tally(number: Any, most: int) -> Fact:
    """A bit for each one counted, from which a network learns sooner than from binary."""
    return _tallies(most).take(number, mode="clip"), most


@cache
def _tallies(most: int) -> Ints:
    return BIT[: most + 1] - 1


def packed(shape: tuple[int, ...], facts: Iterable[Fact]) -> Bytes:
    """The facts side by side, after a bit that is always set."""
    words, used = [np.ones(shape, "<i8")], 1
    for value, width in facts:
        if used + width > 64:
            words.append(np.zeros(shape, "<i8"))
            used = 0
        words[-1] |= value * BIT[used]
        used += width
    size = 8 * (len(words) - 1) + -(-used // 8)
    return np.stack(words, axis=-1).view(np.uint8)[..., :size]
