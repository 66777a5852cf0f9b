"""What can be read from a view of Crazy 8's about the turn under way."""

from itertools import takewhile

from bot.games.kit import Card
from rules.games.crazy_eights import Drew, EightsView, fits


def draws(view: EightsView) -> list[Drew]:
    """Those that the seat to move has made in this turn, the latest first."""
    steps = takewhile(lambda step: step.seat == view.turn, reversed(view.steps))
    firsts = takewhile(lambda event: isinstance(event, Drew), (step.events[0] for step in steps))
    return [event for event in firsts if isinstance(event, Drew)]


def drawn(view: EightsView) -> list[Card]:
    """The cards of those draws that the reader has seen, in the order that they came."""
    return [draw.card for draw in reversed(draws(view)) if draw.card]


def began_stuck(view: EightsView) -> bool:
    """Whether nothing fitted as the turn began."""
    new = drawn(view)
    return not any(fits(card, view.top, view.suit) for card in view.hand if card not in new)
