"""Spades, many deals at a time."""

from dataclasses import dataclass, field
from functools import cache
from math import tanh
from typing import Self

import numpy as np

from rules.ai.tricks.batch import Batch, first_of
from rules.ai.tricks.masks import (
    BIT,
    FOUR,
    ONE_SUIT,
    Fact,
    Floats,
    Ints,
    first_place,
    mask,
    of_seat,
    one_deal,
    tally,
)
from rules.cards import DECK, Suit
from rules.games import spades
from rules.games.spades import NIL, Bid, BidMade, SpadesOptions, SpadesView, tallies
from rules.tricks import SEATS
from rules.view import Move

BAG_COST = 7  # in points, of a bag that is carried on
CLEAR_LEAD = 300  # in points: one that wins about seven games in eight

_FIRST_BID = first_place(Suit.SPADES)
_SPADES = mask(card for card in DECK if card.suit == Suit.SPADES)
_NOT_YET = -1


@dataclass(kw_only=True)
class SpadesBatch(Batch):
    GAME = "spades"
    OPENING = SEATS
    TRICKS = spades.TRICKS
    NEAR_TIE = 6

    options: SpadesOptions
    hand_number: int
    bags: Ints  # by side, at the deal
    bids: Ints = field(default_factory=lambda: one_deal(*[_NOT_YET] * SEATS))

    @classmethod
    def start(cls, view: SpadesView) -> Self:
        return cls(
            options=view.options,
            hand_number=view.hand_number,
            turn=one_deal((view.dealer + 1) % SEATS),
            scores=one_deal(*view.scores_at_deal),
            live=one_deal(mask(DECK)),
            trumps=one_deal(ONE_SUIT << _FIRST_BID),
            bags=one_deal(*view.bags),
        )

    @classmethod
    def history(cls, view: SpadesView) -> list[int]:
        bids = [_FIRST_BID + event.tricks for event in view.events if isinstance(event, BidMade)]
        return bids + super().history(view)

    @classmethod
    def action(cls, view: SpadesView, move: Move) -> int:
        return _FIRST_BID + move.tricks if isinstance(move, Bid) else super().action(view, move)

    def openings(self) -> Ints:
        lowest, partners = int(self.options.no_nil), of_seat(self.bids, self.turn ^ 2)
        most = self.TRICKS - np.maximum(partners, lowest)
        return BIT[most + 1] - BIT[lowest] << _FIRST_BID

    def open_with(self, action: Ints) -> None:
        self.bids = np.where(self.turn == FOUR, action - _FIRST_BID, self.bids)
        self.turn = self.turn + 1 & 3

    def playable(self, hand: Ints) -> Ints:
        if self.placed:
            return super().playable(hand)
        return first_of(hand & ~(_SPADES * (self.live & _SPADES == _SPADES)), hand)

    def worth(self) -> Floats:
        if self.steps_left:
            return np.zeros(self.scores.shape)
        results = np.vstack([self.bids, self.won, self.bags, self.scores[:2]]).T.tolist()
        judge = cache(self._worth_to_first_side)
        return np.array([judge(*result) for result in results]) * (1 - 2 * (FOUR % 2))

    def suit_facts(self, seat: Ints, own: Ints, others: Ints) -> list[Fact]:
        return [(FOUR == 3, 1)]

    def table_facts(self) -> list[Fact]:
        order = self.turn + FOUR & 3, np.arange(len(self.turn))
        bids, won = self.bids[order], self.won[order]
        owed = (bids > NIL) * (bids - won)
        needs = owed[:2] + owed[2:]  # ours, and theirs
        bags = self.bags[order[0][:2] & 1, order[1]] - needs.clip(max=0)
        seats = (
            tally(bids, 6)[0] << 5
            | tally(owed, 3)[0] << 2
            | (bids == NIL) * (1 + 2 * (won == 0))  # bid nil, and can still make it
        )
        sides = (
            tally(needs, 8)[0] << 12
            | tally(self.tricks_left + 1 - needs, 6)[0] << 6
            | tally((bags - 4) * (not self.options.no_bags), 6)[0]
        )
        return [
            (self.options.no_bags, 1),
            (self.live & _SPADES != _SPADES, 1),
            (self.trick & _SPADES != 0, 1),
            *((side, 20) for side in sides),
            *((seat, 11) for seat in seats),
            tally(needs.sum(axis=0) - self.tricks_left + 4, 6),
            tally(self.step * self.is_opening, 3),
        ]

    def _worth_to_first_side(self, *result: int) -> float:
        bids, won, bags, before = result[:4], result[4:8], result[8:10], result[10:]
        sides = tallies(self.options, bids, won, bags)
        scores = [old + tally.points for old, tally in zip(before, sides, strict=True)]
        lead = scores[0] - scores[1]
        if self.options.ends_with(self.hand_number, scores):
            return CLEAR_LEAD * ((lead > 0) - (lead < 0)) + 0.2 * lead
        lead -= BAG_COST * (sides[0].bags_left - sides[1].bags_left)
        return 0.8 * CLEAR_LEAD * tanh(lead / CLEAR_LEAD) + 0.2 * lead
