"""Hearts, many deals at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.typing import NDArray

from rules.ai.tricks.batch import Batch, chances, first_of, four_zeros, leads
from rules.ai.tricks.masks import (
    BIT,
    COUNT,
    FOUR,
    Fact,
    Floats,
    Ints,
    by_suit,
    first_place,
    mask,
    of_seat,
    one_deal,
    place,
    seen_from,
    tally,
)
from rules.cards import DECK, Suit
from rules.games import hearts
from rules.games.hearts import JACK_BONUS, MOON, PASS_SIZE, HeartsOptions, HeartsView, Pass
from rules.tricks import SEATS, TrickView
from rules.view import Move

_OPENER, _QUEEN, _JACK = (mask([card]) for card in (hearts.OPENER, hearts.QUEEN, hearts.JACK))
_HEARTS, _PENALTIES = mask(hearts.HEARTS), mask(hearts.PENALTIES)


@dataclass(kw_only=True)
class HeartsBatch(Batch):
    GAME = "hearts"
    OPENING = SEATS * PASS_SIZE
    TRICKS = len(DECK) // SEATS
    NEAR_TIE = 0.8

    options: HeartsOptions
    way: Ints
    passed: Ints  # by seat
    taken: Ints = field(default_factory=four_zeros)  # penalty points, by seat

    @classmethod
    def start(cls, view: HeartsView) -> Self:
        """The passes are secret, so they may as well begin with the viewer's."""
        assert view.seat is not None
        opened = view.plays[0]
        return cls(
            options=view.options,
            step=len(view.passed) if view.is_passing else cls.OPENING,
            turn=one_deal(opened[0].seat if opened else view.seat),
            scores=one_deal(*view.scores_at_deal),
            live=one_deal(mask(DECK)),
            way=one_deal(view.way),
            passed=(view.seat == FOUR) * one_deal(mask(view.passed)),
        )

    @classmethod
    def action(cls, view: HeartsView, move: Move) -> int:
        return place(move.card) if isinstance(move, Pass) else super().action(view, move)

    @property
    def singular(self) -> int:
        return _QUEEN | _JACK * self.options.jack_bonus

    def unseen(self, hand: Ints) -> Ints:
        unseen = self.live & ~hand
        return unseen & ~of_seat(self.passed, self.turn) if self.is_opening else unseen

    def sizes(self, view: TrickView) -> Sequence[int]:
        return [self.TRICKS] * SEATS if self.is_opening else view.hand_sizes

    def known(self) -> Ints:
        return (self.turn + self.way & 3 == FOUR) * of_seat(self.passed, self.turn)

    def openings(self) -> Ints:
        return self.hand

    def open_with(self, action: Ints) -> None:
        self.passed = self.passed | (self.turn == FOUR) * BIT[action]
        self.hands = self.hands & ~BIT[action]
        if (self.step + 1) % PASS_SIZE == 0:
            self.turn = self.turn + 1 & 3
        if self.step + 1 == self.OPENING:
            self.hands = self.hands | np.take_along_axis(self.passed, FOUR - self.way & 3, axis=0)
            self.turn = (self.hands & _OPENER).argmax(axis=0)

    def playable(self, hand: Ints) -> Ints:
        cards = super().playable(hand)
        if self.tricks_left == self.TRICKS:
            return first_of(cards & (~_PENALTIES if self.placed else _OPENER), cards)
        return cards if self.placed else first_of(cards & ~(_HEARTS * ~self._is_broken()), cards)

    def take_trick(self) -> None:
        is_winner = self.winner == FOUR
        queen = hearts.PENALTIES[hearts.QUEEN] * (self.trick & _QUEEN != 0)
        points = _hearts_in(self.trick) + queen
        bonus = JACK_BONUS * (self.trick & self.singular & _JACK != 0)
        self.taken = self.taken + is_winner * points
        self.scores = self.scores + is_winner * (points + bonus)
        super().take_trick()

    def finish(self) -> None:
        is_moon = self.taken == MOON
        self.scores = self.scores + MOON * (is_moon.any(axis=0) - 2 * is_moon)

    def worth(self) -> Floats:
        left = self.options.losing_score - self.scores.max(axis=0)
        is_over, spread = (left <= 0) & (not self.steps_left), 5 + 1.5 * np.sqrt(left.clip(0))
        return 50 * chances(-self.scores, is_over, spread) - 0.35 * leads(self.scores)

    def suit_facts(self, seat: Ints, own: Ints, others: Ints) -> list[Fact]:
        passed = by_suit(of_seat(self.passed, seat) & self.live)
        kinds = BIT[FOUR] >> 1 & (0b111 if self.options.jack_bonus else 0b110)
        highest = [(cards >> 8, 5) for cards in (own, others, passed)]
        return [(kinds, 3), *highest, tally(COUNT[passed], 2)]

    def table_facts(self) -> list[Fact]:
        takers = ((self.taken > 0) * BIT[FOUR]).sum(axis=0)
        passed, hand = of_seat(self.passed, self.turn), self.hand
        receiver = BIT[self.way] >> 1
        return [
            tally(_hearts_in(self.trick), 3),
            *((cards & _QUEEN != 0, 1) for cards in (self.trick, self.live, hand)),
            *((cards & self.singular & _JACK != 0, 1) for cards in (self.trick, self.live, hand)),
            (seen_from(takers, self.turn), 4),
            tally((takers & takers - 1 == 0) * (self.TRICKS - _hearts_in(self.live)), 10),
            (takers & takers - 1 == 0, 1),  # a moon is still open
            (self._is_broken(), 1),
            (receiver * (self.is_opening | (passed != 0)), 3),
            (receiver * (passed & self.live & _QUEEN != 0), 3),
            (self.is_opening << self.step % PASS_SIZE, 3),
        ]

    def _is_broken(self) -> NDArray[np.bool_]:
        return np.not_equal(~self.live & (_PENALTIES if self.options.queen_breaks else _HEARTS), 0)


def _hearts_in(cards: Ints) -> Ints:
    return COUNT[(cards & _HEARTS) >> first_place(Suit.HEARTS)]
