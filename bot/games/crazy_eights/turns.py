"""What can be read from a view of Crazy 8's about the turn under way."""

from itertools import takewhile

from bot.games.kit import Card, Event
from rules.games.crazy_eights import Drew, EightsView, SaidLast, TookStack, fits


def before_the_card(view: EightsView) -> list[Event]:
    """What began each move of this turn so far, the latest first, while no card is played."""
    steps = takewhile(lambda step: step.seat == view.turn, reversed(view.steps))
    firsts = (step.events[0] for step in steps)
    return [*takewhile(lambda event: isinstance(event, Drew | SaidLast | TookStack), firsts)]


def draws(view: EightsView) -> list[Drew]:
    """The single cards that the seat to move has drawn in this turn, the latest first."""
    return [event for event in before_the_card(view) if isinstance(event, Drew)]


def drawn(view: EightsView) -> list[Card]:
    """The cards of those draws that the reader has seen, in the order that they came."""
    return [draw.card for draw in reversed(draws(view)) if draw.card]


def began_stuck(view: EightsView) -> bool:
    """Whether nothing fitted as the turn began."""
    new = drawn(view)
    return not any(fits(card, view.top, view.suit) for card in view.hand if card not in new)
