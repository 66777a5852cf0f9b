"""Gradient descent for the networks of `rules.ai.tricks.net`."""

import numpy as np

from rules.ai.tricks import net
from rules.ai.tricks.net import Sight


class Learner:
    """A network's weights, as it learns. Its size is fixed by the first thing that it sees."""

    def __init__(self, width, outputs, luck):
        self.width, self.outputs, self.luck = width, outputs, luck
        self.weights, self.steps = {}, 0

    def run(self, seen):
        if not self.weights:
            self._begin(seen)
        return net.run(self.weights, seen)

    def descend(self, seen, layers, slope, rate):
        """One step down `slope`, which is the loss's against each of the scores."""
        self.steps += 1
        size = rate * min(1, self.steps / 200)
        for name, gradient in gradients(self.weights, seen, layers, slope).items():
            self.momentum[name] += 0.1 * (gradient - self.momentum[name])
            self.weights[name] -= size * _evened(self.momentum[name])

    def _begin(self, seen):
        wide = self.width
        shapes = {
            "suit_bits": (8 * seen.suits.shape[-1], wide, 1),
            "table_bits": (8 * seen.table.shape[-1], wide, 0.5),
            "card_bits": (8 * seen.cards.shape[-1], wide, 1),
            "hand": (wide, wide, 0.4),
            "table": (wide, wide, 0.7),
            "own_suits": (wide, wide, 0.7),
            "cards": (wide, wide // 2, 1.4),
            "last": (wide // 2, self.outputs, 0.1),
        }
        for name, (rows, columns, gain) in shapes.items():
            drawn = self.luck.normal(0, gain / rows**0.5, (rows, columns))
            self.weights[name] = drawn.astype(np.float32)
        self.momentum = {name: np.zeros_like(one) for name, one in self.weights.items()}


def _evened(step):
    """Muon: the same directions, each about as long. It learned faster here than Adam."""
    step = step / (np.linalg.norm(step) + np.float32(1e-12))
    for _ in range(5):  # Newton-Schulz, with Keller Jordan's constants
        square = step.T @ step
        step = 3.4445 * step + step @ (2.0315 * square @ square - 4.775 * square)
    return 0.25 * max(step.shape) ** 0.5 * step


def gradients(weights, seen, layers, slope):
    slope = slope.astype(np.float32)
    last = (slope @ weights["last"].T) * (layers.last > 0)
    cards = (last @ weights["cards"].T) * (layers.cards > 0)
    by_suit = _summed(cards, seen.suit, len(layers.suits))
    by_deal = by_suit.reshape(4, len(layers.table), -1).sum(axis=0)
    table = (by_deal @ weights["table"].T) * (layers.table > 0)
    suits = by_suit @ weights["own_suits"].T
    suits.reshape(4, len(table), -1)[:] += table @ weights["hand"].T
    suits *= layers.suits > 0
    return {
        "last": layers.last.T @ slope,
        "cards": layers.cards.T @ last,
        "card_bits": layers.card_bits.T @ cards,
        "own_suits": layers.own_suits.T @ cards,
        "table": layers.table.T @ by_deal,
        "hand": layers.hand.T @ table,
        "table_bits": layers.table_bits.T @ table,
        "suit_bits": layers.suit_bits.T @ suits,
    }


def _summed(rows, groups, count):
    """Rows added up by group. Those of a group lie together, and `np.add.at` is far slower."""
    totals = np.zeros((count, rows.shape[1]), np.float32)
    at = np.flatnonzero(np.diff(groups, prepend=-1))
    sizes = np.diff(at, append=len(groups))
    totals[groups[at]] = rows.take(at, axis=0)
    for more in range(1, sizes.max()):
        at, sizes = at[sizes > more], sizes[sizes > more]
        totals[groups[at]] += rows.take(at + more, axis=0)
    return totals


def chances(seen, scores):
    """A softmax over the cards of each deal."""
    first = np.flatnonzero(np.diff(seen.deal, prepend=-1))
    weights = np.exp(scores - np.maximum.reduceat(scores, first)[seen.deal])
    return weights / np.bincount(seen.deal, weights)[seen.deal]


def joined(sights):
    starts = np.cumsum([0, *(len(seen.table) for seen in sights)])
    return Sight(
        np.concatenate([seen.suits for seen in sights], axis=1),
        np.concatenate([seen.table for seen in sights]),
        np.concatenate([seen.cards for seen in sights]),
        np.concatenate([seen.deal + start for seen, start in zip(sights, starts, strict=False)]),
        np.concatenate([seen.place for seen in sights]),
    )


def portions(seen, size, luck):
    """All the deals in random portions: the sight of each, and which deals and cards it has."""
    counts = np.bincount(seen.deal)
    ends = counts.cumsum()
    for deals in np.array_split(luck.permutation(len(counts)), -(-len(counts) // size)):
        deal = np.repeat(np.arange(len(deals)), counts[deals])
        cards = np.arange(len(deal)) + (ends[deals] - counts[deals].cumsum())[deal]
        suits, table = seen.suits.take(deals, 1), seen.table.take(deals, 0)
        yield Sight(suits, table, seen.cards.take(cards, 0), deal, seen.place[cards]), deals, cards
