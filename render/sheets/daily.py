"""The small card of someone's result in a daily deal. It has no playing card on it."""

from typing import NamedTuple

from render.look import Look, Player
from render.paint.canvas import WIDTH
from render.paint.cloth import Cloth
from render.paint.colours import GOLD, PAPER, deep, pale
from render.paint.shapes import emoji, panel
from render.pieces.seats import name, portrait
from render.text.lettering import in_its_language
from render.text.lines import label

_FELT = "#1f6f78"
_HEIGHT, _RAIL, _MARGIN = 480, 96, 32
_TEXT = 250  # where the lines beside the portrait begin
_TILE, _GAP = 92, 16


class DailyCard(NamedTuple):
    title: str
    date: str
    player: Player
    result: str
    place: str  # empty where there is no board
    streak: str


@in_its_language
def draw_daily_card(card: DailyCard, look: Look) -> bytes:
    canvas, room = Cloth(_FELT, _HEIGHT, rail=_RAIL), WIDTH - _TEXT - _MARGIN
    date = canvas.put(label(card.date, 42, PAPER, 300), WIDTH - _MARGIN, _RAIL / 2, "rm")
    canvas.put(label(card.title, 52, PAPER, date.x - 2 * _MARGIN), _MARGIN, _RAIL / 2, "lm")
    canvas.put(portrait(look.words, card.player, 180), _MARGIN + 8, 222, "lm")
    canvas.put(name(look.words, card.player, 56, pale(_FELT), room), _TEXT, 172, "lm")
    canvas.put(label(card.result, 88, GOLD, room, 0.5), _TEXT, 262, "lm")
    tiles = [tile for tile in (("🏆", card.place), ("🔥", card.streak)) if tile[1]]
    width = (WIDTH - 2 * _MARGIN + _GAP) // len(tiles) - _GAP
    for at, (emblem, text) in enumerate(tiles):
        x, y = _MARGIN + at * (width + _GAP), _HEIGHT - _MARGIN - _TILE / 2
        canvas.put(panel(width, _TILE, deep(_FELT), 20), x, y, "lm")
        canvas.put(emoji(emblem, 56), x + 22, y, "lm")
        canvas.put(label(text, 50, PAPER, width - 116), x + 96, y, "lm")
    return canvas.png()
