"""Ten cards and their prospects, as the numbers from which Hard foresees how the hand will end."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from rules.ai.gin_rummy import arrays
from rules.ai.gin_rummy.arrays import BITS, VALUES, Bits, Floats, Ints, plane
from rules.ai.gin_rummy.guessing import Guess, Seen, overview


class Moment(IntEnum):
    DISCARDED = 0
    KNOCKED = 1
    DRAWING = 2


class Holdings(NamedTuple):
    """Ten cards that a seat might be left with, in each row."""

    position: Ints  # its row of `Seen`
    hand: Bits
    discard: Bits
    stock: Ints
    moment: Ints


def outlook(held: Holdings, seen: Seen, guess: Guess) -> Floats:
    in_stock = plane(seen.unseen) * (1 - guess.melded - guess.loose)
    left = arrays.loose(held.hand)
    outs = _outs(held, seen)
    columns = [
        *_the_table(held, seen, guess),
        *_deadwood(left, seen.limit[held.position]),
        *_melding_draws(held, left, outs, seen, guess, in_stock),
        *_other_draws(held, left, seen, in_stock),
        *_loose_cards(held, left, outs, guess, in_stock),
    ]
    return np.array(columns, np.float32).T


class _Outs(NamedTuple):
    """Each card that may yet come and would meld, for each holding."""

    row: Ints
    place: Ints  # in the flattened planes
    left: Bits  # the loose cards once it has come


def _outs(held: Holdings, seen: Seen) -> _Outs:
    live = (seen.unseen | seen.theirs)[held.position] & ~held.discard
    row, card = arrays.each(arrays.completing(held.hand) & live)
    after = arrays.loose(held.hand[row] | BITS[card])
    melds = after & BITS[card] == 0
    return _Outs(row[melds], (64 * held.position[row] + card)[melds], after[melds])


def _the_table(held: Holdings, seen: Seen, guess: Guess) -> Iterator[Floats]:
    at = held.position
    yield from (held.moment == moment for moment in Moment)
    yield from overview(seen)[at, 1:].T
    yield held.stock / 10 - 2
    yield from (np.maximum(0, 1 - (held.stock - 2) / reach) for reach in (1, 2, 4, 8, 16))
    yield (guess.loose * VALUES).sum(1)[at] / 15 - 2
    yield guess.melded.sum(1)[at] / 2 - 2
    yield guess.makes.sum(1)[at] / 2 - 2
    row, card = arrays.each(held.discard * (held.moment == Moment.DISCARDED))
    makes, extends = guess.makes[at[row], card], guess.extends[at[row], card]
    value = VALUES[card] / 10
    for amounts in (3 * makes, 3 * makes * value, 3 * extends, 3 * extends * value, value):
        yield np.bincount(row, amounts, len(at))
    yield np.bincount(row, np.maximum(0, 1 - 2 * value), len(at))


def _deadwood(left: Bits, limit: Ints) -> Iterator[Floats]:
    deadwood, cards, top = arrays.count(left), arrays.size(left), arrays.highest(left)
    yield from (deadwood / 20 - 1, deadwood <= limit, top / 5 - 1, cards / 3 - 1)
    yield from (np.maximum(0, 1 - deadwood / reach) for reach in (1, 3, 6, 11, 20, 35))
    yield from (np.maximum(0, 1 - (deadwood - top) / reach) for reach in (5, 10, 20))
    yield from (cards == number for number in range(1, 8))


def _melding_draws(
    held: Holdings, left: Bits, outs: _Outs, seen: Seen, guess: Guess, in_stock: Floats
) -> Iterator[Floats]:
    row, rows = outs.row, len(left)
    after, cards = arrays.count(outs.left) - arrays.highest(outs.left), arrays.size(outs.left)
    is_new = arrays.size(left)[row] - cards > 1
    may_knock = after <= seen.limit[held.position[row]]
    gain = (arrays.count(left)[row] - after) / 15
    drawn = in_stock.take(outs.place) / 2
    wanted = np.minimum(guess.makes.take(outs.place) + guess.extends.take(outs.place), 1)
    offered = guess.loose.take(outs.place)
    for amounts in (is_new, ~is_new, gain, may_knock, after == 0, after <= 3, after <= 6):
        yield np.bincount(row, drawn * amounts, rows)
    for amounts in (cards == 2, cards == 3, cards == 4, after <= 18):
        yield np.bincount(row, drawn * amounts, rows)
    for amounts in (gain, may_knock, after == 0):
        yield np.bincount(row, 3 * drawn * wanted * amounts, rows)
        yield np.bincount(row, 2 * offered * amounts, rows)
    their_lay_offs = plane(arrays.extending(held.hand ^ left))[row, outs.place & 63]
    yield np.bincount(row, offered * their_lay_offs * VALUES[outs.place & 63] / 3, rows)


def _other_draws(held: Holdings, left: Bits, seen: Seen, in_stock: Floats) -> Iterator[Floats]:
    """What a lower card would do, in place of the highest."""
    by_rank = in_stock.reshape(-1, 4, 16).sum(1)[:, :10]
    at_most = np.pad(by_rank.cumsum(1) / by_rank.sum(1, keepdims=True).clip(4), ((0, 0), (1, 0)))
    top, at = arrays.highest(left), held.position
    rest = arrays.count(left) - top
    yield at_most.cumsum(1)[at, np.maximum(top - 1, 0)] / 2
    yield 2 * at_most[at, (seen.limit[at] - rest).clip(0, 9)]
    yield 2 * at_most[at, (5 - rest).clip(0, 9)]


def _loose_cards(
    held: Holdings, left: Bits, outs: _Outs, guess: Guess, in_stock: Floats
) -> Iterator[Floats]:
    rows = len(left)
    row, card = arrays.each(left)
    place, value = 64 * held.position[row] + card, VALUES[card] / 10
    out, freed = arrays.each(left[outs.row] & ~outs.left)
    slot = np.searchsorted(64 * row + card, 64 * outs.row[out] + freed)
    ways = np.bincount(slot, in_stock.take(outs.place)[out], len(row))
    is_alone = np.maximum(0, 1 - 2 * ways)
    in_two_draws = np.add(*arrays.pairs(in_stock)).take(place) / 2
    makes, extends = guess.makes.take(place), guess.extends.take(place)
    traits = (
        is_alone / 2,
        np.minimum(ways, 1) / 2,
        np.minimum(ways, 2) / 4,
        ways / 4,
        in_two_draws * is_alone / 2,
        in_two_draws / 4,
        2 * makes,
        2 * extends,
        3 * (makes + extends) * is_alone,
    )
    for amounts in traits:
        yield np.bincount(row, amounts, rows)
        yield np.bincount(row, amounts * value, rows)
    spots = np.bincount(10 * row + VALUES[card].astype(int) - 1, minlength=10 * rows)
    yield from spots.reshape(rows, 10).T / 2
