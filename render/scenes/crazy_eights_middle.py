"""The middle of a table of Crazy 8's: the stock, the pile, and which way play runs."""

from itertools import islice

from PIL import Image

from render.drawing import Drawing
from render.paint.canvas import Box, Canvas
from render.paint.colours import GOLD, INK, PAPER, RED, pale, suit_colour
from render.paint.shapes import disc, panel, svg
from render.paint.sprites import Sprite, sprite
from render.pieces.cards import Mood, blank, card_width, corner, face, suit_sign
from render.pieces.hands import pile, stock
from render.scenes.crazy_eights_moments import Moment, draw_moment, moment
from render.text.lettering import lettered
from render.text.lines import label
from rules import Card, Rank, Suit
from rules.games.crazy_eights import EightsView, Played, Started

FANNED = 3  # how many cards show under the top one

_PEEK = 0.36  # and how much of each
_FAN_WIDTHS = 1 + FANNED * _PEEK
_ARC_WIDTH, _ARC_HEIGHT = 330, 48
_TALL = 500  # a room with height to spare for the large arrows


def draw_middle(drawing: Drawing[EightsView]) -> None:
    """The stock goes above the pile where the room is tall, and otherwise beside it."""
    view, room = drawing.view, drawing.ring.middle
    can_turn = view.options.kings_reverse and view.players > 2
    has_arcs = drawing.ring.is_crowded or (can_turn and room.height > _TALL)
    if has_arcs:
        arc = _arc(view.direction, pale(drawing.canvas.felt))
        drawing.canvas.put(arc, room.centre[0], room.y, "mt")
        drawing.canvas.put(arc.upside_down(), room.centre[0], room.bottom, "mb")
        room = room.inset(top=_ARC_HEIGHT - 6, bottom=_ARC_HEIGHT - 6)
    elif view.players == 2 and view.seat is not None:
        room = room.inset(top=16)  # clear of a tag's second line
    is_tall = room.height > room.width * (0.8 if has_arcs else 1)
    (_above if is_tall else _beside)(drawing, room, has_arrow=can_turn and not has_arcs)


def under_the_top(view: EightsView) -> list[Card]:
    """The latest first. A reshuffle has taken the older ones."""
    events = (event for step in reversed(view.steps) for event in step.events)
    cards = (event.card for event in events if isinstance(event, Played | Started))
    return [*islice(cards, 1, min(view.pile_size, 1 + FANNED))]


