"""The standings of a night, and the podium at its end."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from render.look import Look, Player
from render.paint.canvas import HEIGHT, WIDTH, Box, Canvas
from render.paint.cloth import Cloth
from render.paint.colours import DIMMED, GOLD, INK, PAPER, WOOD, deep, pale, shaded
from render.paint.shapes import disc, emoji, panel
from render.pieces.seats import name, portrait
from render.text.lettering import in_its_language
from render.text.lines import label
from render.text.scripts import is_blank

MOST_LINES = 20  # any more could not be read on a phone

_FELT = "#3d3f8f"
MEDALS = {1: GOLD, 2: DIMMED, 3: WOOD}
_RAIL, _ROW, _MARGIN = 96, 80, 28
_ONE_COLUMN = 7  # the most lines in one
_STEPS, STEPS_END = 3, 650
_UNDER_STEPS = 10


class Line(NamedTuple):
    place: int
    player: Player
    points: int


def draw_standings(lines: Sequence[Line], people: int, look: Look, title: str = "") -> bytes:
    """The first lines of the standings, and how many more of the `people` there are."""
    return compose_standings(lines, people, look, title).png()


@in_its_language
def compose_standings(lines: Sequence[Line], people: int, look: Look, title: str = "") -> Cloth:
    shown = lines[:MOST_LINES]
    height = _height(shown, people - len(shown))
    top = _RAIL + max(24, (HEIGHT - _RAIL - height) // 2)
    canvas = _cloth(title, look.words.say("drawn-standings"), top + height)
    _list(canvas, shown, people - len(shown), top, look)
    return canvas


def draw_podium(lines: Sequence[Line], people: int, look: Look, title: str = "") -> bytes:
    """The first three who have scored stand on steps, above the next few."""
    return compose_podium(lines, people, look, title).png()


@in_its_language
def compose_podium(lines: Sequence[Line], people: int, look: Look, title: str = "") -> Cloth:
    best = [line for line in lines[:_STEPS] if line.points]
    rest = lines[len(best) : len(best) + _UNDER_STEPS]
    more, top = people - len(best) - len(rest), STEPS_END + 24
    canvas = _cloth(title, look.words.say("drawn-podium"), top + _height(rest, more, across=2))
    steps(canvas, best, look)
    _list(canvas, rest, more, top, look, across=2)
    return canvas


def steps(canvas: Canvas, best: Sequence[Line], look: Look) -> None:
    """Up to three, with the first in the middle."""
    order = [*best[1:2], *best[:1], *best[2:]]
    for at, line in enumerate(order):
        _step(canvas, line, WIDTH / 2 + (at - (len(order) - 1) / 2) * 348, look)


def _cloth(title: str, usual: str, height: int) -> Cloth:
    """A night's own title may have no letter that can be drawn."""
    canvas = Cloth(_FELT, max(HEIGHT, height), rail=_RAIL)
    canvas.put(emoji("🌙", 60), _MARGIN, _RAIL / 2, "lm")
    canvas.put(label(usual if is_blank(title) else title, 56, PAPER, 940), 108, _RAIL / 2, "lm")
    return canvas


def _grid(lines: Sequence[Line], across: int) -> tuple[int, int]:
    across = min(len(lines), across or 1 + (len(lines) > _ONE_COLUMN)) or 1
    return across, ceil(len(lines) / across)


def _height(lines: Sequence[Line], more: int, across: int = 0) -> int:
    return _grid(lines, across)[1] * _ROW + (64 if more else 0) + 24


def _list(
    canvas: Canvas, lines: Sequence[Line], more: int, top: int, look: Look, across: int = 0
) -> None:
    across, down = _grid(lines, across)
    width = (WIDTH - 2 * _MARGIN + 12) // across
    for at, line in enumerate(lines):
        x, y = _MARGIN + at // down * width, top + at % down * _ROW
        _row(canvas, line, Box(x, y, width - 12, _ROW - 8), look)
    if more:
        words = label(look.words.say("drawn-more", count=more), 40, pale(_FELT))
        canvas.put(words, WIDTH / 2, top + down * _ROW + 28)


def _row(canvas: Canvas, line: Line, box: Box, look: Look) -> None:
    y = box.centre[1]
    canvas.put(panel(box.width, box.height, deep(_FELT), 18), box.x, y, "lm")
    if line.points:
        medal = MEDALS.get(line.place)
        canvas.put(disc(56, medal or shaded(_FELT)), box.x + 38, y)
        canvas.put(label(str(line.place), 38, INK if medal else PAPER, 48), box.x + 38, y)
    canvas.put(portrait(look.words, line.player, 58), box.x + 104, y)
    canvas.put(name(look.words, line.player, 42, PAPER, box.width - 258), box.x + 144, y, "lm")
    canvas.put(label(str(line.points), 44, GOLD, 92), box.right - 16, y, "rm")


def _step(canvas: Canvas, line: Line, x: float, look: Look) -> None:
    place = min(line.place, _STEPS)
    step = canvas.put(panel(332, 290 - 50 * place, MEDALS[place], 18), x, STEPS_END, "mb")
    ink = PAPER if MEDALS[place] == WOOD else INK
    canvas.put(label(str(line.place), 72, ink), x, step.y + 48)
    points = look.words.say("drawn-night-points", count=line.points)
    canvas.put(label(points, 42, ink, 300), x, step.bottom - 34)
    canvas.put(name(look.words, line.player, 52, PAPER, 328), x, step.y - 42)
    head = canvas.put(portrait(look.words, line.player, 140), x, step.y - 152)
    if line.place == 1:
        canvas.put(emoji("👑", 76), x, head.y - 32)
