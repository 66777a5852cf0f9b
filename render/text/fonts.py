"""Which of the packaged fonts can draw a character. No font of the system is ever used."""

import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont

from render.paint.shapes import package_folder


class Font(NamedTuple):
    family: str
    file: Path

    def __hash__(self) -> int:
        return hash(self.family)  # a path is slow to hash


def _noto(script: str) -> Font:
    file = package_folder("manimgx_fonts") / f"NotoSans{script}[wght].ttf"
    return Font(f"Noto Sans {script}".strip(), file)


_SCRIPTS = """
    Arabic Armenian Bengali Devanagari Ethiopic Georgian Gujarati Gurmukhi Hebrew Kannada Khmer
    Lao Malayalam Myanmar Oriya Sinhala Tamil Telugu Thai
"""

DISPLAY = Font("Fredoka One", package_folder("font_fredoka_one") / "files/FredokaOne-Regular.ttf")
# For languages with letters that the display face lacks, such as Polish, Turkish and Russian.
ROUNDED = Font("Nunito", package_folder("fontpkg_nunito") / "files/Nunito[wght].ttf")
CJK = Font("Noto Sans CJK JP", package_folder("noto_cjk_sans_jp_bold") / "NotoSansCJKjp-Bold.otf")
_BY_SCRIPT = {script.upper(): _noto(script) for script in _SCRIPTS.split()}
_GENERAL = (_noto(""), CJK, _noto("Symbols"))


@lru_cache(maxsize=128)
def sized(font: Font, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout draws the same on every machine, whatever libraries it has.
    return ImageFont.truetype(font.file, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8192)
def covers(font: Font, character: str) -> bool:
    """A font draws one same box for all that it lacks, and no font has U+FFFF."""
    face = sized(font, 24)
    return character == " " or bytes(face.getmask(character)) != bytes(face.getmask("\uffff"))


def script_of(character: str) -> str:
    return unicodedata.name(character, "").partition(" ")[0]


def is_alphabetic(character: str) -> bool:
    """Whether it is a letter of the alphabets that the round faces have."""
    return script_of(character) in ("LATIN", "CYRILLIC")


@lru_cache(maxsize=8192)
def font_for(character: str) -> Font | None:
    script = script_of(character)
    fonts = (_BY_SCRIPT[script],) if script in _BY_SCRIPT else _GENERAL
    return next((font for font in fonts if covers(font, character)), None)
