"""What a table must know of a game beyond its rules: which moves make themselves and when,
and what a result is worth.

A control's id, or a menu entry's value, is a choice: a move's notation, `order NAME` for a
standing order, or `step VALUE` for a step toward a move. A bare `step` takes the step back.
While cards are picked, the steps are `pick CARD`, `unpick CARD` and `confirm CARDS`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import Any, Generic, Protocol, TypeVar

from rules import Card, Game, Move, View

V = TypeVar("V", bound=View)

ORDER = "order"
STEP = "step"
PICK, UNPICK, CONFIRM = "pick", "unpick", "confirm"


@dataclass(frozen=True)
class Picks:
    """A seat is to pick `count` cards, which are then played one move each."""

    count: int
    among: Mapping[Card, Move]  # in the order of their buttons

    def picked(self, step: str) -> tuple[Card, ...]:
        """Those of these cards that a step names."""
        names = step.split()
        return tuple(card for card in self.among if str(card) in names)


class Pace(Generic[V]):
    has_secret_hand = True  # without one, the game is played on the table message itself
    tests_memory = False  # if so, nothing may remind a player of what happened long ago
    holds_are_vital = True  # if not, even a long one is skipped once the round is out of time
    orders: Mapping[str, Move] = MappingProxyType({})  # each standing order, and its first move

    def is_rated(self, options: Any) -> bool:
        """Whether a game with levels is long and skilful enough, with these options, to rate."""
        return True

    def luck(self, options: Any) -> float:
        """The more there is, the less it says to beat a stronger player. See `ratings`."""
        return 12

    def hold(self, view: V) -> float:
        """For how many beats this spectator's view should be seen; 0 if it may be skipped.

        When a round is short of time it gets fewer, and with less than 2 it may be skipped too.
        """
        return 0

    def hold_in_run(self, view: V) -> float:
        """As `hold`, while everyone has left a standing order. A run has no limit on its time."""
        return 0

    def has_move_left(self, view: V) -> bool:
        """Whether this seat may yet move in this hand, by what all can see. If no person may,
        play quickens."""
        return True

    def up_next(self, view: V) -> int | None:
        """The seat that is likely to move after this turn, by what all can see."""
        return None if view.turn is None else (view.turn + 1) % view.options.players

    def is_thrown_in(self, view: V) -> bool:
        """Whether this finished hand was never played, so that a glance at its sheet is enough."""
        return False

    def forced(self, view: V) -> Move | None:
        """A move that plays itself. Its speed must give nothing away."""
        return None

    def only_move(self, view: V) -> Move | None:
        """The move to make for a player who asked to have their forced moves played."""
        return view.legal_moves[0] if len(view.legal_moves) == 1 else None

    def picks(self, view: V) -> Picks | None:
        """The cards that this seat has yet to pick in secret. Also asked out of turn.

        While the seat whose turn it is has some, all seats that have some choose at once.
        """
        return None

    @cached_property
    def has_picks(self) -> bool:
        return type(self).picks is not Pace.picks

    def taken(self, view: V, order: str) -> str:
        """A standing order as `follow` will get it, with whatever it must recall of this moment."""
        return order

    def follow(self, view: V, order: str) -> Move | None:
        """The next move under a standing order, or None if the order has run its course."""
        return None

    def is_spent(self, view: V, order: str) -> bool:
        """Whether a standing order has run its course. Also asked out of turn."""
        return view.turn == view.seat and self.follow(view, order) is None

    def allows_any_time(self, choice: str) -> bool:
        """Whether this standing order may be given out of turn and from an old panel."""
        return False

    def still_meant(self, view: V, behind: int) -> bool:
        """Whether a move counts although it was pressed on a panel `behind` moves old."""
        return False


class Playable(Protocol):
    """The part of a `GamePack` that a table is made from."""

    @property
    def game(self) -> Game:
        """The newest rules."""

    @property
    def controls(self) -> Pace[Any]: ...

    def version(self, number: int) -> Game:
        """The rules that a saved game names. Raises `UnknownGame`."""
