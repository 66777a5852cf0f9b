"""Deals of the unseen cards that fit the bids, passes and plays so far."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from rules.ai.tricks import net, sight
from rules.ai.tricks.batch import Batch
from rules.ai.tricks.masks import BIT, FOUR, Floats, Ints

OPEN_MIND = 0.04  # added to every chance that the rules leave open, since people surprise us


def likely_hands(
    now: Batch, sizes: Sequence[int], weights: net.Weights, count: int, luck: Generator
) -> Ints:
    """Everyone's hands, in up to `count` deals. The few that leave a card no room are dropped."""
    [seat], seen = now.turn, sight.of_unseen(now)
    # The viewer holds none of these cards, so its row is for those that are in no hand.
    room = np.array(sizes)
    room[seat] += len(seen.place) - room.sum()
    chances = _chances(now, seen, weights, room)
    order = np.lexsort((-chances.max(axis=0), (chances > 0).sum(axis=0)))  # the fussiest first
    chances = chances[:, order]
    # A seat gets a card more readily, the more room it has beyond what the rest will need.
    shares = chances / (chances[:, ::-1].cumsum(axis=1)[:, ::-1] + 1e-12)
    left, hands = room[:, None].repeat(count, axis=1), np.zeros((4, count), np.int64)
    for bit, share, draw in zip(
        BIT[seen.place[order]], shares.T, luck.random((len(order), count)), strict=True
    ):
        odds = (share[:, None] * left).cumsum(axis=0)
        gets = (odds <= draw * odds[-1]).sum(axis=0) == FOUR
        left -= gets
        hands |= gets * bit
    hands[seat] = now.hands[seat]
    return hands[:, ~left.any(axis=0)]


def _chances(now: Batch, seen: net.Sight, weights: net.Weights, room: Ints) -> Floats:
    """That each seat holds each card, scaled so that every hand comes to its size."""
    scores = np.roll(net.run(weights, seen).scores.T, now.turn[0], axis=0)
    chances: Floats = np.exp(scores - scores.max(axis=0))
    is_void = (now.lacks()[seen.place >> 4, 0] >> FOUR & 1 == 1) & (now.turn != FOUR)
    is_known = now.known() >> seen.place & 1 == 1
    is_open = np.where(is_known.any(axis=0), is_known, ~is_void & (room[:, None] > 0))
    chances = (chances / chances.sum(axis=0) + OPEN_MIND) * is_open
    for _ in range(8):
        chances *= room[:, None] / (chances.sum(axis=1, keepdims=True) + 1e-12)
        chances /= chances.sum(axis=0) + 1e-12
    return chances
