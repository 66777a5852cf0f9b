"""Euchre, many deals at a time. Every deal has eight bids and a discard, if only of `NOTHING`."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.typing import NDArray

from rules.ai.tricks.batch import Batch, chances, is_suit, leads, zero
from rules.ai.tricks.masks import (
    BIT,
    FOUR,
    LANE,
    NOTHING,
    SUIT_AT,
    Fact,
    Floats,
    Ints,
    first_place,
    mask,
    of_seat,
    one_deal,
    place,
    tally,
)
from rules.cards import Rank
from rules.games import euchre
from rules.games.euchre import CARDS, HAND_SIZE, Call, Discard, EuchreOptions, EuchreView, Pass
from rules.tricks import SEATS
from rules.view import Move

_BIDS = 2 * SEATS
_CALL, _ALONE, _PASS = range(3)  # places in a suit. A pass is in the upcard's.
_CALLS = sum(0b11 << LANE * suit for suit in range(4))
_NINE, _JACK, _LEFT, _RIGHT = Rank.NINE - 2, Rank.JACK - 2, Rank.ACE - 1, Rank.ACE.value
_NOBODY = -1
_POINTS = np.array(
    [[euchre.makers_points(won, alone) for won in range(6)] for alone in (False, True)]
)


@dataclass(kw_only=True)
class EuchreBatch(Batch):
    GAME = "euchre"
    OPENING = _BIDS + 1
    TRICKS = HAND_SIZE
    NEAR_TIE = 0.15

    options: EuchreOptions
    dealer: Ints
    upcard: Ints  # its place before trumps are made
    maker: Ints = field(default_factory=lambda: one_deal(_NOBODY))
    call: Ints = field(default_factory=zero)
    absent: Ints = field(default_factory=zero)  # a bit for each seat that plays no card
    taken_up: Ints = field(default_factory=zero)
    discard: Ints = field(default_factory=zero)

    @classmethod
    def start(cls, view: EuchreView) -> Self:
        return cls(
            options=view.options,
            turn=one_deal((view.dealer + 1) % SEATS),
            scores=one_deal(*view.scores_at_deal),
            live=one_deal(mask(CARDS) ^ mask([view.upcard])),
            dealer=one_deal(view.dealer),
            upcard=one_deal(place(view.upcard)),
        )

    @classmethod
    def history(cls, view: EuchreView) -> list[int]:
        opening = []
        for event in view.events:
            match event:
                case euchre.Passed():
                    opening.append(cls.action(view, Pass()))
                case euchre.Called(_, suit, alone):
                    opening.append(cls.action(view, Call(suit, alone)))
                case euchre.Discarded(_, card):
                    opening.append(place(card, view.trumps) if card else NOTHING)
        return opening + super().history(view)

    @classmethod
    def action(cls, view: EuchreView, move: Move) -> int:
        match move:
            case Pass():
                return first_place(view.upcard.suit) + _PASS
            case Call(suit, alone):
                return first_place(suit) + (_ALONE if alone else _CALL)
            case Discard(card):
                return place(card, view.trumps)
        return super().action(view, move)

    def unseen(self, hand: Ints) -> Ints:
        return self.live & ~(hand | self.discard * (self.turn == self.dealer))

    def known(self) -> Ints:
        return (self.dealer == FOUR) * self.taken_up

    def lacks(self) -> Ints:
        return self.voids & ~self.absent  # who follows no suit, whatever they hold

    def idle(self) -> NDArray[np.bool_]:
        if self.step < _BIDS:
            return self.maker != _NOBODY
        return np.equal(self.taken_up if self.is_opening else ~self.absent >> self.turn & 1, 0)

    def openings(self) -> Ints:
        if self.step == _BIDS:
            return self.hand & ~self.taken_up
        suit = SUIT_AT[self.upcard]
        is_stuck = self.options.stick_the_dealer and self.step == _BIDS - 1
        passing = BIT[self.upcard & ~15 | _PASS] * (not is_stuck)
        return _CALLS & (suit if self.step < SEATS else ~suit) | passing

    def open_with(self, action: Ints) -> None:
        if self.step == _BIDS:
            self.discard = BIT[action] * (action != NOTHING)
            self.hands = self.hands & ~self.discard
            first = self.dealer + 1 & 3
            self.turn = first + (self.absent >> first & 1) & 3
            return
        calls = action & 15 < _PASS
        self.maker = np.where(calls, self.turn, self.maker)
        self.call = np.where(calls, action, self.call)
        self.turn = self.turn + 1 & 3
        if self.step == _BIDS - 1:
            self._make_trumps()

    def finish(self) -> None:
        is_maker = (self.maker ^ FOUR) & 1 == 0
        points = _POINTS[self.call & _ALONE, (self.won * is_maker).sum(axis=0)]
        gains = np.where(is_maker, points, -points).clip(0)
        self.scores = self.scores + gains * (self.maker != _NOBODY)

    def worth(self) -> Floats:
        scores = self.scores.clip(max=self.options.winning_score)
        needs = self.options.winning_score - scores[:2]
        spread = 0.72 * np.sqrt(needs.sum(axis=0))
        return 20 * chances(scores, needs.min(axis=0) == 0, spread) + 0.4 * leads(scores)

    def suit_facts(self, seat: Ints, own: Ints, others: Ints) -> list[Fact]:
        is_up = self.upcard >> 4 == FOUR
        return [
            (is_suit(self.trumps), 1),
            (own >> _NINE, 8),
            (others >> _NINE, 8),
            (own[::-1] >> _JACK & 1, 1),  # what would be its left bower
            (is_up, 1),
            (is_up[::-1], 1),
            (is_up * BIT[(self.upcard & 15) - _NINE] * self.is_opening, 6),
        ]

    def table_facts(self) -> list[Fact]:
        seats = self.turn, self.turn + 1 & 3
        won, needs = self.won + self.won[[2, 3, 0, 1]], self.options.winning_score - self.scores
        return [
            (BIT[self.dealer - self.turn & 3], 4),
            (BIT[self.maker - self.turn & 3] * (self.maker != _NOBODY), 4),
            (self.call & _ALONE, 1),
            (self.taken_up != 0, 1),
            (self.taken_up & self.live != 0, 1),
            (BIT[(self.upcard & 15) - _NINE], 6),
            (self.trick & self.trumps != 0, 1),
            *(tally(of_seat(won, seat), 4) for seat in seats),
            *(tally(6 - of_seat(needs, seat), 5) for seat in seats),
            (self.options.stick_the_dealer, 1),
            tally(self.step // SEATS * self.is_opening, 2),
        ]

    def _make_trumps(self) -> None:
        is_made, suit = self.maker != _NOBODY, self.call & ~15
        self.trumps, self.turn = SUIT_AT[suit], self.dealer
        self.absent = np.where(is_made, (self.call & _ALONE) << (self.maker & 3 ^ 2), 0b1111)
        is_taken = (suit == self.upcard & ~15) & (self.absent >> self.dealer & 1 == 0)
        self.taken_up = _with_bowers(BIT[self.upcard] * is_taken, suit)
        self.live = _with_bowers(self.live, suit) | self.taken_up
        self.hands = _with_bowers(self.hands, suit) | self.known()


def _with_bowers(cards: Ints, suit: Ints) -> Ints:
    """The two jacks moved to the top of trumps. Suits of one colour are 0 and 3, and 1 and 2."""
    right, left = suit + _JACK, 3 * LANE - suit + _JACK
    bowers = (cards >> right & 1) << _RIGHT | (cards >> left & 1) << _LEFT
    return cards & ~(BIT[right] | BIT[left]) | bowers << suit
