"""A season's table, and the podium at its end."""

from collections.abc import Sequence
from typing import NamedTuple

from render.look import Look
from render.paint.canvas import WIDTH, Box
from render.paint.cloth import Cloth
from render.paint.colours import GOLD, INK, PAPER, deep, pale, shaded
from render.paint.shapes import disc, emoji, panel
from render.pieces.seats import name, portrait
from render.sheets.standings import MEDALS, STEPS_END, Line, steps
from render.text.lettering import in_its_language
from render.text.lines import label

_FELT = "#7a2a4d"
_RAIL, _ROW, _MARGIN = 104, 84, 28
_GAP = 28  # above a line that does not follow on from the one before


class SeasonSheet(NamedTuple):
    title: str
    detail: str
    lines: Sequence[Line]
    own: int | None  # which of the lines is the reader's


@in_its_language
def draw_season(sheet: SeasonSheet, look: Look) -> bytes:
    count = len(sheet.lines)
    gap = _GAP if sheet.own == count - 1 and sheet.lines[-1].place > count else 0
    canvas = _cloth(sheet, _RAIL + 20 + count * _ROW + gap + 24)
    for at, line in enumerate(sheet.lines):
        y = _RAIL + 20 + at * _ROW + (gap if at == sheet.own else 0)
        box = Box(_MARGIN, y, WIDTH - 2 * _MARGIN, _ROW - 8)
        _row(canvas, line, box, look, is_own=at == sheet.own)
    return canvas.png()


@in_its_language
def draw_season_podium(sheet: SeasonSheet, look: Look) -> bytes:
    canvas = _cloth(sheet, STEPS_END + 40)
    steps(canvas, sheet.lines, look)
    return canvas.png()


def _cloth(sheet: SeasonSheet, height: int) -> Cloth:
    canvas, y = Cloth(_FELT, height, rail=_RAIL), _RAIL / 2
    canvas.put(emoji("🏆", 60), _MARGIN, y, "lm")
    detail = canvas.put(label(sheet.detail, 42, pale(_FELT), 380, 0.6), WIDTH - _MARGIN, y, "rm")
    canvas.put(label(sheet.title, 56, PAPER, detail.x - 128, 0.5), 104, y, "lm")
    return canvas


def _row(canvas: Cloth, line: Line, box: Box, look: Look, *, is_own: bool) -> None:
    y, medal = box.centre[1], MEDALS.get(line.place)
    canvas.put(panel(box.width, box.height, PAPER if is_own else deep(_FELT), 18), box.x, y, "lm")
    place = label(str(line.place), 44, INK if line.place < 3 else PAPER)
    # It grows with its number, since a large server has places of five digits.
    width = max(62, place.width + 24)
    fill = medal or shaded(_FELT)
    badge = panel(width, 62, fill, 31) if width > 62 else disc(62, fill)
    spot = canvas.put(badge, box.x + 12, y, "lm")
    canvas.put(place, *spot.centre)
    face = canvas.put(
        portrait(look.words, line.player, 64), max(spot.right, box.x + 90) + 8, y, "lm"
    )
    points = label(str(line.points), 52, INK if is_own else GOLD)
    room = canvas.put(points, box.right - 20, y, "rm").x - face.right - 40
    who = name(look.words, line.player, 50, INK if is_own else PAPER, room)
    canvas.put(who, face.right + 16, y, "lm")
