"""What a game offers its players to press, and what that sounds like."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from bot.layout import Menu, Row
from bot.sound import Effect
from bot.table.pace import Pace, V
from bot.wording.reader import Reader
from rules import Event
from rules.options import Value


class Controls(Pace[V], ABC):
    quick_game: Mapping[str, Value] = MappingProxyType({})  # the options of a one-tap short game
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
