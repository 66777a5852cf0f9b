"""Cards in groups: a hand spread out, a fan of backs, a pile."""

from bisect import bisect
from collections.abc import Collection, Sequence
from itertools import accumulate
from math import ceil

from PIL import Image

from render.look import Look
from render.paint.canvas import Box, Canvas
from render.paint.colours import INK, PAPER, SHADOW
from render.paint.shapes import panel
from render.paint.sprites import Sprite, sprite
from render.pieces.backs import back, edge
from render.pieces.cards import Face, Mood, blank, card_width, corner, face
from render.pieces.listing import listing
from render.text.lines import label, pill
from rules import Card

_GAP = 6
_GROUP_GAP = 26
_SMALLEST_FULL_FACE = 110  # a narrower card reads better as a strip, with its larger rank
_SMALLEST_CARD = 35  # the narrowest that leaves a 10 legible
_TILE, _NARROWEST_TILE = 72, 50
_MOST_BACKS = 8
_LAYER = 4  # how far each card of a pile shows under the one above


def spread(
    canvas: Canvas,
    box: Box,
    cards: Sequence[Face],
    look: Look,
    lifted: Collection[Face] | None = None,
    *,
    marked: Collection[Face] = (),
    groups: Sequence[int] = (),
    dims: bool = True,
) -> dict[Face, Box]:
    """Lay cards face up in as many rows as reads best, and return where each can be seen.

    If some are `lifted`, it `dims` the rest. The `marked` are blue. In a single row, a gap follows
    each of the `groups`, which are numbers of cards from the left.
    """
    places: dict[Face, Box] = {}
    if not cards:
        return places
    are_pictures = isinstance(cards[0], str)
    rows = _best_rows(box, cards)
    if not (lifted or is_legible(box, cards)):
        if are_pictures:
            tiles(canvas, box, [card for card in cards if isinstance(card, str)])
        else:
            playing_cards = [card for card in cards if isinstance(card, Card)]
            listing(canvas, box, playing_cards, look.four_colours)
        return places
    across = ceil(len(cards) / rows)
    gaps = [end for end in accumulate(groups) if 0 < end < len(cards) and rows == 1]
    room = box.width - _GROUP_GAP * len(gaps)
    pitch = box.height // rows
    lift = 0 if lifted is None else pitch // 10
    height = pitch - lift - (2 if rows > 1 else 0)
    width = card_width(height)
    step = min(width + _GAP, (room - width) // max(1, across - 1))
    if are_pictures or rows > 1 or (gaps and step < width) or step < width * 0.55:
        # Side by side, since overlapping would leave too little of each to see.
        step = min(room // across, height if height < 110 else width + _GAP)
        width = step - 3
        height = min(height, width * 2) if are_pictures else height
    top = box.y + (pitch - lift - height) // 2
    whole = width - 1 if width < _SMALLEST_FULL_FACE and not are_pictures else None
    rest = Mood.DIM if dims else Mood.PLAIN
    for place, card in enumerate(cards):
        row, column = divmod(place, across)
        in_row = min(across, len(cards) - row * across)
        x = box.centre[0] - (width + step * (in_row - 1) + _GROUP_GAP * len(gaps)) // 2
        x += column * step + _GROUP_GAP * bisect(gaps, place)
        mood = Mood.PLAIN if lifted is None else Mood.LIT if card in lifted else rest
        shown = step if step < width and column < in_row - 1 else whole
        y = top + row * pitch + (0 if mood is Mood.LIT else lift)
        art = face(card, width, height, look.four_colours, mood, shown, card in marked)
        places[card] = canvas.put(art, x, y, "lt")._replace(width=shown or width)
    return places


def tiles(
    canvas: Canvas,
    box: Box,
    laid: Sequence[str],
    *,
    last_is_lit: bool = False,
    centred: bool = False,
) -> None:
    """Sets that have been laid down, one tile each. The oldest give way to a count, not shrink."""
    across = max(1, box.width // _NARROWEST_TILE)
    rows = min(max(1, box.height // _NARROWEST_TILE), max(1, ceil(len(laid) / across)))
    hidden = len(laid) - across * rows + 1 if len(laid) > across * rows else 0
    shown = [None, *laid[hidden:]] if hidden else [*laid]
    across = max(min(across, box.width // _TILE), ceil(len(shown) / rows), 1)
    step, pitch = _tile(box.width // across), _tile(box.height // rows)
    top = box.y + (box.height - pitch * rows) // 2 * centred
    for place, symbol in enumerate(shown):
        mood = Mood.LIT if last_is_lit and place == len(shown) - 1 else Mood.PLAIN
        size = (step - 3, pitch - 3)
        tile = face(symbol, *size, mood=mood) if symbol else _more(hidden, *size)
        canvas.put(tile, box.x + place % across * step, top + place // across * pitch, "lt")


def _tile(room: int) -> int:
    """One of a few sizes, so that most tiles have been drawn before."""
    return next((size for size in (_TILE, 56, _NARROWEST_TILE) if size <= room), room)


@sprite
def _more(count: int, width: int, height: int) -> Image.Image:
    tile = Canvas(panel(width, height, INK, corner(width, height)).image())
    tile.put(label(f"+{count}", 30, PAPER, width - 2), width / 2, height / 2)
    return tile.image


def is_legible(box: Box, cards: Sequence[Face]) -> bool:
    """Whether there is room to spread these as cards."""
    return _legibility(box, cards, _best_rows(box, cards)) >= _SMALLEST_CARD


def _best_rows(box: Box, cards: Sequence[Face]) -> int:
    return max(range(1, 5), key=lambda rows: _legibility(box, cards, rows))


def _legibility(box: Box, cards: Sequence[Face], rows: int) -> float:
    """About how large a card's index comes out. A playing card's needs two lines."""
    tallness = 1.1 if isinstance(cards[0], str) else 1.6
    return min(box.width / ceil(len(cards) / rows), box.height / rows / tallness)


def fan(canvas: Canvas, box: Box, back_id: str, count: int) -> int:
    """A hand seen from behind, with its number of cards. Returns where it ends on the right."""
    height = 96 if box.height >= 96 else min(box.height, 56)
    width, badge = card_width(height), pill(str(count), 34 if height > 46 else 28, INK, PAPER)
    step = width // 3
    drawn = max(1, min(count, _MOST_BACKS, 1 + (box.width - width - 50) // step))
    y = box.y + height / 2
    right = canvas.put(_backs(back_id, drawn, step, height), box.x, y, "lm").right
    return canvas.put(badge, right - 10, y, "lm").right


def counted(canvas: Canvas, box: Box, back_id: str, count: int) -> None:
    """A hand where there is no room to fan it: one back, which bears the number of cards."""
    canvas.put(edge(back_id, box.width, box.height), *box.centre)
    canvas.put(label(str(count), 54, PAPER, box.width - 10, 0.5), *box.centre)


@sprite
def _backs(back_id: str, count: int, step: int, height: int) -> Image.Image:
    width = card_width(height)
    canvas = Canvas.clear(width + step * (count - 1), height)
    for place in range(count):
        card = back(back_id, width, height) if place == count - 1 else edge(back_id, width, height)
        canvas.put(card, place * step, 0, "lt")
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
    canvas.put(
        pill(str(count), 36 if height < 220 else 44, INK, PAPER), x, y + height / 2 + 8, "mb"
    )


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
