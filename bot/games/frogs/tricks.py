"""What can be read from a view of Frogs in the Pond about its tricks."""

from collections.abc import Sequence

from bot.games.kit import Card
from rules.games.frogs import PLAYERS, FrogsView, Play, Played


def in_order(cards: Sequence[Card | None], leader: int) -> list[Played]:
    """A trick's cards, which are kept by seat, in the order that they were played."""
    seats = [(leader + place) % PLAYERS for place in range(PLAYERS)]
    return [Played(seat, card) for seat in seats if (card := cards[seat])]


def can_follow(view: FrogsView) -> bool:
    return any(isinstance(move, Play) and move.card.suit == view.led for move in view.legal_moves)
