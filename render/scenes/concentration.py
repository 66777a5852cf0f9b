"""Concentration: the board on the right, and each player's pairs under their name."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import ceil

from PIL import Image

from render.catalogue import Words
from render.drawing import Drawing, Scene
from render.paint.canvas import Box, Canvas
from render.paint.colours import shaded
from render.paint.shapes import emoji, panel
from render.paint.sprites import sprite
from render.pieces import tags
from render.pieces.backs import back
from render.pieces.cards import Mood, art, blank, corner, position_tag
from render.pieces.hands import tiles
from render.pieces.ring import BOTTOM, LEFT, TOP
from render.sheets import endings
from rules import Event
from rules.games.concentration import ConcentrationView, Flipped, Matched

FELT = "#17737d"
EMBLEMS = ("🐼", "🦊", "🦊")

_SEAT_WIDTH = 282
_BOARD = Box(LEFT + _SEAT_WIDTH + 12, TOP + 4, 766, BOTTOM - TOP - 6)
_GAP = 6
_LOWEST_TILES = 50
_MOST_NAMED = 3  # of one turn's pairs
_SMALL = 100  # a card narrower or lower than this grows when it is turned up
_GROWTH = (16, 20)  # on each side, which leaves the numbers of its neighbours clear


def columns(pairs: int) -> int:
    """How many cards lie side by side. Up to 12 pairs, the grid fits five rows of five buttons."""
    return 4 if pairs <= 8 else 5 if pairs <= 12 else 6 if pairs <= 18 else 9


def goal(view: ConcentrationView, words: Words) -> str:
    return words.say("concentration-drawn-goal")


def draw(drawing: Drawing[ConcentrationView]) -> None:
    view = drawing.view
    pitch = (BOTTOM - TOP + _GAP) // view.players
    for seat in range(view.players):
        box = Box(LEFT, TOP + seat * pitch, _SEAT_WIDTH, pitch - _GAP)
        drawing.plate(seat, drawing.say("drawn-pairs", count=view.scores[seat]), box)
        room = drawing.action(seat, _action, box, last_round_only=True)
        # At a full table there is one line under a plate. The plate counts the pairs anyway.
        if room.height >= _LOWEST_TILES:
            tiles(drawing.canvas, room, _won(view, seat))
    _board(drawing)


def draw_ending(drawing: Drawing[ConcentrationView]) -> None:
    endings.headline(drawing)
    for seat, room in endings.score_rows(drawing, gains=False).items():
        tiles(drawing.canvas, room, _won(drawing.view, seat), centred=True)


def _won(view: ConcentrationView, seat: int) -> list[str]:
    return [pair.picture.symbol for pair in view.taken if pair.seat == seat]


def _action(drawing: Drawing[ConcentrationView], seat: int, events: Sequence[Event]) -> tags.Told:
    """A miss names neither its cards nor their places: those are for the players to remember."""
    if not (isinstance(events[0], Flipped) and events[0].seat == seat):
        return ""
    if pairs := [tags.tile(one.picture.symbol) for one in events if isinstance(one, Matched)]:
        found = drawing.say("concentration-drawn-found", card="".join(pairs))
        counted = "+" + drawing.say("drawn-pairs", count=len(pairs))
        return (found, counted) if len(pairs) <= _MOST_NAMED else counted
    if isinstance(last := events[-1], Flipped):
        return drawing.say("concentration-drawn-flipped", position=last.position)
    return drawing.say("concentration-drawn-missed")


def _board(drawing: Drawing[ConcentrationView]) -> None:
    view, canvas, cells = drawing.view, drawing.canvas, _cells(drawing.view.options.pairs)
    # A pair stays in its place until the next flip, or nobody would see its second card.
    matched = {
        position: event.picture
        for event in view.steps[-1].events
        if isinstance(event, Matched)
        for position in event.positions
    }
    turned = {**view.face_up, **matched}
    for position, cell in cells.items():
        size = (cell.width, cell.height)
        if position not in view.on_board:
            canvas.put(panel(*size, shaded(FELT), corner(*size)), cell.x, cell.y, "lt")
        elif position not in turned:
            canvas.put(_face_down(drawing.look.back, position, size), cell.x, cell.y, "lt")
    for position, picture in turned.items():
        box = _grown(cells[position], [cells[other] for other in turned if other != position])
        _turned_up(canvas, box, picture.symbol, None if position in matched else position)


@cache
def _cells(pairs: int) -> Mapping[int, Box]:
    across = columns(pairs)
    width = (_BOARD.width + _GAP) // across
    height = (_BOARD.height + _GAP) // ceil(2 * pairs / across)
    corners = ((at % across * width, at // across * height) for at in range(2 * pairs))
    return {
        position: Box(_BOARD.x + x, _BOARD.y + y, width - _GAP, height - _GAP)
        for position, (x, y) in enumerate(corners, 1)
    }


def _grown(cell: Box, others: Sequence[Box]) -> Box:
    """A small card's box, made larger on every side but that of another turned card."""
    if min(cell.width, cell.height) >= _SMALL:
        return cell
    x, y = _GROWTH
    left, top, right, bottom = x, y, x, y
    for other in others:
        dx, dy = other.x - cell.x, other.y - cell.y
        if abs(dx) <= cell.width + _GAP and abs(dy) <= cell.height + _GAP:
            left, right = (2 if dx < 0 else left), (2 if dx > 0 else right)
            top, bottom = (2 if dy < 0 and not dx else top), (2 if dy > 0 and not dx else bottom)
    return cell.inset(-left, -top, -right, -bottom)


@sprite
def _face_down(back_id: str, position: int, size: tuple[int, int]) -> Image.Image:
    card = Canvas(back(back_id, *size, emblem=False).image())
    card.put(position_tag(position, min(84, round(min(size) * 0.84))), size[0] / 2, size[1] / 2)
    return card.image


def _turned_up(canvas: Canvas, box: Box, symbol: str, position: int | None) -> None:
    """Its picture, clear of the number in its corner. One of a pair has a tick for a number."""
    canvas.put(blank(box.width, box.height, Mood.LIT), box.x, box.y, "lt")
    tag = 46
    beside, below = box.inset(tag - 2, 6, 6, 6), box.inset(6, tag - 4, 6, 6)
    room = max(beside, below, key=lambda one: min(one.width, one.height))
    canvas.put(art(symbol, min(room.width, room.height, 130)), *room.centre)
    canvas.put(
        position_tag(position, tag) if position else emoji("✅", tag - 4),
        box.x - 2,
        box.y - 4,
        "lt",
    )


SCENE = Scene(
    felt=FELT,
    is_round=False,
    emblems=EMBLEMS,
    goal=goal,
    draw=draw,
    draw_ending=draw_ending,
    recalls=1,
)
