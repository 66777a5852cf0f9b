"""What can be read from a view of Frogs in the Pond about its tricks."""

from rules.games.frogs import PLAYERS, FrogsView, Play, Played


def this_trick(view: FrogsView) -> list[Played]:
    """The trick under way, in the order that it was played."""
    plays = _plays(view)
    return plays[len(plays) - len(plays) % PLAYERS :]


def last_trick(view: FrogsView) -> list[Played]:
    plays = _plays(view)
    return plays[: len(plays) - len(plays) % PLAYERS][-PLAYERS:]


def can_follow(view: FrogsView) -> bool:
    return any(isinstance(move, Play) and move.card.suit == view.led for move in view.legal_moves)


def _plays(view: FrogsView) -> list[Played]:
    return [event for event in view.events if isinstance(event, Played)]
