"""Cards in groups: a hand spread out, a fan of backs, a pile."""

from collections.abc import Collection, Sequence
from math import ceil

from PIL import Image

from render.backs import back
from render.canvas import Box, Canvas
from render.cards import Face, Mood, blank, card_width, corner, face
from render.colours import INK, PAPER, SHADOW
from render.look import Look
from render.shapes import panel
from render.sprites import Sprite, sprite
from render.text import pill

_GAP = 6
_MOST_BACKS = 10
_LAYER = 4  # how far each card of a pile shows under the one above


def spread(
    canvas: Canvas,
    box: Box,
    cards: Sequence[Face],
    look: Look,
    lifted: Collection[Face] | None = None,
) -> None:
    """Lay cards face up in as many rows as reads best. If some are `lifted`, the rest are dim."""
    if not cards:
        return
    are_pictures = isinstance(cards[0], str)
    rows = max((1, 2, 3), key=lambda rows: _legibility(box, len(cards), rows, are_pictures))
    across = ceil(len(cards) / rows)
    pitch = box.height // rows
    lift = 0 if lifted is None else pitch // 10
    height = pitch - lift - (2 if rows > 1 else 0)
    width = card_width(height)
    step = min(width + _GAP, (box.width - width) // max(1, across - 1))
    if are_pictures or rows > 1 or step < width * 0.55:
        # Side by side, since overlapping would leave too little of each to see.
        step = min(box.width // across, height if height < 110 else width + _GAP)
        width = step - 3
        height = min(height, width * 2) if are_pictures else height
    top = box.y + (pitch - lift - height) // 2
    for place, card in enumerate(cards):
        row, column = divmod(place, across)
        in_row = min(across, len(cards) - row * across)
        x = box.centre[0] - (width + step * (in_row - 1)) // 2 + column * step
        mood = Mood.PLAIN if lifted is None else Mood.LIT if card in lifted else Mood.DIM
        shown = step if step < width and column < in_row - 1 else None
        y = top + row * pitch + (0 if mood is Mood.LIT else lift)
        canvas.put(face(card, width, height, look.four_colours, mood, shown), x, y, "lt")


def _legibility(box: Box, count: int, rows: int, are_pictures: bool) -> float:
    """About how large a card's index comes out. A playing card's needs two lines."""
    tallness = 1.1 if are_pictures else 1.9
    return min(box.width / ceil(count / rows), box.height / rows / tallness)


@sprite
def fan(back_id: str, count: int, room: int, height: int) -> Image.Image:
    """A hand seen from behind, with its number of cards."""
    width, drawn = card_width(height), min(count, _MOST_BACKS)
    badge = pill(str(count), 36, INK, PAPER)
    overhang = badge.width - 6
    drawn = min(drawn, 1 + (room - width - overhang) // 7)
    step = min(width // 2 - 4, (room - width - overhang) // max(1, drawn - 1))
    canvas = Canvas.clear(width + step * (drawn - 1) + overhang, height)
    for place in range(drawn):
        canvas.put(back(back_id, width, height, place == drawn - 1), place * step, 0, "lt")
    canvas.put(badge, canvas.image.width, height / 2, "rm")
    return canvas.image


def pile(canvas: Canvas, top: Sprite, x: float, y: float, depth: int = 1) -> Box:
    """A card lying on the table, on top of up to two more."""
    canvas.put(_under(*top.size, min(depth, 3)), x - top.width / 2, y - top.height / 2, "lt")
    return canvas.put(top, x, y)


def stock(
    canvas: Canvas,
    look: Look,
    count: int,
    x: float,
    y: float,
    height: int,
    top: Sprite | None = None,
) -> None:
    """A face-down pile with its number of cards, or the place where it was."""
    width = card_width(height)
    if count or top:
        pile(canvas, top or back(look.back, width, height), x, y, max(1, count))
    else:
        canvas.put(outline(width, height), x, y)
    canvas.put(pill(str(count), 36 if height < 220 else 44, INK, PAPER), x, y + height / 2 - 10)


def outline(width: int, height: int) -> Sprite:
    """The place for a card."""
    return panel(width, height, "none", corner(width, height), PAPER + "55", 3)


@sprite
def _under(width: int, height: int, depth: int) -> Image.Image:
    canvas = Canvas.clear(width, height + depth * _LAYER + 2)
    canvas.put(panel(width, height, SHADOW, corner(width, height)), 0, depth * _LAYER + 2, "lt")
    for layer in range(depth - 1, 0, -1):
        canvas.put(blank(width, height), 0, layer * _LAYER, "lt")
    return canvas.image
