"""What can be read from a view of War about its battles."""

from bot.games.kit import Event
from rules.games.war import BattleEnded, Tied, WarView


def just_finished(view: WarView) -> BattleEnded | None:
    """A finished battle stays on the table until the next flip."""
    return None if any(view.table) else view.last_battle


def rounds(view: WarView) -> list[list[Event]]:
    """The battle being fought, cut after each tie."""
    cut: list[list[Event]] = [[]]
    for step in view.steps[len(view.steps) - sum(map(len, view.table)) :]:
        cut[-1] += step.events
        if isinstance(cut[-1][-1], Tied):
            cut.append([])
    return [events for events in cut if events]


def wars_fought(view: WarView) -> int:
    return sum(isinstance(event, Tied) for event in view.events)


def biggest_pile(view: WarView, seat: int) -> int:
    return max(piles[seat] for piles in view.pile_history)
