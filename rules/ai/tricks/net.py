"""A small neural network that scores cards, and the weights that self-play found for each game.

All four suits go through the same first layer and all cards through the same last ones, so what
is learned of one holds for the rest.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.ai.tricks.masks import Bytes, Floats, Ints

Weights = Mapping[str, Floats]


class Sight(NamedTuple):
    """What a network is shown of many deals: each suit, the table, and some cards to score."""

    suits: Bytes  # by suit, then by deal
    table: Bytes
    cards: Bytes
    deal: Ints  # of each card, in order
    place: Ints

    @property
    def suit(self) -> Ints:
        """Of each card, in `suits` laid end to end."""
        return (self.place >> 4) * len(self.table) + self.deal

    def part(self, is_wanted: NDArray[np.bool_]) -> "Sight":
        deals, cards = np.flatnonzero(is_wanted), np.flatnonzero(is_wanted[self.deal])
        suits, table = self.suits.take(deals, 1), self.table.take(deals, 0)
        deal = (is_wanted.cumsum() - 1)[self.deal[cards]]
        return Sight(suits, table, self.cards.take(cards, 0), deal, self.place[cards])


class Layers(NamedTuple):
    """All that a network works out on its way to the `scores`. Training needs the rest."""

    suit_bits: Floats
    table_bits: Floats
    card_bits: Floats
    suits: Floats
    hand: Floats
    table: Floats
    own_suits: Floats
    cards: Floats
    last: Floats
    scores: Floats


def run(weights: Weights, sight: Sight) -> Layers:
    suit_bits, table_bits, card_bits = map(_unpacked, (sight.suits, sight.table, sight.cards))
    suits = _positive(suit_bits @ weights["suit_bits"])
    hand = suits.reshape(4, len(table_bits), -1).sum(axis=0)
    table = _positive(hand @ weights["hand"] + table_bits @ weights["table_bits"])
    own_suits = suits.take(sight.suit, axis=0)
    cards = (table @ weights["table"]).take(sight.deal, axis=0)
    cards += card_bits @ weights["card_bits"]
    cards += own_suits @ weights["own_suits"]
    last = _positive(_positive(cards) @ weights["cards"])
    scores = last @ weights["last"]
    return Layers(
        suit_bits, table_bits, card_bits, suits, hand, table, own_suits, cards, last, scores
    )


@cache
def learned(game: str) -> dict[str, dict[str, Floats]]:
    """A game's networks by name. `python -m tests.training.tricks` makes them."""
    nets: dict[str, dict[str, Floats]] = {}
    with (files(__package__) / "learned" / f"{game}.npz").open("rb") as file:
        for name, weights in np.load(file).items():
            net, layer = name.split(".")
            nets.setdefault(net, {})[layer] = weights.astype(np.float32)
    return nets


def _unpacked(facts: Bytes) -> Floats:
    return np.unpackbits(facts).reshape(-1, 8 * facts.shape[-1]).astype(np.float32)


def _positive(values: Floats) -> Floats:
    # Against a plain 0, NumPy takes three times as long.
    return np.maximum(values, np.zeros_like(values), out=values)
