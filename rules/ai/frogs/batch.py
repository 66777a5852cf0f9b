"""Frogs in the Pond, many deals at a time."""

from dataclasses import dataclass, field, replace
from functools import cache
from typing import Self

import numpy as np
from numpy.random import Generator

from rules.ai.tricks.batch import Batch, chances, leads, zero
from rules.ai.tricks.masks import (
    BIT,
    FOUR,
    Fact,
    Floats,
    Ints,
    each,
    mask,
    of_seat,
    one_deal,
    place,
    tally,
)
from rules.games.frogs import CARDS, HAND_SIZE, POINTS, FrogsOptions, FrogsView, TrickTaken, value
from rules.tricks import SEATS

_SCORING = mask(card for card in CARDS if card.rank in POINTS)
# The steps in which a network is told of the points in a trick, and of those that a seat needs.
_POTS = np.array([0, 1, 3, 5, 8, 10, 13, 16, 20])
_NEEDS = np.array([4, 8, 12, 17, 23, 30, 40, 50, 65, 80])


@dataclass(kw_only=True)
class FrogsBatch(Batch):
    GAME = "frogs"
    TRICKS = HAND_SIZE
    NEAR_TIE = 1.5

    options: FrogsOptions
    frogs: Ints  # places, from the top down
    pot: Ints = field(default_factory=zero)

    @classmethod
    def start(cls, view: FrogsView) -> Self:
        frogs = [[place(event.frog)] for event in view.events if isinstance(event, TrickTaken)]
        return cls(
            options=view.options,
            turn=one_deal((view.dealer + 1) % SEATS),
            scores=one_deal(*view.scores_at_deal),
            live=one_deal(mask(CARDS)),
            frogs=np.array(frogs, np.int64).reshape(-1, 1),
        )

    def dealt(self, hands: Ints, luck: Generator) -> Self:
        rest = each(self.live[0] & ~hands.sum(axis=0))[1].reshape(hands.shape[-1], -1)
        return replace(super().dealt(hands, luck), frogs=luck.permuted(rest, axis=1).T)

    @property
    def singular(self) -> int:
        return _SCORING

    def play(self, action: Ints) -> None:
        self.pot = self.pot + _values(self.options)[action]
        super().play(action)

    def take_trick(self) -> None:
        frog, self.frogs = self.frogs[0], self.frogs[1:]
        points = (self.pot + _values(self.options)[frog]) * (self._needed() > 0)
        side = 1 if self.options.teams else 3
        self.scores = self.scores + points * ((self.winner ^ FOUR) & side == 0)
        self.live, self.pot = self.live & ~BIT[frog], np.zeros_like(self.pot)
        super().take_trick()

    def worth(self) -> Floats:
        needed = self._needed()
        spread = 4 + 2 * np.sqrt(needed.clip(0))
        return 100 * chances(self.scores, needed <= 0, spread) + 0.1 * leads(self.scores)

    def suit_facts(self, seat: Ints, own: Ints, others: Ints) -> list[Fact]:
        has_penalty = (FOUR == 3) & self.options.spade_jack_penalty
        scoring = [(cards >> 7 & 0b111110 | cards >> 3 & 1, 6) for cards in (own, others)]
        return [*scoring, (has_penalty, 1)]

    def table_facts(self) -> list[Fact]:
        needs = _NEEDS.searchsorted(self.options.winning_score - self.scores)
        return [
            (self.options.teams, 1),
            tally(_POTS.searchsorted(self.pot, "right"), len(_POTS)),
            *(tally(len(_NEEDS) - of_seat(needs, self.turn + at & 3), 10) for at in range(SEATS)),
        ]

    def _needed(self) -> Ints:
        """By the leader, to win."""
        return self.options.winning_score - self.scores.max(axis=0)


@cache
def _values(options: FrogsOptions) -> Ints:
    values = np.zeros(64, np.int64)
    values[[*map(place, CARDS)]] = [value(card, options) for card in CARDS]
    return values
