"""Hard's guess at the other hand, from what that player has taken, thrown and left lying."""

from collections.abc import Callable
from typing import NamedTuple, Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from rules.ai.gin_rummy import arrays
from rules.ai.gin_rummy.arrays import PLACES, VALUES, Bits, Floats, Ints, plane
from rules.ai.gin_rummy.reading import Reading
from rules.games.gin_rummy import GinView

LATELY = 3  # how many of their discards are known in order
_REACH = 3  # in ranks, of the cards that bear on a card


class Seen(NamedTuple):
    """What is known of the table, with a row for each position."""

    unseen: Bits
    theirs: Bits
    thrown: Bits
    lately: Bits  # a column for each discard, the latest first
    declined: Bits
    stock: Ints
    limit: Ints

    @classmethod
    def of(cls, view: GinView, reading: Reading) -> Self:
        lately = (*reading.thrown, *[0] * LATELY)[:LATELY]
        cards = reading.unseen, reading.theirs, sum({*reading.thrown}), lately, reading.declined
        unseen, theirs, thrown, in_order, declined = (arrays.as_bits([one]) for one in cards)
        stock, limit = np.array([view.stock_size]), np.array([view.limit])
        return cls(unseen, theirs, thrown, in_order, declined, stock, limit)


class Guess(NamedTuple):
    """Planes of chances."""

    melded: Floats  # that they hold the card in a meld
    loose: Floats  # that they hold it in none
    makes: Floats  # that it would make them a new meld
    extends: Floats  # that it would add to a meld of theirs


def guess(seen: Seen, network: Callable[[Floats], Floats]) -> Guess:
    logits = network(clues(seen)).reshape(-1, 4, 13, len(Guess._fields))
    planes = np.zeros((len(Guess._fields), len(logits), 4, 16), np.float32)
    planes[..., :13] = 0.5 + 0.5 * np.tanh(logits.transpose(3, 0, 1, 2) / 2)
    melded, loose, makes, extends = planes.reshape(len(planes), -1, 64)
    unseen, theirs = plane(seen.unseen), plane(seen.theirs)
    held = melded + loose + 1e-6
    scale = np.where(theirs, 1 / held, unseen / np.maximum(held, 1))
    return Guess(melded * scale, loose * scale, makes, extends)


def clues(seen: Seen) -> Floats:
    """A row for each card of each position: what is known near that card, and of the whole."""
    unseen, theirs = plane(seen.unseen), plane(seen.theirs)
    runs, sets = arrays.pairs(unseen + np.float32(3) * theirs)
    for_a_set = theirs * sets / (runs + sets + 1e-6)
    thrown, declined = plane(seen.thrown), plane(seen.declined & ~seen.theirs)
    fresh = plane(seen.lately[:, 0] | seen.lately[:, 1])
    own_suit = unseen, for_a_set, theirs - for_a_set, thrown, declined, fresh
    any_suit = unseen * np.float32(0.5), for_a_set, thrown | declined
    kinds = len(own_suit) + len(any_suit)
    near = np.zeros((len(unseen), 4, 13 + 2 * _REACH, kinds), np.float32)
    for kind, cards in enumerate((*own_suit, *any_suit)):
        suits = cards.reshape(-1, 4, 16)[..., :13]
        is_summed = kind >= len(own_suit)
        near[:, :, _REACH:-_REACH, kind] = suits.sum(1, keepdims=True) if is_summed else suits
    width = kinds * (2 * _REACH + 1)
    windows = sliding_window_view(near.reshape(len(near), 4, -1), width, axis=2)[:, :, ::kinds]
    ranks = np.stack([VALUES / 5 - 1, PLACES == 1, PLACES == 2, PLACES == 12, PLACES == 13], 1)
    parts = windows, ranks[:13].astype(np.float32), overview(seen)[:, None, None]
    shape = windows.shape[:3]
    rows = np.concatenate([np.broadcast_to(one, (*shape, one.shape[-1])) for one in parts], 3)
    return rows.reshape(-1, rows.shape[-1])


def overview(seen: Seen) -> Floats:
    """How far the hand has gone, and the other player with it."""
    columns = (
        seen.stock / 10 - 2,
        seen.limit / 5 - 2,
        arrays.size(seen.theirs) / 2,
        arrays.count(seen.theirs) / 15,
        arrays.count(seen.thrown) / 30 - 1,
        arrays.size(seen.thrown) / 4 - 1,
        *(arrays.count(card) / 5 - 1 for card in seen.lately.T),
    )
    return np.stack(columns, 1, dtype=np.float32)
