"""The faces of the cards."""

from enum import Enum, auto

from PIL import Image

from render.paint.canvas import Canvas
from render.paint.colours import BLUE, DIMMED, EDGE, GOLD, INK, PAPER, suit_colour
from render.paint.marks import to_read
from render.paint.shapes import disc, emoji, is_emoji, panel, pip
from render.paint.sprites import Sprite, sprite
from render.text.lines import label
from rules import Card, Rank, Suit
from rules.pictures import OLD_MAID

Face = Card | str  # a playing card, or a picture card's emoji, letter or number

_COURTS = {Rank.JACK: "💂", Rank.QUEEN: "👸", Rank.KING: "🤴"}
_SMALLEST_FULL_FACE = 90
_LILAC = "#cbb7ea"
_SKY = "#bbddf5"
_MARK_HEIGHT = 14


class Mood(Enum):
    PLAIN = auto()
    LIT = auto()
    DIM = auto()


def corner(width: int, height: int) -> int:
    return max(6, round(min(width, height) * 0.1))


def card_width(height: int) -> int:
    return round(height * 0.72)


def blank(width: int, height: int, mood: Mood = Mood.PLAIN, marked: bool = False) -> Sprite:
    radius = corner(width, height)
    paper = DIMMED if mood is Mood.DIM else _SKY if marked else PAPER
    if mood is Mood.LIT:
        return panel(width, height, paper, radius, GOLD, max(4, round(height / 30)))
    return panel(width, height, paper, radius, EDGE, 1)


@sprite
def face(
    card: Face,
    width: int,
    height: int,
    four_colours: bool = False,
    mood: Mood = Mood.PLAIN,
    shown: int | None = None,
    marked: bool = False,
) -> Image.Image:
    """A card's face. If only a strip `shown` wide will be seen, all of its art fits in that."""
    canvas = Canvas(blank(width, height, mood, marked).image())
    if marked:  # a bar too, for those who cannot tell the tint
        canvas.put(panel(width, _MARK_HEIGHT, BLUE, _MARK_HEIGHT / 2), 0, height, "lb")
    seen = min(shown or width, width)
    if isinstance(card, str):
        _picture(canvas, card, seen)
    elif seen == width >= _SMALLEST_FULL_FACE:
        _full(canvas, card, suit_colour(card.suit, four_colours))
    else:
        _strip(canvas, card, suit_colour(card.suit, four_colours), seen)
    return canvas.image


@sprite
def suit_sign(suit: Suit, size: int, colour: str) -> Image.Image:
    """A suit that is to be read. It stands as tall as the capitals of a larger type."""
    return to_read(pip(suit, size, colour).image(), suit.name.lower(), size / 0.75)


@sprite
def chip(card: Card, height: int, paper: str, four_colours: bool) -> Image.Image:
    """A card no taller than a line of text: its rank, and then its suit."""
    colour = suit_colour(card.suit, four_colours)
    rank = label(str(card.rank), round(height * 0.88), colour)
    sign = suit_sign(card.suit, round(height * 0.72), colour)
    canvas = Canvas(panel(rank.width + sign.width + 12, height, paper, 8).image())
    canvas.put(sign, canvas.put(rank, 5, height / 2, "lm").right + 1, height / 2, "lm")
    return canvas.image


def _picture(canvas: Canvas, picture: str, seen: int) -> None:
    height = canvas.image.height
    if picture == OLD_MAID.symbol:
        inside = panel(seen - 10, height - 10, _LILAC, corner(seen, height) - 3)
        canvas.put(inside, seen / 2, height / 2)
    size = round(min(seen, height) * (0.78 if min(seen, height) > 70 else 0.88))
    canvas.put(art(picture, size), seen / 2, height / 2)


@sprite
def art(picture: str, size: int) -> Image.Image:
    """What a picture card shows: an emoji, or a letter or number."""
    if is_emoji(picture):
        return to_read(emoji(picture, size).image(), picture, size)
    return label(picture, min(size, 96), BLUE, size, 0.3).image()


def _full(canvas: Canvas, card: Card, colour: str) -> None:
    """An index at each end, and one big sign or portrait between them."""
    width, height = canvas.image.size
    margin = width * 0.09
    rank = label(str(card.rank), round(width * 0.39), colour)
    canvas.put(rank, margin, height * 0.165, "lm")
    sign = suit_sign(card.suit, round(width * 0.27), colour)
    canvas.put(sign, width - margin, height * 0.165, "rm")
    if card.rank in _COURTS:
        middle = emoji(_COURTS[card.rank], round(width * 0.62))
    else:
        middle = pip(card.suit, round(width * 0.56), colour)
    canvas.put(middle, width / 2, height * 0.545)
    rank = label(str(card.rank), round(width * 0.22), colour)
    canvas.put(rank.upside_down(), width - margin, height * 0.875, "rm")
    canvas.put(
        pip(card.suit, round(width * 0.16), colour).upside_down(), margin, height * 0.875, "lm"
    )


def _strip(canvas: Canvas, card: Card, colour: str, seen: int) -> None:
    """Rank over suit, and under them a portrait or a second sign where there is room."""
    height = canvas.image.height
    size = round(min(seen * 0.86, height * 0.5, 58))
    top = min(size * 0.7, height * 0.27)
    canvas.put(label(str(card.rank), size, colour, round(seen * 0.88), 0.4), seen / 2, top)
    sign = suit_sign(card.suit, round(size * 0.8), colour)
    bottom = canvas.put(sign, seen / 2, top + size * 0.88).bottom
    room = round(min(seen * 0.8, height - bottom - 18))
    if card.rank in _COURTS and room >= 36:
        canvas.put(emoji(_COURTS[card.rank], room), seen / 2, height - 10, "mb")
    elif room >= 36:
        foot = pip(card.suit, round(size * 0.42), colour).upside_down()
        canvas.put(foot, seen / 2, height - 14, "mb")


@sprite
def position_tag(position: int, size: int, fill: str = INK, colour: str = PAPER) -> Image.Image:
    """A card's place. It is always on a disc, where a number card is large, blue and bare."""
    tag = Canvas(disc(size, fill).image())
    tag.put(label(str(position), round(size * 0.7), colour), size / 2, size / 2)
    return tag.image
