"""A line of text as a sprite, never wider than it is allowed to be."""

import re
from functools import lru_cache
from html import escape
from math import ceil

from PIL import Image, ImageDraw

from render.paint.canvas import Canvas
from render.paint.colours import INK, PAPER
from render.paint.marks import to_read
from render.paint.shapes import emoji, is_emoji, panel, svg
from render.paint.sprites import Sprite, coloured, sprite
from render.text.fonts import CJK, DISPLAY, ROUNDED, Font, sized
from render.text.lettering import PLAIN, Lettering, current, lettered
from render.text.outlines import ink
from render.text.scripts import Run, is_plain, letters, runs

_LINE = 1.6  # a line's height in ems; capitals sit in the middle of it
_BASELINE = 1.15
_FEW_SHADES = bytes(round(alpha / 85) * 85 for alpha in range(256))  # which pack small
_SHORTEST_WORD = 4  # that can stand for a whole name: not Mr or The
# A card's index, or a number and any emoji beside it: these are alike in every language.
_NO_WORD = re.compile(r"[A-Z]?[ -@\u2600-\u2bff\ufe0f\U0001f000-\U0001faff]*")
_SHORT_NAME = 5  # ems, which is more than any AI character's name takes in any language
_ANY_WIDTH = 10**6
_CJK_SIZE = 0.95  # its characters fill their whole square
_REMEMBERED = 2048  # texts; new scores never stop coming, so more would be filling for an hour


def label(
    text: str, size: int, colour: str = PAPER, width: int = 1000, shrink: float = 0.75
) -> Sprite:
    """Text that is too wide gets smaller, down to `shrink` of its size, and is then cut short."""
    return _fitted(text, current(), size, colour, width, shrink)


@lru_cache(maxsize=_REMEMBERED)
def _fitted(
    text: str, lettering: Lettering, size: int, colour: str, width: int, shrink: float
) -> Sprite:
    lettering = _lettering_for(text, lettering)
    # Text with no emoji is a stencil, which serves for every colour.
    own = colour if _has_emoji(text) else ""
    # Most text fits, and then one sprite serves for every width that it is allowed.
    found = _label(text, lettering, size, own, _ANY_WIDTH, 1)
    if found.width > width:
        found = _label(text, lettering, size, own, width, shrink)
    return found if own else Sprite(*found[:-1], colour)


@lru_cache(maxsize=_REMEMBERED)
def _has_emoji(text: str) -> bool:
    return any(map(is_emoji, letters(text)))


@lru_cache(maxsize=_REMEMBERED)
def _lettering_for(text: str, lettering: Lettering) -> Lettering:
    """What would come out as in English is drawn as in English, and so only once."""
    is_alike = _NO_WORD.fullmatch(text) or (lettering.face != ROUNDED and is_plain(text))
    return PLAIN if is_alike else lettering


@sprite
def _label(
    text: str, lettering: Lettering, size: int, colour: str, width: int, shrink: float
) -> Image.Image:
    line = whole = letters(text, lettering)
    image = _line(line, lettering, size, colour)
    while image.width * shrink > width and len(line) > 1:
        line = line[: max(1, int(len(line) * width / (image.width * shrink)) - 1)]
        image = _line([*line, "…"], lettering, size, colour)
    scale = min(1, width / image.width)
    if scale < 1:
        height = max(1, round(image.height * scale))
        image = image.resize((width, height), Image.Resampling.LANCZOS)
    if colour:
        image.putalpha(_in_few_shades(image.getchannel("A")))
    else:
        image = _in_few_shades(image)
    return to_read(image, text, size * scale, shortened=line != whole)


def _in_few_shades(stencil: Image.Image) -> Image.Image:
    return Image.frombytes("L", stencil.size, stencil.tobytes().translate(_FEW_SHADES))


@lettered
def pill(
    text: str, size: int, fill: str = PAPER, colour: str = INK, width: int = 1000
) -> Image.Image:
    """Text on a rounded tag."""
    height = round(size * 1.45)
    words = label(text, size, colour, width - size)
    tag_width = height if len(text) == 1 else words.width + round(size * 0.8)
    tag = Canvas(panel(max(tag_width, height), height, fill, height / 2).image())
    tag.put(words, tag.image.width / 2, height / 2)
    return tag.image


