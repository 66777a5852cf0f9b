"""Concentration: the board on the right, and each player's pairs under their name."""

from math import ceil

from PIL import Image

from render import endings
from render.backs import back
from render.canvas import Box, Canvas
from render.cards import Mood, corner, face, position_tag
from render.catalogue import Words
from render.colours import shaded
from render.drawing import Drawing, Scene
from render.hands import spread
from render.seats import SEAT_WIDTH, holding
from render.shapes import emoji, panel
from render.sprites import sprite
from rules.games.concentration import ConcentrationView, Matched

FELT = "#17737d"
EMBLEMS = ("🐼", "🦊", "🦊")

_BOARD = Box(368, 98, 708, 574)
_GAP = 8
_WON_ROW = 64


def columns(pairs: int) -> int:
    """How many cards lie side by side. Up to 12 pairs, the grid fits five rows of five buttons."""
    return 4 if pairs <= 8 else 5 if pairs <= 12 else 6 if pairs <= 18 else 8


def goal(view: ConcentrationView, words: Words) -> str:
    return words.say("concentration-drawn-goal")


def draw(drawing: Drawing[ConcentrationView]) -> None:
    view = drawing.view
    pitch = (_BOARD.height + _GAP) // view.players
    for seat in range(view.players):
        box = Box(26, _BOARD.y + seat * pitch, SEAT_WIDTH, pitch - _GAP)
        drawing.plate(seat, drawing.say("drawn-pairs", count=view.scores[seat]), box)
        won, room = _won(view, seat), holding(box)
        room = room._replace(height=min(room.height, _WON_ROW * ceil(len(won) / 5)))
        spread(drawing.canvas, room, won, drawing.look)
    _board(drawing)


def draw_ending(drawing: Drawing[ConcentrationView]) -> None:
    endings.headline(drawing)
    for seat, room in endings.score_rows(drawing, gains=False).items():
        spread(drawing.canvas, room, _won(drawing.view, seat), drawing.look)


def _won(view: ConcentrationView, seat: int) -> list[str]:
    return [pair.picture.symbol for pair in view.taken if pair.seat == seat]


def _board(drawing: Drawing[ConcentrationView]) -> None:
    view, across = drawing.view, columns(drawing.view.options.pairs)
    pitch_x = (_BOARD.width + _GAP) // across
    pitch_y = (_BOARD.height + _GAP) // ceil(2 * view.options.pairs / across)
    size = (pitch_x - _GAP, pitch_y - _GAP)
    # A pair stays in its place until the next flip, or nobody would see its second card.
    matched = {
        position: event.picture
        for event in view.steps[-1].events
        if isinstance(event, Matched)
        for position in event.positions
    }
    for position in view.options.positions:
        if picture := view.face_up.get(position) or matched.get(position):
            card = _turned_up(picture.symbol, position, size, position in matched)
        elif position in view.on_board:
            card = _face_down(drawing.look.back, position, size)
        else:
            card = panel(*size, shaded(FELT), corner(*size))
        row, column = divmod(position - 1, across)
        drawing.canvas.put(card, _BOARD.x + column * pitch_x, _BOARD.y + row * pitch_y, "lt")


@sprite
def _face_down(back_id: str, position: int, size: tuple[int, int]) -> Image.Image:
    card = Canvas(back(back_id, *size, emblem=False).image())
    card.put(position_tag(position, min(84, round(min(size) * 0.74))), size[0] / 2, size[1] / 2)
    return card.image


@sprite
def _turned_up(symbol: str, position: int, size: tuple[int, int], is_pair: bool) -> Image.Image:
    card = Canvas(face(symbol, *size, mood=Mood.LIT).image())
    tag = max(30, round(min(size) * 0.32))
    card.put(emoji("✅", tag) if is_pair else position_tag(position, tag), 0, 0, "lt")
    return card.image


SCENE = Scene(
    felt=FELT, is_round=False, emblems=EMBLEMS, goal=goal, draw=draw, draw_ending=draw_ending
)
