"""What a game tells the table about how it is played.

A control's id, or a menu entry's value, is a choice: a move's notation, `order NAME` for a
standing order, or `step VALUE` for a step toward a move. A bare `step` takes the step back.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from bot.layout import Menu, Row
from bot.sound import Effect
from bot.wording.reader import Reader
from rules import Event, Move, View
from rules.options import Value

V = TypeVar("V", bound=View)

ORDER = "order"
STEP = "step"


class Controls(ABC, Generic[V]):
    has_secret_hand = True  # without one, the game is played on the table message itself
    tests_memory = False  # if so, nothing may remind a player of what happened long ago
    quick_game: Mapping[str, Value] = MappingProxyType({})  # the options of a one-tap short game
    orders: Mapping[str, Move] = MappingProxyType({})  # each standing order, and its first move
    sounds: Mapping[type[Event], Effect] = MappingProxyType({})

    @abstractmethod
    def minutes(self, options: Any) -> float:
        """About how long a game takes."""

    @abstractmethod
    def offer(self, view: V, reader: Reader, step: str) -> Sequence[Row | Menu]:
        """The controls for this view, with `step` the unchecked step taken so far, if any.

        On the table message the view is that of the person to move, or else a spectator's.
        At most 29 components, rows included.
        """

    def hold(self, view: V) -> float:
        """For how many beats this spectator's view must be seen; 0 if it may be skipped."""
        return 0

    def forced(self, view: V) -> Move | None:
        """A move that plays itself. Its speed must give nothing away."""
        return None

    def follow(self, view: V, order: str) -> Move | None:
        """The next move under a standing order, or None if the order has run its course."""
        return None

    def allows_any_time(self, choice: str) -> bool:
        """Whether this standing order may be given out of turn and from an old panel."""
        return False

    def still_meant(self, view: V, behind: int) -> bool:
        """Whether a move counts although it was pressed on a panel `behind` moves old."""
        return False
