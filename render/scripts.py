"""Text from people, in any script: tidied, then split into runs that one font can draw."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from render.fonts import DISPLAY, Font, covers, font_for, script_of
from render.shapes import is_emoji

_LONGEST_TEXT = 200
_LONGEST_EMOJI = 10
_MOST_MARKS = 3  # Burmese needs three on a letter; more is a tower of accents
_BRACKETS = str.maketrans("()[]{}<>", ")(][}{><")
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


@lru_cache(maxsize=4096)
def shortened(text: str, most: int) -> str:
    line = letters(text)
    return "".join(line if len(line) <= most else [*line[: most - 1], "…"])


def is_blank(text: str) -> bool:
    return not shortened(text, 1)


def runs(line: list[str]) -> list[Run]:
    """The runs of a line of `letters`, in the order that they are seen from left to right."""
    if line and (text := "".join(line)).isascii() and all(map(_is_rounded, set(text))):
        return [Run(text, DISPLAY)]
    # One Latin letter that the display face lacks would stand out, so then none uses it.
    rounded = all(_is_rounded(one) for one in line if script_of(one[0]) == "LATIN")
    found: list[Run] = []
    for letter in line:
        font = _font(letter, rounded)
        if found and font and font == found[-1].font:
            found[-1] = Run(found[-1].text + letter, font)
        else:
            found.append(Run(letter, font))
    return _in_visual_order(found)


def _font(letter: str, rounded: bool) -> Font | None:
    if is_emoji(letter):
        return None
    if letter == " " or (rounded and _is_rounded(letter) and script_of(letter) != "GREEK"):
        return DISPLAY
    return font_for(letter[0])


def _is_rounded(letter: str) -> bool:
    return len(letter) == 1 and covers(DISPLAY, letter)


def _in_visual_order(found: list[Run]) -> list[Run]:
    """Turn round each stretch of right-to-left words, or the line if it has no others."""
    directions = "".join(map(_direction, found))
    if "R" in directions and "L" not in directions:
        return [_mirrored(run) for run in reversed(found)]
    ordered = list(found)
    for stretch in re.finditer("R[R-]*R", directions):
        ordered[stretch.start() : stretch.end()] = map(
            _mirrored, reversed(found[stretch.start() : stretch.end()])
        )
    return ordered


def _direction(run: Run) -> str:
    kinds = set(map(unicodedata.bidirectional, run.text)) if run.font else set()
    return "R" if kinds & {"R", "AL"} else "L" if "L" in kinds else "-"


def _mirrored(run: Run) -> Run:
    """Spaces and signs among right-to-left words go their way; numbers keep their own."""
    if run.font is None or _direction(run) != "-":
        return run
    parts = re.findall(r"\d+|\D", run.text.translate(_BRACKETS))
    return Run("".join(reversed(parts)), run.font)


def _pieces(text: str) -> Iterator[str]:
    """Whole emoji and single characters, with fancy letters such as 𝓩 made plain."""
    if text.isascii():
        yield from text
        return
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
