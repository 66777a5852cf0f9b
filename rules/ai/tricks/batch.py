"""Many deals of one game of tricks, played in step so that NumPy can do each move for all."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from rules.ai.tricks.masks import (
    ABOVE,
    BIT,
    FOUR,
    LANE,
    NOTHING,
    SUIT_AT,
    Fact,
    Floats,
    Ints,
    mask,
    of_seat,
    one_deal,
    place,
)
from rules.tricks import SEATS, Play, Played, TrickView
from rules.view import Move

_EVERY_PLACE = int(np.bitwise_or.reduce(SUIT_AT))
_SUITS = SUIT_AT[::LANE, None]

# A batch begins as one deal.
zero, four_zeros = partial(one_deal, 0), partial(one_deal, 0, 0, 0, 0)


class Logged(NamedTuple):
    """A card, and the trick that it was played to."""

    seat: Ints
    card: Ints
    led: Ints
    beating: Ints
    winner: Ints


@dataclass(kw_only=True)
class Batch(ABC):
    """An *action* is a place: a card's own, or one that a game gives to a bid.

    Arrays are replaced and never changed, so that batches and the log may share them.
    """

    GAME: ClassVar[str]
    OPENING: ClassVar[int] = 0  # the steps before the first lead
    TRICKS: ClassVar[int]
    NEAR_TIE: ClassVar[float]  # in `worth`

    options: Any
    turn: Ints
    scores: Ints  # by seat, with what has been won so far
    live: Ints  # the cards that nobody has seen leave the play
    step: int = 0
    hands: Ints = field(default_factory=four_zeros)
    trumps: Ints = field(default_factory=zero)
    trick: Ints = field(default_factory=zero)
    led: Ints = field(default_factory=zero)  # the whole of its suit
    beating: Ints = field(default_factory=zero)  # the cards that would go ahead
    winner: Ints = field(default_factory=zero)
    voids: Ints = field(default_factory=four_zeros)  # by suit, a bit for each seat that lacks it
    won: Ints = field(default_factory=four_zeros)
    log: tuple[Logged, ...] = ()

    @classmethod
    def of(cls, view: TrickView) -> Self:
        """One deal, as it stands, with only the viewer's cards in it."""
        batch = cls.start(view)
        for action in cls.history(view):
            batch.skip_idle()
            batch.play(one_deal(action))
        batch.skip_idle()
        batch.hands = (view.seat == FOUR) * one_deal(mask(view.hand, view.trumps))
        return batch

    @classmethod
    @abstractmethod
    def start(cls, view: Any) -> Self:
        """The hand as it was before its `history`."""

    @classmethod
    def history(cls, view: Any) -> list[int]:
        played = (event.card for event in view.events if isinstance(event, Played))
        return [place(card, view.trumps) for card in played]

    @classmethod
    def action(cls, view: Any, move: Move) -> int:
        assert isinstance(move, Play)
        return place(move.card, view.trumps)

    @abstractmethod
    def worth(self) -> Floats:
        """How well each seat stands: mostly its chance to win the game, scaled to points."""

    @abstractmethod
    def suit_facts(self, seat: Ints, own: Ints, others: Ints) -> list[Fact]:
        """What `seat` knows of each suit, beyond what all games have."""

    @abstractmethod
    def table_facts(self) -> list[Fact]:
        """What the seat to move knows of the table, beyond what all games have."""

    def dealt(self, hands: Ints, luck: Generator) -> Self:
        """A copy of the first deal for each of these sets of hands."""
        return replace(self.picked(np.zeros(hands.shape[-1], np.int64)), hands=hands)

    def picked(self, deals: Ints) -> Self:
        arrays = {name: one for name, one in vars(self).items() if isinstance(one, np.ndarray)}
        chosen: dict[str, Any] = {name: one.take(deals, -1) for name, one in arrays.items()}
        return replace(self, **chosen, log=())

    @property
    def steps_left(self) -> int:
        return self.OPENING + SEATS * self.TRICKS - self.step

    @property
    def is_opening(self) -> bool:
        return self.step < self.OPENING

    @property
    def placed(self) -> int:
        """How many seats have had their turn in this trick."""
        return max(0, self.step - self.OPENING) % SEATS

    @property
    def tricks_left(self) -> int:
        return min(self.TRICKS, -(-self.steps_left // SEATS))

    @property
    def hand(self) -> Ints:
        return of_seat(self.hands, self.turn)

    @property
    def singular(self) -> int:
        """The cards that score otherwise than their neighbours."""
        return 0

    def unseen(self, hand: Ints) -> Ints:
        """By the seat to move, which holds `hand`."""
        return self.live & ~hand

    def sizes(self, view: TrickView) -> Sequence[int]:
        return view.hand_sizes

    def known(self) -> Ints:
        """The cards that the seat to move knows each of the others to have been given."""
        return np.zeros_like(self.hands)

    def lacks(self) -> Ints:
        """The `voids` that a deal must respect."""
        return self.voids

    def idle(self) -> NDArray[np.bool_] | None:
        """Where the seat to move has `NOTHING` to do, in a game where that can be."""
        return None

    def skip_idle(self) -> None:
        while self.steps_left and (idle := self.idle()) is not None and idle.all():
            self.play(np.full_like(self.turn, NOTHING))

    def choices(self) -> Ints:
        """The legal actions. Of cards that are as good as each other, only the lowest."""
        if self.is_opening:
            legal = self.openings()
        else:
            hand = self.hand
            legal = self.playable(hand)
            alike, gaps = legal & ~self.singular, _EVERY_PLACE & ~(self.live | self.trick)
            legal = legal & ~((alike << 1) + gaps & alike)  # the carry runs to the next live card
        idle = self.idle()
        return legal if idle is None else np.where(idle, BIT[NOTHING], legal)

    def openings(self) -> Ints:
        raise NotImplementedError

    def playable(self, hand: Ints) -> Ints:
        return first_of(hand & self.led, hand)

    def play(self, action: Ints) -> None:
        if self.is_opening:
            self.open_with(action)
        else:
            self._lay(action)
        self.step += 1
        if not self.steps_left:
            self.finish()

    def open_with(self, action: Ints) -> None:
        raise NotImplementedError

    def take_trick(self) -> None:
        self.won = self.won + (self.winner == FOUR)
        self.turn = self.winner
        self.trick = self.led = self.beating = np.zeros_like(self.turn)

    def finish(self) -> None:  # noqa: B027
        """Add what is scored only at the end of a hand."""

    def _lay(self, card: Ints) -> None:
        bit, suit, seat = BIT[card], SUIT_AT[card], self.turn
        self.log += (Logged(seat, card, self.led, self.beating, self.winner),)
        self.hands, self.live, self.trick = self.hands & ~bit, self.live & ~bit, self.trick | bit
        beating = ABOVE[card] | self.trumps & ~suit
        if self.placed:
            is_ahead = bit & self.beating != 0
            self.beating = np.where(is_ahead, beating, self.beating)
            self.winner = np.where(is_ahead, seat, self.winner)
            self.voids = self.voids | is_suit(self.led & ~suit) * BIT[seat]
        else:
            self.led, self.beating, self.winner = suit, beating, seat
        self.turn = seat + 1 & 3
        if self.placed == SEATS - 1:
            self.take_trick()


def is_suit(suit: Ints) -> NDArray[np.bool_]:
    """For each suit, whether it is this one."""
    return np.equal(suit, _SUITS)


def first_of(cards: Ints, otherwise: Ints) -> Ints:
    return np.where(cards, cards, otherwise)


def chances(standing: Ints, is_over: NDArray[np.bool_], spread: Floats) -> Floats:
    """Each seat's share of the win. The smaller the `spread`, the more a lead counts for."""
    behind = standing - standing.max(axis=0)
    weights: Floats = np.where(is_over, behind == 0, np.exp(behind / spread))
    return weights / weights.sum(axis=0)


def leads(standing: Ints) -> Floats:
    """By how much each seat is above the mean."""
    return standing - standing.mean(axis=0)
