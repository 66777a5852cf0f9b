"""What a game offers its players to press, and what that sounds like."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from bot.layout import Menu, Row
from bot.sound import Effect
from bot.table.moves.pace import Pace, V
from bot.wording.reader import Reader
from rules import BadOption, Event, Move
from rules.options import Value

PERSON_TURN = 4  # a person's turn takes about as long as this many of an AI's


class Controls(Pace[V], ABC):
    quick_game: Mapping[str, Value] = MappingProxyType({})  # the options of a short game
    # More entries for the lobby's menu, by name. Each has the message `GAME-preset-NAME`.
    presets: Mapping[str, Mapping[str, Value]] = MappingProxyType({})
    sounds: Mapping[type[Event], Effect] = MappingProxyType({})

    def sound(self, event: Event) -> Effect | None:
        """What an event sounds like, as a spectator sees it."""
        return self.sounds.get(type(event))

    def as_stand_in(self, view: V, move: Move) -> Move:
        """What an AI that chose this move makes of it, when it plays for someone who is away."""
        return move

    @abstractmethod
    def minutes(self, options: Any) -> float:
        """About how long a game takes one person against AI players."""

    def minutes_with(self, options: Any, people: int) -> float:
        """The same, with this many of the seats played by people."""
        alone = PERSON_TURN + options.players - 1
        together = PERSON_TURN * people + options.players - people
        return float(self.minutes(options) * together / alone)

    def is_rated(self, options: Any) -> bool:
        """Unless a game says otherwise, it is rated when it is no shorter than usual."""
        try:
            usual = options.of({"players": options.players})
        except BadOption:  # the usual options do not suit this many
            usual = options.of({})
        return bool(self.minutes(options) >= self.minutes(usual))

    @abstractmethod
    def offer(self, view: V, reader: Reader, step: str) -> Sequence[Row | Menu]:
        """The controls for this view, with `step` the unchecked step taken so far, if any.

        On the table message the view is that of the person to move, or else a spectator's.
        At most 29 components, rows included.
        """
