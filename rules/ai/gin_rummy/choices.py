"""The ways to end a turn, and the chances of each score after them, for many positions at once."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from rules.ai.gin_rummy import arrays
from rules.ai.gin_rummy.arrays import BITS, Bits, Flags, Floats, Ints
from rules.ai.gin_rummy.guessing import Seen
from rules.ai.gin_rummy.outlook import Holdings, Moment
from rules.ai.gin_rummy.stakes import SCORES
from rules.games.gin_rummy import LAST_CARDS


class Choices(NamedTuple):
    turn: Ints  # the row of the eleven cards that it is a choice for
    held: Holdings
    deadwood: Ints
    is_sound: Flags  # whether Hard would consider it


def choices(seen: Seen, position: Ints, hands: Bits, taken: Bits, stock: Ints) -> Choices:
    """Each discard and knock that these hands of eleven cards allow. `taken` is 0 after a draw."""
    turn, card = arrays.each(hands & ~taken)
    discard, at = BITS[card], position[turn]
    left = arrays.loose(hands[turn] ^ discard)
    deadwood = arrays.count(left)

    def narrowed(allowed: Flags, wanted: Flags) -> Flags:
        """Those that are also wanted, in each turn that has any."""
        both = allowed & wanted
        return np.where(np.bincount(turn, both, len(hands))[turn] > 0, both, allowed)

    before = np.where(taken, arrays.count(arrays.loose(hands ^ taken)), np.inf)
    is_sound = narrowed(np.ones(len(turn), bool), deadwood < before[turn])
    is_sound = narrowed(is_sound, arrays.size(left) <= arrays.size(arrays.loose(hands))[turn])
    is_sound = narrowed(is_sound, arrays.completing(seen.theirs)[at] & discard == 0)
    has_gin = np.bincount(turn, deadwood == 0, len(hands))[turn] > 0
    knocks = np.flatnonzero(deadwood <= seen.limit[at])
    rows = np.concatenate([np.arange(len(turn)), knocks])
    moment = np.repeat([Moment.DISCARDED, Moment.KNOCKED], [len(turn), len(knocks)])
    is_sound = np.concatenate([is_sound & ~has_gin, (~has_gin | (deadwood == 0))[knocks]])
    turn, discard = turn[rows], discard[rows]
    held = Holdings(at[rows], hands[turn] ^ discard, discard, stock[turn], moment)
    return Choices(turn, held, deadwood[rows], is_sound)


def only(found: Choices, rows: Flags | Ints) -> Choices:
    held = Holdings(*(column[rows] for column in found.held))
    return Choices(found.turn[rows], held, found.deadwood[rows], found.is_sound[rows])


def chances(held: Holdings, outlooks: Floats, network: Callable[[Floats], Floats]) -> Floats:
    """Of each of `SCORES`, for each holding."""
    found = softmax(network(outlooks))
    found[(held.stock <= LAST_CARDS) & (held.moment == Moment.DISCARDED)] = SCORES == 0
    return found


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(1, keepdims=True))
    shares: Floats = odds / odds.sum(1, keepdims=True)
    return shares


def best_of_each(turn: Ints, worths: Floats) -> Ints:
    """The row of the best choice in each turn that has one, in the order of the turns."""
    order = np.lexsort((-worths, turn))
    best: Ints = order[np.flatnonzero(np.diff(turn[order], prepend=-1))]
    return best