def text_width(text: str, size: int) -> int:
    """How wide its label is, when that need not shrink."""
    return _text_width(text, _lettering_for(text, current()), size)


@lru_cache(maxsize=4096)
def _text_width(text: str, lettering: Lettering, size: int) -> int:
    return _width(letters(text, lettering), lettering, size)


def narrowed(text: str, ems: float) -> str:
    """A name cut to a width, at the end of its first word if that will do. A short one stays."""
    return _narrowed(text, _lettering_for(text, current()), ems)


@lru_cache(maxsize=4096)
def _narrowed(text: str, lettering: Lettering, ems: float) -> str:
    size, line = 30, letters(text, lettering)
    if _width(line, lettering, size) <= _SHORT_NAME * size:
        return "".join(line)
    shown = line
    if " " in line and _width(line, lettering, size) > ems * size:
        first_word = line[: line.index(" ")]
        if len(first_word) >= _SHORTEST_WORD:
            shown = line = first_word
    while (width := _width(shown, lettering, size)) > ems * size and len(line) > 1:
        line = line[: max(1, min(len(line) - 1, int(len(line) * ems * size / width)))]
        shown = [*(line[:-1] if line[-1] == " " else line), "…"]
    return "".join(shown)


def _width(line: list[str], lettering: Lettering, size: int) -> int:
    return max(1, sum(_run_width(run, lettering.shapes, size) for run in runs(line, lettering)))


def _run_width(run: Run, shapes: str, size: int) -> int:
    if run.font == DISPLAY:  # which can be measured undrawn
        return _rounded_width(run.text, size)
    return _run(run, shapes, size, "").width


def _line(line: list[str], lettering: Lettering, size: int, colour: str) -> Image.Image:
    """With no colour, a stencil."""
    parts = [_run(run, lettering.shapes, size, colour) for run in runs(line, lettering)]
    area = max(1, sum(part.width for part in parts)), round(size * _LINE)
    image, x = Image.new("RGBA" if colour else "L", area), 0
    for part in parts:
        image.paste(part, (x, round(image.height / 2 - part.height / 2)))
        x += part.width
    return image


def _run(run: Run, shapes: str, size: int, colour: str) -> Image.Image:
    if run.font is None:
        return emoji(run.text, size).image()
    stencil = _ink(run.text, run.font, shapes, size)
    return coloured(stencil, colour) if colour else stencil


def _ink(text: str, font: Font, shapes: str, size: int) -> Image.Image:
    if font == DISPLAY:
        return _rounded(text, size)
    if shapes and font in (ROUNDED, CJK):
        em = size * _CJK_SIZE if font == CJK else size
        return ink(text, font, shapes, em, round(size * _LINE), size * _BASELINE)
    return _shaped(text, font, size).image()


@lru_cache(maxsize=256)  # for a label's other widths and colours, which mostly come soon after
def _rounded(text: str, size: int) -> Image.Image:
    image = Image.new("L", (_rounded_width(text, size), round(size * _LINE)))
    ImageDraw.Draw(image).text((1, size * _BASELINE), text, 255, sized(DISPLAY, size), anchor="ls")
    return image


def _rounded_width(text: str, size: int) -> int:
    return ceil(sized(DISPLAY, size).getlength(text)) + 2


@sprite
def _shaped(text: str, font: Font, size: int) -> Image.Image:
    """Drawn by resvg, which joins Arabic and orders Devanagari with no help from the system."""
    image = svg(
        size * (len(text) * 2 + 2),
        round(size * _LINE),
        f'<text x="{size}" y="{size * _BASELINE}" font-family="{font.family}" font-weight="700" '
        f'font-size="{size * 0.95}">{escape(text)}</text>',
        font.file,
    )
    left, _, right, _ = image.getbbox() or (0, 0, 0, 0)
    return image.crop((left - 1, 0, right + 1, image.height)).getchannel("A")
