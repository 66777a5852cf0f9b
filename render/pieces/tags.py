"""What each seat did last, and the tag under its plate that says so."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from math import ceil, floor
from typing import NamedTuple

from PIL import Image

from render.look import Look, Player
from render.paint.canvas import Box
from render.paint.cloth import Cloth
from render.paint.colours import INK, PAPER, deep, shaded
from render.paint.shapes import svg
from render.paint.sprites import sprite
from render.pieces import tag_lines
from render.pieces.ring import ACTION_HEIGHT
from render.pieces.tag_lines import tile, unseen, written
from rules import Event, View

__all__ = [
    "Action",
    "Told",
    "clauses",
    "last_action",
    "lead_in",
    "tag",
    "tile",
    "unseen",
    "written",
]

# Clauses, one to a line; or several such wordings of the same thing, from the fullest down.
Told = str | tuple[str, ...]

_PADDING, _TAIL = 10, 9
_TWO_LINES = 2 * tag_lines.PITCH + 1


class Action(NamedTuple):
    text: Told
    is_new: bool  # whether the latest move brought it


def clauses(*texts: str) -> str:
    """One wording, from those of its parts that are not empty."""
    return "\n".join(filter(None, texts))


def last_action(
    view: View,
    player: Player,
    tell: Callable[[Sequence[Event]], Told],
    last_round_only: bool = False,
) -> Action | None:
    """What `tell` makes of the latest turn that it has words for, since the player sat down."""
    for age, turn in enumerate(_turns(view, player.since, last_round_only)):
        if text := tell(turn):
            return Action(text, is_new=age == 0 and bool(tell(view.steps[-1].events)))
    return None


def lead_in(view: View, player: Player, turn: Sequence[Event]) -> tuple[Event, ...]:
    """The events of the move before a turn, which may have dealt cards to its player."""
    steps = view.steps
    for at in range(len(steps) - 1, player.since, -1):
        if steps[at].events and steps[at].events[0] is turn[0]:
            return steps[at - 1].events
    return ()


def last_turns_begin(view: View) -> int:
    """The place among a view's steps from which on every seat has a whole turn, and its lead-in."""
    steps, movers = view.steps, set()
    for at in range(len(steps) - 1, 0, -1):
        movers.add(steps[at].seat)
        if len(movers) == view.players and steps[at - 1].seat != steps[at].seat:
            return at - 1
    return 0


def _turns(view: View, since: int, last_round_only: bool) -> Iterator[list[Event]]:
    """The events of each run of moves by one seat, from the latest run back to the deal."""
    movers = set()
    for mover, steps in groupby(reversed(view.steps[max(1, since) :]), lambda step: step.seat):
        if last_round_only and mover in movers:
            return
        movers.add(mover)
        yield [event for step in reversed([*steps]) for event in step.events]


def tag(canvas: Cloth, box: Box, action: Action, look: Look, *, is_cramped: bool = False) -> Box:
    """Like speech from the portrait above. The newest is bright, and the others are quiet.

    Returns the room that it took, which is deeper than `box` if it needed a second line.
    """
    fill, colour = (PAPER, INK) if action.is_new else (shaded(canvas.felt), PAPER)
    wordings = (action.text,) if isinstance(action.text, str) else action.text
    room = box.width - 2 * _PADDING
    layout = tag_lines.fitted(wordings, room, is_cramped=is_cramped)
    lines = []
    for line in layout.lines:
        parts = tag_lines.sprites(layout, line, room, colour, look, is_new=action.is_new)
        lines.append([*zip(tag_lines.gaps(line), parts, strict=True)])
    width = max(sum(gap + part.width for gap, part in line) for line in lines)
    # A few widths serve for all, so that the next action finds its bubble already drawn.
    outer = min(box.width, max(120, ceil((width + 2 * _PADDING) / 20) * 20))
    taken = Box(box.x, box.y, outer, ACTION_HEIGHT if len(lines) == 1 else _TWO_LINES)
    rim = PAPER if action.is_new else deep(canvas.felt)
    canvas.put(_bubble(outer, taken.height, fill, rim), box.x, box.y - _TAIL, "lt")
    for number, spaced in enumerate(lines):
        x, y = box.x + (outer - width) // 2, taken.centre[1]
        y += floor((number - (len(lines) - 1) / 2) * tag_lines.PITCH)
        for gap, part in spaced:
            # A picture that is taller than the tag hangs below it, clear of the plate.
            level = box.y + part.height / 2 if part.width == part.height > ACTION_HEIGHT else y
            x = canvas.put(part, x + gap, level, "lm").right
    return taken


@sprite
def _bubble(width: int, height: int, fill: str, rim: str) -> Image.Image:
    return svg(
        width,
        height + _TAIL,
        f'<g fill="{fill}"><rect x="1" y="{_TAIL + 1}" width="{width - 2}" '
        f'height="{height - 2}" rx="16" stroke="{rim}" stroke-width="2"/>'
        f'<path d="M70 {_TAIL + 3}L76 0L92 {_TAIL + 3}Z"/></g>',
    )
