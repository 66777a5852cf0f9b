"""Text from people, in any script: tidied, then split into runs that one font can draw."""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from render.fonts import DISPLAY, Font, covers, font_for
from render.shapes import is_emoji

_LONGEST_TEXT = 200
_LONGEST_EMOJI = 10
_MOST_MARKS = 3  # Burmese needs three on a letter; more is a tower of accents
_JOINERS = "\u200c\u200d"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters by the book, but nothing to see


class Run(NamedTuple):
    text: str
    font: Font | None  # None for one emoji


def letters(text: str) -> list[str]:
    """Each emoji, or character with its marks, that can be drawn. The rest is left out."""
    found: list[str] = []
    for piece in _pieces(text[:_LONGEST_TEXT]):
        last = found[-1] if found else " "
        if is_emoji(piece):
            found.append(piece)
        elif piece.isspace() or piece in _BLANKS:
            found += [" "] * (last != " ")
        elif piece in _JOINERS or unicodedata.category(piece).startswith("M"):
            if _takes_mark(last, piece):
                found[-1] += piece
        elif piece.isprintable() and font_for(piece):
            found.append(piece)
    return found[:-1] if found[-1:] == [" "] else found


def runs(line: list[str]) -> list[Run]:
    """The runs of a line of `letters`, in the order that they are seen from left to right."""
    rounded = all(is_emoji(one) or all(covers(DISPLAY, part) for part in one) for one in line)
    found: list[Run] = []
    for letter in line:
        font = None if is_emoji(letter) else DISPLAY if rounded else font_for(letter[0])
        last = found[-1].font if found else None
        if font and last and (font == last or (letter == " " and covers(last, " "))):
            found[-1] = Run(found[-1].text + letter, last)
        else:
            found.append(Run(letter, font))
    return _in_visual_order(found)


def is_right_to_left(text: str) -> bool:
    kinds = map(unicodedata.bidirectional, text)
    return next((kind != "L" for kind in kinds if kind in ("L", "R", "AL")), False)


def _in_visual_order(found: list[Run]) -> list[Run]:
    return found[::-1] if is_right_to_left("".join(run.text for run in found)) else found


def _pieces(text: str) -> Iterator[str]:
    """Whole emoji and single characters, with fancy letters such as 𝓩 made plain."""
    plain = ""
    while text:
        sizes = range(min(_LONGEST_EMOJI, len(text)), 0, -1)
        size = next((size for size in sizes if is_emoji(text[:size])), 0)
        if size:
            yield from unicodedata.normalize("NFKC", plain)
            yield text[:size]
        plain = "" if size else plain + text[0]
        text = text[size or 1 :]
    yield from unicodedata.normalize("NFKC", plain)


def _takes_mark(letter: str, mark: str) -> bool:
    if letter == " " or is_emoji(letter) or len(letter) > _MOST_MARKS:
        return False
    font = font_for(letter[0])
    return font is not None and covers(font, mark)