def _above(drawing: Drawing[EightsView], room: Box, *, has_arrow: bool) -> None:
    (x, y), small = room.centre, min(190, max(124, room.height // 3))
    height = min(room.height - small - 40, round((room.width - 24) / _FAN_WIDTHS / 0.72))
    top, width = y - (small + height + 28) // 2, card_width(height)
    if shown := _moment(drawing):
        draw_moment(drawing, shown, Box(room.x + 14, top, room.width - 28, small + 10))
    else:
        stock(drawing.canvas, drawing.look, drawing.view.stock_size, x, top + small // 2, small)
        if has_arrow:
            _put_arrow(drawing, x + small * 0.36 + 60, top + small // 2, 84)
    under = under_the_top(drawing.view)
    right = round(x + width * (1 + len(under) * _PEEK) / 2)
    _pile(drawing, Box(right - width, top + small + 22, width, height), under)


def _beside(drawing: Drawing[EightsView], room: Box, *, has_arrow: bool) -> None:
    """A moment takes the place of the stock and of the older cards."""
    (x, y), is_wide = room.centre, room.width > 600
    height = min(room.height - 16, 300 if is_wide else 172 if room.width > 380 else 160)
    small, gap = (height, 50) if is_wide else (110, 16)
    left = round(x - (card_width(small) + gap + card_width(height) * _FAN_WIDTHS) / 2)
    top = Box(2 * x - left - card_width(height), y - 5 - height // 2, card_width(height), height)
    centre = left + card_width(small) // 2
    if shown := _moment(drawing):
        start = left if is_wide else room.x + 4
        draw_moment(drawing, shown, Box(start, top.y, top.x - start - 10, height + 6))
    else:
        size = drawing.view.stock_size
        stock(drawing.canvas, drawing.look, size, centre, top.bottom - small // 2, small)
    if has_arrow and is_wide:
        _put_arrow(drawing, left - 70, y - 5, 84)
    elif has_arrow and not shown:
        _put_arrow(drawing, centre, room.y + 27, 52)
    _pile(drawing, top, [] if shown else under_the_top(drawing.view))


def _moment(drawing: Drawing[EightsView]) -> Moment | None:
    """Not one from before its player sat down."""
    found = moment(drawing.view)
    return found if found and drawing.was_there(found.seat) else None


def _pile(drawing: Drawing[EightsView], top: Box, under: list[Card]) -> None:
    """The top card, with those played before it fanned out to its left."""
    canvas, step = drawing.canvas, round(top.width * _PEEK)
    height = top.height * 5 // 6
    for age, card in reversed([*enumerate(under, 1)]):
        older = face(card, top.width, height, drawing.look.four_colours, Mood.DIM, step)
        canvas.put(older, top.x - age * step, top.y + age * (top.height - height) // FANNED, "lt")
    pile(canvas, _top(drawing, top.height), *top.centre)


def _top(drawing: Drawing[EightsView], height: int) -> Sprite:
    top, called = drawing.view.top, drawing.view.suit
    if drawing.view.owed:
        return _stacked(top, drawing.view.owed, height, drawing.look.four_colours)
    if top.rank != Rank.EIGHT:
        return drawing.card(top, height)
    name = drawing.say("crazy-eights-drawn-suit", suit=called.name.lower()) if called else ""
    return _wild(top, called, name if height >= 200 else "", height, drawing.look.four_colours)


def _put_arrow(drawing: Drawing[EightsView], x: float, y: float, size: int) -> None:
    drawing.canvas.put(_arrow(drawing.view.direction, size, pale(drawing.canvas.felt)), x, y)


@sprite
def _arrow(direction: int, size: int, colour: str) -> Image.Image:
    """Which way the turn goes round."""
    path = f'<path transform="scale({size / 100})" d="M86 64A38 38 0 1 1 84 32M88 8V36H60"/>'
    return _stroked(size, size, path, colour, direction)


@sprite
def _arc(direction: int, colour: str) -> Image.Image:
    """The same, as the upper half of a ring round the pile."""
    path = '<path d="M12 40Q160 -14 316 32M296 7L320 33L286 41"/>'
    return _stroked(_ARC_WIDTH, _ARC_HEIGHT, path, colour, direction)


def _stroked(width: int, height: int, path: str, colour: str, direction: int) -> Image.Image:
    pen = f'stroke="{colour}" stroke-width="13" stroke-linecap="round" stroke-linejoin="round"'
    image = svg(width, height, f'<g fill="none" {pen}>{path}</g>')
    return image if direction > 0 else image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


@lettered
def _wild(
    eight: Card, called: Suit | None, name: str, height: int, four_colours: bool
) -> Image.Image:
    """An eight with the suit that was called laid over it, large, and named if there is room."""
    card, width = _covered(eight, GOLD, height, four_colours), card_width(height)
    x, y = width / 2, height * (0.54 if name else 0.625)
    card.put(disc(round(height * (0.52 if name else 0.62)), PAPER), x, y)
    if called is None:
        card.put(label("?", height // 3, INK), x, y)
    else:
        card.put(suit_sign(called, round(height * 0.4), suit_colour(called, four_colours)), x, y)
        card.put(label(name, height // 6, INK, width - 10, 0.4), x, height * 0.89)
    return card.image


@sprite
def _stacked(two: Card, owed: int, height: int, four_colours: bool) -> Image.Image:
    """A two with the size of the stack laid over it."""
    card, width = _covered(two, RED, height, four_colours), card_width(height)
    card.put(label(f"+{owed}", height // 2, PAPER, width - 12, 0.4), width / 2, height * 0.62)
    return card.image


def _covered(card: Card, fill: str, height: int, four_colours: bool) -> Canvas:
    """A card of which only the index shows."""
    width, own = card_width(height), suit_colour(card.suit, four_colours)
    canvas = Canvas(blank(width, height).image())
    rank = canvas.put(label(str(card.rank), height // 5, own), width * 0.09, height * 0.13, "lm")
    canvas.put(suit_sign(card.suit, height // 7, own), rank.right + 2, height * 0.13, "lm")
    canvas.put(panel(width, round(height * 0.75), fill, corner(width, height)), 0, height, "lb")
    return canvas
