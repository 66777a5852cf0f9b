"""What a game must provide: its options, its moves, and the state of one hand."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from rules.chance import Chance
from rules.errors import MalformedMove
from rules.options import Options
from rules.view import Common, Event, Move, View


@dataclass(frozen=True)
class Deal:
    """All that a hand takes over from the hands before it."""

    hand_number: int
    dealer: int
    scores: tuple[int, ...]
    carried: tuple[int, ...] = ()  # the last hand's `State.carry`; empty in the first


@dataclass(frozen=True, kw_only=True)
class State(ABC):
    """One hand of a game, secrets included."""

    turn: int | None  # None once the hand is over
    scores: tuple[int, ...]

    @property
    def mover(self) -> int:
        """`turn`, for code that runs only while the hand goes on."""
        assert self.turn is not None
        return self.turn

    @classmethod
    @abstractmethod
    def deal(cls, options: Any, deal: Deal, chance: Chance) -> tuple[Self, Sequence[Event]]:
        """A fresh hand, and what happened in dealing it."""

    @abstractmethod
    def legal_moves(self) -> tuple[Move, ...]:
        """The moves of the seat whose turn it is. Asked only while there is one."""

    @abstractmethod
    def play(self, move: Any) -> tuple[Self, Sequence[Event]]:
        """The state after a legal move, and what happened."""

    @abstractmethod
    def winners(self) -> tuple[int, ...]:
        """Asked once the hand is over: the winning seats, or none to deal again."""

    def carry(self) -> tuple[int, ...]:
        """Asked once the hand is over: what the next needs beside the scores, such as bags."""
        return ()

    @abstractmethod
    def view(self, seat: int | None, common: Common) -> View:
        """What `seat` may know."""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Game:
    id: str
    title: str  # for errors and the command line; players read the catalogue's
    version: int  # raised whenever a seed and its moves would give another game
    options: type[Options]
    state: type[State]
    moves: tuple[Move, ...]  # every move that could ever be legal
    has_levels: bool
    high_score_wins: bool = True  # orders score sheets, places, nights and the daily deal

    def __repr__(self) -> str:
        return f"<Game {self.id}>"

    def parse(self, notation: str) -> Move:
        """The move with this notation, whatever its case and spacing."""
        try:
            return self._by_notation[" ".join(notation.lower().split())]
        except KeyError:
            raise MalformedMove(
                f"{notation[:40]!r} is not a move in {self.title}; one is '{self.moves[0]}'"
            ) from None

    @cached_property
    def _by_notation(self) -> dict[str, Move]:
        return {str(move).lower(): move for move in self.moves}


def seats_with(score: int, scores: Sequence[int]) -> tuple[int, ...]:
    """The seats that have exactly this score, so that a tie is a shared win."""
    return tuple(seat for seat, theirs in enumerate(scores) if theirs == score)


def first_past(target: int, scores: Sequence[int]) -> tuple[int, ...]:
    """The seats with the highest score, once that has reached `target`; until then, none."""
    return seats_with(max(scores), scores) if max(scores) >= target else ()
