"""The words and small cards of a tag, fitted to one line or two."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from PIL import Image

from render.look import Look
from render.paint.canvas import Canvas
from render.paint.colours import DIMMED, EDGE, INK, PAPER, RED
from render.paint.shapes import panel
from render.paint.sprites import Sprite, sprite
from render.pieces.backs import design
from render.pieces.cards import art, chip
from render.text.lettering import Lettering, current
from render.text.lines import label, text_width
from rules import Card, Suit
from rules.cards import DECK
from rules.pictures import DECKS, OLD_MAID

SIGNS = {Suit.CLUBS: "♣", Suit.DIAMONDS: "♦", Suit.HEARTS: "♥", Suit.SPADES: "♠"}

_ONE_LINE, _SMALLER, _TWO_LINES = (31, 28), (26, 24), (26, 24)  # sizes of type
PITCH = 31  # from one line to the next
_BETWEEN = "·"
_GAP = 6
# Private characters, which no name can hold, enclose what is written on a small card.
_PLAIN, _LOST, _UNSEEN, _END = "\ue000", "\ue001", "\ue002", "\ue003"


def written(card: Card) -> str:
    """A card for use in an action, where it is drawn as a small card."""
    return f"{card.rank}{SIGNS[card.suit]}"


def tile(symbol: str, *, is_lost: bool = False) -> str:
    """Likewise a rank, a letter or a picture. One that the viewer has lost is red."""
    return f"{_LOST if is_lost else _PLAIN}{symbol}{_END}"


def unseen(count: int) -> str:
    """Likewise so many cards drawn face down."""
    return f"{_UNSEEN}+{count}{_END}"


# Each card is a sprite of its own, so that the words around it are drawn once for all cards.
_CARDS = {written(card): card for card in DECK}
_PICTURES = dict.fromkeys(one.symbol for one in chain([OLD_MAID], *DECKS.values()) if one.is_emoji)
# Not as a part of a longer emoji, which a name may hold.
_SMALL_CARD = re.compile(
    f"([{_PLAIN}-{_UNSEEN}][^{_END}]+{_END}"
    f"|(?<!\u200d)(?:{'|'.join([*_CARDS, *_PICTURES])})(?![\u200d\U0001f3fb-\U0001f3ff]))"
)

Line = tuple[str, ...]  # runs of words, and small cards


class Layout(NamedTuple):
    lines: tuple[Line, ...]
    size: int


def fitted(wordings: Sequence[str], width: int, *, is_cramped: bool) -> Layout:
    """The first wording that can be read. Where room is cramped, any on one line comes first."""
    return _fitted(tuple(wordings), width, is_cramped, current())


def sprites(
    layout: Layout, line: Line, width: int, colour: str, look: Look, *, is_new: bool
) -> list[Sprite]:
    """A line from left to right. If even its smallest type is too wide, its words are squeezed."""
    is_alone, paper = len(layout.lines) == 1, PAPER if is_new else DIMMED
    cards = {
        one: _small_card(
            one, is_alone, paper, look.four_colours, look.back if _UNSEEN in one else ""
        )
        for one in line
        if _SMALL_CARD.fullmatch(one)
    }
    words = {one: text_width(one, layout.size) for one in line if one not in cards}
    excess = max(0, _line_width(line, layout.size, is_alone) - width)
    share = 1 - excess / max(1, sum(words.get(one, 0) for one in line))
    return [
        cards.get(one) or label(one, layout.size, colour, max(24, int(words[one] * share)), 0.5)
        for one in line
    ]


def gaps(line: Line) -> list[int]:
    """The room before each part of a line. Cards side by side lie close."""
    is_card = [bool(_SMALL_CARD.fullmatch(one)) for one in line]
    return [0, *(2 if is_card[at - 1] and is_card[at] else _GAP for at in range(1, len(line)))]


@lru_cache(maxsize=2048)
def _fitted(wordings: tuple[str, ...], width: int, is_cramped: bool, _: Lettering) -> Layout:
    on_one = (Layout((_line(one),), size) for one in wordings for size in _ONE_LINE + _SMALLER)
    for layout in chain(on_one if is_cramped else (), *map(_layouts, wordings)):
        if _width(layout) <= width:
            return layout
    return min(_layouts(wordings[-1]), key=_width)


def _layouts(wording: str) -> Iterator[Layout]:
    """From the best to the worst. Clauses take a line each sooner than small type."""
    has_clauses = "\n" in wording
    for size in _ONE_LINE if has_clauses else _ONE_LINE + _SMALLER:
        yield Layout((_line(wording),), size)
    places = [found.start() for found in re.finditer("\n" if has_clauses else " ", wording)]
    halves = [(_line(wording[:at]), _line(wording[at + 1 :])) for at in places]
    for size in _TWO_LINES if halves else ():
        layout = min((Layout(lines, size) for lines in halves), key=_width)
        if not any(_is_too_tall(one, size) for one in chain(*layout.lines)):
            yield layout


def _is_too_tall(piece: str, size: int) -> bool:
    """A name in Arabic or Thai, say, would reach into the other line."""
    if piece.isascii() or _SMALL_CARD.fullmatch(piece):
        return False
    words = label(piece, size)
    edges = (edge for mark in words.marks for edge in mark.edges[1::2])
    return any(abs(edge - words.height / 2) > PITCH / 2 + 1 for edge in edges)


def _line(wording: str) -> Line:
    clauses = ([*_SMALL_CARD.split(clause), _BETWEEN] for clause in wording.split("\n"))
    return tuple(piece.strip() for piece in chain(*clauses) if piece.strip())[:-1]


def _width(layout: Layout) -> int:
    return max(_line_width(line, layout.size, len(layout.lines) == 1) for line in layout.lines)


def _line_width(line: Line, size: int, is_alone: bool) -> int:
    return sum(gaps(line)) + sum(
        _small_card(one, is_alone, PAPER, False, "").width
        if _SMALL_CARD.fullmatch(one)
        else text_width(one, size)
        for one in line
    )


@sprite
def _small_card(
    text: str, is_alone: bool, paper: str, four_colours: bool, back_id: str
) -> Image.Image:
    """On a line alone, a picture stands out from the tag, or it would be too small to know."""
    height = 34 if is_alone else 28
    if text in _CARDS:
        return chip(_CARDS[text], height, paper, four_colours).image()
    symbol = text.strip(_PLAIN + _LOST + _UNSEEN + _END)
    fill, ink, rim = {
        _LOST: (RED, PAPER, RED),
        _UNSEEN: (design(back_id).colour, PAPER, PAPER),
    }.get(text[0], (PAPER, INK, EDGE))
    if symbol in _PICTURES:
        height = 48 if is_alone else 29
        face, width = art(symbol, height - (5 if is_alone else 4)), height
        fill, rim = PAPER, RED if text[0] == _LOST else EDGE
    else:
        face = label(symbol, round(height * 0.88), ink)
        width = max(face.width + 6, height - 6)
    card = Canvas(panel(width, height, fill, 7, rim, 3 if rim == RED else 1).image())
    card.put(face, width / 2, height / 2)
    return card.image
