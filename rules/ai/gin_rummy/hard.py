"""Hard guesses the other hand, foresees what each move may score, and plays for the game."""

from typing import NamedTuple

import numpy as np

from rules.ai.gin_rummy import arrays
from rules.ai.gin_rummy.arrays import BITS, Bits, Floats
from rules.ai.gin_rummy.choices import Choices, best_of_each, chances, choices, only
from rules.ai.gin_rummy.guessing import Seen, guess
from rules.ai.gin_rummy.network import learned
from rules.ai.gin_rummy.outlook import Holdings, Moment, outlook
from rules.ai.gin_rummy.reading import completing, read
from rules.ai.gin_rummy.stakes import SCORES, stakes
from rules.games.gin_rummy import Discard, GinView, Knock, Pass, Take
from rules.melds import BIT, CARD, deadwood
from rules.view import Move

# Near ties go to the move that a person would expect.
_A_POINT_KEPT = 0.2  # of deadwood
_KNOCKING = 1.0


class Weighing(NamedTuple):
    best: Move
    worths: dict[Move, float]  # of every legal move, in points


class Position:
    """A seat's turn, in which it has more than one legal move."""

    def __init__(self, view: GinView) -> None:
        self.view, self.reading, self.stakes = view, read(view), stakes(view)
        self.seen = Seen.of(view, self.reading)
        self.guess = guess(self.seen, learned().guess)

    def weigh(self) -> Weighing:
        return self._discarding() if self.view.drawn else self._picking_up()

    def danger(self, card: int) -> float:
        """The chance that the other player would meld one of our cards."""
        if card & completing(self.reading.theirs):
            return 1.0
        place = 0, card.bit_length() - 1
        return min(float(self.guess.makes[place] + self.guess.extends[place]), 1.0)

    def chance_that_knock_scores(self, card: int) -> float:
        held = self._holding(self.reading.hand ^ card, card, Moment.KNOCKED)
        return float(self._chances(held)[0, SCORES > 0].sum())

    def _discarding(self) -> Weighing:
        taken = BIT[self.view.taken] if self.view.taken else 0
        found = self._choices(arrays.as_bits([self.reading.hand]), taken, self.view.stock_size)
        worths, is_knock = self._worths(found.held), found.held.moment == Moment.KNOCKED
        moves: list[Move] = [
            Knock(CARD[card]) if knocks else Discard(CARD[card])
            for card, knocks in zip(found.held.discard.tolist(), is_knock, strict=True)
        ]
        extra = found.deadwood - found.deadwood.min()
        likings = worths - _A_POINT_KEPT * extra + _KNOCKING * is_knock
        best = np.where(found.is_sound & ~(is_knock & (extra > 0)), likings, -np.inf).argmax()
        return Weighing(moves[best], dict(zip(moves, worths.tolist(), strict=True)))

    def _picking_up(self) -> Weighing:
        view, hand = self.view, self.reading.hand
        assert view.top is not None
        declining, top = view.legal_moves[0], BIT[view.top]
        if declining == Pass() and view.seat == view.dealer:  # the other player is next to draw
            leaving = float(self._worths(self._holding(hand, top, Moment.DISCARDED))[0])
        else:
            leaving = self._worth_of_drawing()
        found = self._choices(arrays.as_bits([hand | top]), top, view.stock_size)
        found = only(found, found.is_sound)
        worths = self._worths(found.held)
        feeds = found.held.discard & arrays.completing(self.seen.theirs) != 0
        is_safe = ~feeds | (found.held.moment == Moment.KNOCKED)
        takes = (is_safe & (found.deadwood < deadwood(hand)) & (worths > leaving)).any()
        taking = float(worths.max())
        return Weighing(Take() if takes else declining, {Take(): taking, declining: leaving})

    def _worth_of_drawing(self) -> float:
        """Each unseen card is tried, and counts by the chance that it is in the stock."""
        _, cards = arrays.each(self.seen.unseen)
        found = self._choices(
            BITS[cards] | np.uint64(self.reading.hand), 0, self.view.stock_size - 1
        )
        found = only(found, found.is_sound)
        worths = self._worths(found.held)
        in_stock = (1 - self.guess.melded - self.guess.loose)[0, cards].clip(0.01)
        return float(np.average(worths[best_of_each(found.turn, worths)], weights=in_stock))

    def _choices(self, hands: Bits, taken: int, stock: int) -> Choices:
        rows = np.zeros(len(hands), int)
        return choices(self.seen, rows, hands, np.full_like(hands, taken), rows + stock)

    def _holding(self, hand: int, discard: int, moment: Moment) -> Holdings:
        cards = arrays.as_bits([hand]), arrays.as_bits([discard])
        return Holdings(np.zeros(1, int), *cards, self.seen.stock, np.array([moment]))

    def _chances(self, held: Holdings) -> Floats:
        return chances(held, outlook(held, self.seen, self.guess), learned().outcome)

    def _worths(self, held: Holdings) -> Floats:
        worths: Floats = (self._chances(held) * self.stakes).sum(1)
        return worths
