"""Text from people, in any script: tidied, then split into runs that one font can draw."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from render.paint.shapes import is_emoji, may_begin_emoji
from render.text.fonts import (
    CJK,
    DISPLAY,
    ROUNDED,
    Font,
    covers,
    font_for,
    is_alphabetic,
    script_of,
)
from render.text.lettering import PLAIN, Lettering

_LONGEST_TEXT = 200
_LONGEST_EMOJI = 10
_MOST_MARKS = 3  # Burmese needs three on a letter; more is a tower of accents
_BRACKETS = str.maketrans("()[]{}<>", ")(][}{><")
# Chinese and Japanese write their commas, brackets and the like as wide as a character.
_WIDE_SIGN = re.compile("([ºª\uff01\uff08\uff09\uff0c\uff1a\uff1b\uff1f\uff5e])")
_ORDINAL_SIGN = re.compile("([ºª])")  # made plain, "1º" would read "1o"
_JOINERS = "\u200c\u200d"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters by the book, but nothing to see


class Run(NamedTuple):
    text: str
    font: Font | None  # None for one emoji


def letters(text: str, lettering: Lettering = PLAIN) -> list[str]:
    """Each emoji, or character with its marks, that can be drawn. The rest is left out."""
    found: list[str] = []
    for piece in _pieces(text[:_LONGEST_TEXT], lettering):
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


def runs(line: list[str], lettering: Lettering = PLAIN) -> list[Run]:
    """The runs of a line of `letters`, in the order that they are seen from left to right."""
    if line and lettering == PLAIN and (text := "".join(line)).isascii() and is_plain(text):
        return [Run(text, DISPLAY)]
    fonts = _plain_fonts(line) if lettering == PLAIN else _fonts_by_word(line, lettering.face)
    found: list[Run] = []
    for letter, font in zip(line, fonts, strict=True):
        if found and font and font == found[-1].font:
            found[-1] = Run(found[-1].text + letter, font)
        else:
            found.append(Run(letter, font))
    return _in_visual_order(found)


def is_plain(text: str) -> bool:
    """Whether the display face has all of it."""
    return all(map(_is_rounded, set(text)))


def _plain_fonts(line: list[str]) -> Iterator[Font | None]:
    # One Latin letter that the display face lacks would stand out, so then none uses it.
    rounded = all(_is_rounded(one) for one in line if script_of(one[0]) == "LATIN")
    return (_font(letter, rounded) for letter in line)


def _fonts_by_word(line: list[str], face: Font) -> Iterator[Font | None]:
    """A name that the language's face cannot spell takes another, and its sentence does not."""
    for _, letters_of_word in groupby(line, str.isspace):
        word = [*letters_of_word]
        spelling = _face_for("".join(one for one in word if is_alphabetic(one[0])), face)
        for letter in word:
            font = spelling if is_alphabetic(letter[0]) else face
            if is_emoji(letter):
                yield None
            elif font and script_of(letter[0]) != "GREEK" and _has(font, letter):
                yield font
            else:
                yield font_for(letter[0])


def _face_for(word: str, face: Font) -> Font | None:
    # The Cyrillic of a Chinese font is set as wide as its characters.
    faces = (ROUNDED,) if face == CJK and not is_plain(word) else (face, ROUNDED)
    return next((one for one in faces if _has(one, word)), None)


def _has(font: Font, text: str) -> bool:
    return all(covers(font, one) for one in text)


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


def _pieces(text: str, lettering: Lettering) -> Iterator[str]:
    """Whole emoji and single characters, with fancy letters such as 𝓩 made plain."""
    if text.isascii():
        yield from text
        return
    plain = ""
    while text:
        sizes = range(min(_LONGEST_EMOJI, len(text)), 0, -1) if may_begin_emoji(text[0]) else ()
        size = next((size for size in sizes if is_emoji(text[:size])), 0)
        if size:
            yield from _normalised(plain, lettering)
            yield text[:size]
        plain = "" if size else plain + text[0]
        text = text[size or 1 :]
    yield from _normalised(plain, lettering)


def _normalised(text: str, lettering: Lettering) -> str:
    parts = (_WIDE_SIGN if lettering.face == CJK else _ORDINAL_SIGN).split(text)
    parts[::2] = (unicodedata.normalize("NFKC", one) for one in parts[::2])
    return "".join(parts)


def _takes_mark(letter: str, mark: str) -> bool:
    if letter == " " or is_emoji(letter) or len(letter) > _MOST_MARKS:
        return False
    font = font_for(letter[0])
    return font is not None and covers(font, mark)
