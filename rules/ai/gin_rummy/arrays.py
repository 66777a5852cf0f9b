"""What `rules.melds` works out for one hand, for an array of hands at once.

Cards are its bits. A plane has a number for each of those 64 bits, of which 52 are cards.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from rules import melds
from rules.ai.gin_rummy.reading import EVERY_CARD

Bits = NDArray[Any]  # unsigned, of 64 bits
Ints = NDArray[Any]
Flags = NDArray[Any]
Floats = NDArray[Any]

BITS = 1 << np.arange(64, dtype=np.uint64)
PLACES = np.tile([*range(1, 14), 0, 0, 0], 4)
VALUES = np.minimum(PLACES, 10).astype(np.float32)

_ACES, _EVERY_CARD = np.uint64(melds.ACES), np.uint64(EVERY_CARD)
_IN_SUIT = (np.arange(1 << 13)[:, None] >> np.arange(13) & 1).astype(np.int8)
_COUNTS = (_IN_SUIT * np.minimum(PLACES[:13], 10)).sum(1, dtype=np.int16)
_SIZES = _IN_SUIT.sum(1, dtype=np.int16)
_HIGHEST = (_IN_SUIT * np.minimum(PLACES[:13], 10)).max(1).astype(np.int16)


def as_bits(cards: Any) -> Bits:
    return np.array(cards, dtype=np.uint64)


def plane(cards: Bits) -> Flags:
    as_bytes = np.ascontiguousarray(cards, dtype="<u8").view(np.uint8)
    return np.unpackbits(as_bytes, bitorder="little").view(bool).reshape(-1, 64)


def each(cards: Bits) -> tuple[Ints, Ints]:
    """Every card of every row, as the row and the number of its bit."""
    found = np.flatnonzero(plane(cards))
    return found >> 6, found & 63


def count(cards: Bits) -> Ints:
    return _by_suit(_COUNTS, cards)


def size(cards: Bits) -> Ints:
    return _by_suit(_SIZES, cards)


def highest(cards: Bits) -> Ints:
    """The value of the highest card, or 0."""
    found: Ints = _HIGHEST.take(_ranks(cards).astype(np.intp))
    return found


def loose(hands: Bits, may_be_sets: Bits | None = None) -> Bits:
    """The cards that the best melds leave out."""
    if may_be_sets is None:
        may_be_sets = hands
    left, sets = hands & ~_in_runs(hands), _in_sets(hands) & may_be_sets
    best, contested = left & ~sets, sets & ~left
    if (rows := np.flatnonzero(contested)).size:
        # A card is wanted by a run and by a set. Try each way to settle one such rank.
        hand, cards = hands[rows], contested[rows]
        rank = _ranks(cards & ~cards + 1) * _ACES
        whole = hand & rank
        spare = np.where(whole == rank, whole, 0)
        threes = [whole ^ spare & np.uint64(0xFFFF << at) for at in (0, 16, 32, 48)]
        rests = np.concatenate([hand, hand ^ whole, *(hand ^ three for three in threes)])
        ways = loose(rests, np.tile(may_be_sets[rows] & ~rank, 6))
        least = count(ways).reshape(6, -1).argmin(0)
        best[rows] = ways.reshape(6, -1)[least, np.arange(rows.size)]
    return best


def completing(cards: Bits) -> Bits:
    """Every card that makes a set or a run with two of these."""
    above, below = cards << 1, cards >> 1
    runs = above & cards << 2 | below & cards >> 2 | above & below
    a, b, c, d = _suits(cards)
    found: Bits = (runs | ((a | b) & (c | d) | a & b | c & d) * _ACES) & _EVERY_CARD & ~cards
    return found


def extending(melded: Bits) -> Bits:
    """Every card that adds to one of these melds."""
    runs = _in_runs(melded)
    sets = _ranks(_in_sets(melded)) * _ACES
    found: Bits = (runs << 1 | runs >> 1 | sets) & _EVERY_CARD & ~melded
    return found


def pairs(chances: Floats) -> tuple[Floats, Floats]:
    """For each card of a plane of chances: how many pairs would make it a run, and a set."""
    row = np.pad(chances, ((0, 0), (2, 2)))
    below, above = row[:, 1:-3], row[:, 3:-1]
    runs = row[:, :-4] * below + below * above + above * row[:, 4:]
    suits = chances.reshape(-1, 4, 16)
    others, squares = suits.sum(1, keepdims=True) - suits, suits * suits
    sets = (others * others - squares.sum(1, keepdims=True) + squares) / 2
    return runs, sets.reshape(-1, 64)


def _by_suit(table: Ints, cards: Bits) -> Ints:
    found = table.take(np.ascontiguousarray(cards).view(np.uint16))
    total: Ints = found[::4] + found[1::4] + found[2::4] + found[3::4]
    return total


def _suits(cards: Bits) -> tuple[Bits, Bits, Bits, Bits]:
    return cards & 0xFFFF, cards >> 16 & 0xFFFF, cards >> 32 & 0xFFFF, cards >> 48


def _ranks(cards: Bits) -> Bits:
    a, b, c, d = _suits(cards)
    return a | b | c | d


def _in_runs(cards: Bits) -> Bits:
    starts = cards & cards >> 1 & cards >> 2
    found: Bits = starts | starts << 1 | starts << 2
    return found


def _in_sets(cards: Bits) -> Bits:
    a, b, c, d = _suits(cards)
    found: Bits = cards & (a & b & (c | d) | c & d & (a | b)) * _ACES
    return found
