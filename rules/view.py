"""What one seat may know. Pictures, words and AI players read nothing else."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self, TypedDict

from rules.options import Options


@dataclass(frozen=True)
class Move:
    """A move. `str(move)` is its notation."""


@dataclass(frozen=True)
class Event:
    """Something that happened. An event with a secret in it overrides `seen_by`."""

    def seen_by(self, seat: int | None) -> Self:
        return self


@dataclass(frozen=True)
class Step:
    """What one move caused, or with no seat, what the deal caused."""

    seat: int | None
    events: tuple[Event, ...]


@dataclass(frozen=True, kw_only=True)
class View:
    """The part of a view that all games share. Each game adds what lies on its table."""

    game: str
    options: Options
    seat: int | None  # None for a spectator
    turn: int | None  # None once the hand is over
    legal_moves: tuple[Move, ...]  # empty unless it is this seat's turn
    scores: tuple[int, ...]
    scores_at_deal: tuple[int, ...]
    winners: tuple[int, ...]  # empty until the game is over
    hand_number: int  # from 1
    dealer: int
    steps: tuple[Step, ...]  # this hand so far, starting with the deal
    last_hand: Self | None  # this seat's view of the hand before, as it ended
    hand: tuple[Any, ...] = ()
    high_score_wins: bool = True

    @property
    def players(self) -> int:
        return self.options.players

    @property
    def hands_just_over(self) -> list[Self]:
        """The last hand that had moves, and any after it that ended at the deal; oldest first."""
        return [*self.last_hand.hands_just_over, self.last_hand] if self.last_hand else []

    @property
    def events(self) -> Iterator[Event]:
        """Everything that this seat has seen in this hand, oldest first."""
        return (event for step in self.steps for event in step.events)


class Common(TypedDict):
    """The fields of `View` that the match fills in. A game passes them on unread."""

    game: str
    seat: int | None
    turn: int | None
    legal_moves: tuple[Move, ...]
    scores: tuple[int, ...]
    scores_at_deal: tuple[int, ...]
    high_score_wins: bool
    winners: tuple[int, ...]
    hand_number: int
    dealer: int
    steps: tuple[Step, ...]
    last_hand: Any
