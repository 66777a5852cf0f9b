"""How each game's tags are read. `tests/render/test_tags.py` needs a module here for every game.

A module has `OPTIONS`, the tables to try, and `check(turn)`, which asserts that the tags tell what
changed hands. What did is worked out from the hands and scores, and not from the game's events.
"""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from render.pieces.tags import written
from rules import Match

__all__ = ["Turn", "check_card", "number", "written"]


@dataclass(frozen=True)
class Turn:
    """One seat's unbroken run of moves so far, as one viewer sees it."""

    before: Match
    after: Match
    viewer: int | None
    tag_of: Callable[[int], str]

    @property
    def seat(self) -> int:
        return self.before.turn

    @property
    def view(self):
        return self.after.view(self.viewer)

    @property
    def events(self) -> list:
        made = self.after.move_count - self.before.move_count
        return [event for step in self.view.steps[-made:] for event in step.events]

    @property
    def scorers(self) -> list[int]:
        return [seat for seat in range(self.view.players) if self.points(seat)]

    def tag(self, seat: int | None = None) -> str:
        """In English, with a clause to a line.

        A playing card is "Q♠", any other small card "[Q]", one that the viewer lost "<Q>", and
        cards drawn face down "(+2)".
        """
        return self.tag_of(self.seat if seat is None else seat)

    def points(self, seat: int) -> int:
        return self.after.scores[seat] - self.before.scores[seat]

    def cards(self, seat: int) -> int:
        return len(self.after.view(seat).hand) - len(self.before.view(seat).hand)

    def lost(self, seat: int) -> list:
        return _only_in(self.before.view(seat).hand, self.after.view(seat).hand)

    def gained(self, seat: int) -> list:
        return _only_in(self.after.view(seat).hand, self.before.view(seat).hand)


def check_card(turn: Turn) -> None:
    """In a game of tricks: the card just played, and for a lead the trick that earned it."""
    view, tag = turn.view, turn.tag()
    assert written(view.trick[turn.seat]) in tag
    assert tag.startswith("Took") == bool(view.last_trick and view.leader == turn.seat)


def number(pattern: str, tag: str) -> int:
    """The sum of the numbers that stand where the pattern has a #."""
    return sum(map(int, re.findall(pattern.replace("#", r"(\d+)"), tag)))


def _only_in(cards, others) -> list:
    return [*(Counter(cards) - Counter(others)).elements()]
