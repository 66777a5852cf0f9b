"""A hand written out suit by suit, as bridge columns do, where its cards would be too small."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from render.paint.canvas import Box, Canvas
from render.paint.colours import PAPER, suit_colour
from render.paint.shapes import panel
from render.paint.sprites import Sprite
from render.pieces.cards import suit_sign
from render.text.lines import label
from rules import Card

_SIZES = (40, 34, 30, 27, 24)
_MARGIN = 4

Word = list[Sprite]  # a rank, or a suit's sign with its first rank
Line = list[Word]


def listing(
    canvas: Canvas, box: Box, cards: Sequence[Card], four_colours: bool, *, is_spaced: bool = False
) -> None:
    """In the largest type that fits, with a line for each suit if there is room."""
    for size in _SIZES:
        suits, room = _suits(cards, size, four_colours), box.width - 2 * _MARGIN
        gap = size // 3 if is_spaced and size > _SIZES[-1] else size // 8
        most = box.height // round(size * 0.86)
        lines = _wrapped(suits, room, gap)
        if len(lines) > most:
            lines = _wrapped([[word for suit in suits for word in suit]], room, gap)
        if len(lines) <= most:
            break
    pitch = min(size + 2, box.height // len(lines))
    height = min(box.height, pitch * len(lines) + 2 * _MARGIN)
    sheet = canvas.put(panel(box.width, height, PAPER, 10), *box.centre)
    for number, line in enumerate(lines):
        x, y = sheet.x + _MARGIN, sheet.centre[1] + (number - (len(lines) - 1) / 2) * pitch
        for word in line:
            for part in word:
                x = canvas.put(part, x, y, "lm").right
            x += gap


def _suits(cards: Sequence[Card], size: int, four_colours: bool) -> list[Line]:
    found = []
    ordered = sorted(cards, key=lambda card: (card.suit, card.rank))
    for suit, alike in groupby(ordered, lambda card: card.suit):
        colour = suit_colour(suit, four_colours)
        first, *rest = (label(str(card.rank), size, colour) for card in alike)
        found.append(
            [[suit_sign(suit, ceil(size * 0.75), colour), first], *([one] for one in rest)]
        )
    return found


def _wrapped(paragraphs: list[Line], width: int, gap: int) -> list[Line]:
    lines: list[Line] = []
    for words in paragraphs:
        used = width
        for word in words:
            length = sum(part.width for part in word)
            if used + length > width:
                lines.append([])
                used = 0
            lines[-1].append(word)
            used += length + gap
    return lines
