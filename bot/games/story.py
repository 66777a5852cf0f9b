"""How a game is told. A story picks messages from the game's catalogue, and gives them values."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, Generic, TypeVar

from bot.wording import Words
from bot.wording.markup import sentences
from bot.wording.reader import Reader
from rules import Event, Move, View
from rules.ai.advice import Advice

V = TypeVar("V", bound=View)

Turn = tuple[int | None, list[Event]]  # one seat's unbroken run of moves; no seat for the deal


class Story(ABC, Generic[V]):
    recalls_own_turn = False  # whether the reader's last turn is still told at their next

    @abstractmethod
    def goal(self, options: Any, words: Words) -> str:
        """A few words, such as "First to 500 points"."""

    @abstractmethod
    def rules(self, options: Any, words: Words) -> str:
        """All that a newcomer needs to finish a game with these options."""

    @abstractmethod
    def describe(self, view: V, reader: Reader) -> list[str]:
        """All that the picture of a hand in play shows, and no more. Also its alt text."""

    @abstractmethod
    def tell(self, events: Sequence[Event], reader: Reader) -> str:
        """One turn, or the deal, on one line. Empty if there is nothing to tell."""

    @abstractmethod
    def prompt(self, view: V, reader: Reader, step: str) -> str:
        """What the seat to move should do now.

        The first line stands above the buttons. Where a turn takes several taps, it must fit one
        line of a phone, or they would move. Any more lines go below.
        """

    @abstractmethod
    def outcome(self, view: V, reader: Reader) -> str:
        """How a finished hand ended, on one line."""

    def caution(self, options: Any, words: Words) -> str:
        """For the lobby: one line, if these options make a game that few would want."""
        return ""

    def aside(self, view: V, reader: Reader) -> str:
        """In place of `prompt`, for a player who waits and might wonder why."""
        return ""

    def brief(self, view: V, reader: Reader) -> list[str]:
        """For a text-only turn: what choosing a move takes, beyond `prompt` and `recent`."""
        return self.describe(view, reader)

    def captions(self, view: V, reader: Reader) -> list[str]:
        """The last actions that the picture shows at the seats, oldest first."""
        return []

    def steps_under_way(self, view: V) -> int:
        """How many of the latest steps the picture and the prompt tell while their turn lasts.

        A tip leaves them out, so that the message keeps its height between two taps.
        """
        return 0

    def tip(self, view: V, reader: Reader) -> str:
        """For a beginner who is to move: one line on a rule that matters now for the first time.

        The view's steps leave out those under way, and any from before the reader sat down.
        """
        return ""

    @property
    def coaches(self) -> bool:
        return type(self).tip is not Story.tip

    def describe_ending(self, view: V, reader: Reader) -> list[str]:
        """What the picture of a finished hand shows beyond its outcome and the scores."""
        return []

    def standing_order(self, order: str, seat: int, reader: Reader) -> str:
        """That a seat has left this order. Empty for one that never outlasts its turn."""
        return ""

    def advice(self, advice: Advice, reader: Reader) -> str:
        """A hint on one line. Only games with levels give them."""
        raise NotImplementedError

    def move(self, move: Move, reader: Reader) -> str:
        """A move as a hint puts it, without the reason. Only a review asks for it."""
        raise NotImplementedError

    def recent(self, view: V, reader: Reader) -> list[str]:
        """Everything since the reader's last turn; for a spectator, the last round."""
        told = (self.retell(events, reader) for _, events in self.recent_turns(view))
        return [line for line in told if line]

    def last_round(self, view: V, reader: Reader) -> list[str]:
        """The last turn of each seat, whoever is reading."""
        turns = self.recent_turns(replace(view, seat=None))
        return [self.retell(events, reader) for seat, events in turns if seat is not None]

    def retell(self, events: Sequence[Event], reader: Reader) -> str:
        """As `tell`, with each move under the name of whoever made it."""
        if events and not reader.earlier:
            return self.tell(events, reader)
        runs = [(then, [*run]) for then, run in groupby(events, key=reader.at)]
        whole = {self.tell(events, then) for then, _ in runs}
        if len(whole) == 1:  # if a seat changed hands, it was none of these
            return whole.pop()
        return sentences(self.tell(run, then) for then, run in runs)

    def recent_turns(self, view: V) -> list[Turn]:
        turns: list[Turn] = []
        for seat, run in groupby(reversed(view.steps), key=lambda step: step.seat):
            is_last_own_turn = seat is not None and seat == view.seat
            is_last_own_turn &= bool(turns) or view.turn != view.seat  # not the one under way
            if is_last_own_turn and view.turn == view.seat and not self.recalls_own_turn:
                break
            turns.insert(0, (seat, [event for step in [*run][::-1] for event in step.events]))
            if is_last_own_turn:
                break
            if view.seat is None and len(turns) == view.players:
                break
        return turns
