"""What a story's `tip` can ask of a view, to find the moment at which a rule first matters."""

from collections.abc import Callable
from itertools import groupby
from typing import TypeVar

from rules import Event, View

E = TypeVar("E", bound=Event)


def turns_taken(view: View) -> int:
    return sum(seat == view.seat for seat, _ in groupby(step.seat for step in view.steps))


def own_events(view: View, kind: type[E]) -> list[E]:
    """The events of this kind that the reader's own moves have caused."""
    caused = (event for step in view.steps if step.seat == view.seat for event in step.events)
    return [event for event in caused if isinstance(event, kind)]


def is_news(view: View, kind: type[E], counts: Callable[[E], object] = lambda _: True) -> bool:
    """Whether the first such event of the hand came with or after the reader's last move.

    A first turn is spent on the basics, so what came before it is still news at the second.
    """
    own = [at for at, step in enumerate(view.steps) if step.seat == view.seat]
    for at, step in enumerate(view.steps):
        if any(isinstance(event, kind) and counts(event) for event in step.events):
            return len(own) < 2 or at >= own[-1]
    return False
