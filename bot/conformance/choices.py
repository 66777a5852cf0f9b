"""What a player can reach by pressing."""

from collections.abc import Iterable, Iterator
from typing import Any

from bot.games.controls import Controls
from bot.layout import Button, Menu, Row
from bot.table.moves.pace import CONFIRM, PICK, STEP, UNPICK, Picks
from bot.wording.reader import Reader
from rules import View

MOST_STEPS = 1000


def reachable(controls: Controls[Any], view: View, reader: Reader) -> dict[str, list[str]]:
    """The moves and standing orders on offer after each step that can be taken, or none."""
    if picks := controls.picks(view):
        return _by_picking(controls, view, reader, picks)
    found: dict[str, list[str]] = {}
    steps = [""]
    for step in steps:
        assert len(steps) <= MOST_STEPS, "the steps toward a move never end"
        found[step] = []
        for choice in _enabled(controls.offer(view, reader, step)):
            kind, _, further = choice.partition(" ")
            if kind != STEP:
                found[step].append(choice)
            elif further not in steps:
                steps.append(further)
    return found


def _by_picking(
    controls: Controls[Any], view: View, reader: Reader, picks: Picks
) -> dict[str, list[str]]:
    """Along one way to a full pick, since the ways are many and all alike."""
    found, cards = {}, list(picks.among)
    for count in range(picks.count + 1):
        picked, step = cards[:count], " ".join(map(str, cards[:count]))
        onward = [f"{PICK} {card}" for card in cards[count:]]
        steps = [f"{UNPICK} {card}" for card in picked]
        steps += onward if count < picks.count else [f"{CONFIRM} {step}"]
        offered = list(_enabled(controls.offer(view, reader, step)))
        assert offered == [f"{STEP} {one}" for one in steps], "picks need their `pick_buttons`"
        found[step] = [str(move) for move in picks.among.values()]
    return found


def _enabled(offer: Iterable[Row | Menu]) -> Iterator[str]:
    for block in offer:
        if isinstance(block, Menu):
            yield from (entry.value for entry in block.entries)
        else:
            yield from (one.id for one in block if isinstance(one, Button) and not one.disabled)
