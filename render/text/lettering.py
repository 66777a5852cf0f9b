"""The face that a language is written in. A picture sets it once, for every label in it.

Scenes, an outside game's too, ask for labels without naming a language.
"""

from collections.abc import Callable
from contextvars import ContextVar
from functools import cache, wraps
from pathlib import Path
from typing import NamedTuple, ParamSpec, TypeVar

from PIL import Image

from render.catalogue import ENGLISH, Words, catalogue_files
from render.fluent_files import read_catalogue
from render.look import DEFAULT_LOOK, Look
from render.paint.sprites import Sprite, sprite
from render.text.fonts import CJK, DISPLAY, ROUNDED, Font, covers, is_alphabetic

P = ParamSpec("P")
T = TypeVar("T")

_CJK_LANGUAGES = ("ja", "ko", "zh")


class Lettering(NamedTuple):
    face: Font
    shapes: str = ""  # whose forms Chinese characters take; English leaves that to the font


PLAIN = Lettering(DISPLAY)

_current = ContextVar("lettering", default=PLAIN)


def current() -> Lettering:
    return _current.get()


@cache
def lettering_of(words: Words) -> Lettering:
    """The display face, if it has every letter of the catalogues. A new language needs no code."""
    if words.locale == ENGLISH:
        return PLAIN
    if words.locale.partition("-")[0] in _CJK_LANGUAGES:
        return Lettering(CJK, words.locale)
    fits = all(covers(DISPLAY, one) for one in _characters(words) if is_alphabetic(one))
    return Lettering(DISPLAY if fits else ROUNDED, "ja")


def in_its_language(draw: Callable[P, T]) -> Callable[P, T]:
    """Decorates what draws a whole picture, with a `Look` among its arguments."""

    @wraps(draw)
    def drawn(*args: P.args, **kwargs: P.kwargs) -> T:
        looks = (one for one in (*args, *kwargs.values()) if isinstance(one, Look))
        before = _current.set(lettering_of(next(looks, DEFAULT_LOOK).words))
        try:
            return draw(*args, **kwargs)
        finally:
            _current.reset(before)

    return drawn


def lettered(draw: Callable[P, Image.Image]) -> Callable[P, Sprite]:
    """As `sprite`, for one with words on it: each lettering has its own."""

    @sprite
    def kept(_: Lettering, /, *args: P.args, **kwargs: P.kwargs) -> Image.Image:
        return draw(*args, **kwargs)

    @wraps(draw)
    def found(*args: P.args, **kwargs: P.kwargs) -> Sprite:
        return kept(_current.get(), *args, **kwargs)

    return found


def _characters(words: Words) -> set[str]:
    files = (one for at in words.folders for one in catalogue_files(Path(at), words.locale))
    lines = (line for one in files for line in read_catalogue(one).splitlines())
    return set("".join(line for line in lines if not line.startswith("#")))
