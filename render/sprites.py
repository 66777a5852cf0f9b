"""Sprites are drawn once and kept packed, in one store that is bounded in bytes.

A few hundred tables have most of a gigabyte of cards, names and backs in use. Flat art packs so
well that all of it fits in the store.
"""

from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import NamedTuple, ParamSpec

from cachetools import LRUCache, cached
from isal import isal_zlib
from PIL import Image

from render.marks import Marks, marks_of, with_marks

P = ParamSpec("P")

_OVERHEAD = 500  # bytes for a sprite's key and bookkeeping
_MARK = 250  # and for each of its marks


class Sprite(NamedTuple):
    mode: str
    width: int
    height: int
    packed: bytes
    marks: Marks = ()

    @staticmethod
    def of(image: Image.Image) -> "Sprite":
        return Sprite(
            image.mode, *image.size, isal_zlib.compress(image.tobytes(), 1), marks_of(image)
        )

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def image(self) -> Image.Image:
        """A copy to draw on."""
        image = Image.frombytes(self.mode, self.size, isal_zlib.decompress(self.packed))
        return with_marks(image, self.marks)

    def upside_down(self) -> Image.Image:
        """As an ornament, which nobody need read."""
        return with_marks(self.image().rotate(180))


class SpriteStore:
    """Decorates a function that draws an image, so that it gives a sprite and draws it once."""

    def __init__(self, limit: int) -> None:
        self.sprites: LRUCache[Hashable, Sprite] = LRUCache(limit, getsizeof=_bytes_held)
        self._lock = Lock()

    def __call__(self, draw: Callable[P, Image.Image]) -> Callable[P, Sprite]:
        def key(*args: Hashable, **kwargs: Hashable) -> Hashable:
            return (draw, args, *kwargs.items())  # all drawing functions share the store

        @wraps(draw)
        def packed(*args: P.args, **kwargs: P.kwargs) -> Sprite:
            return Sprite.of(draw(*args, **kwargs))

        return cached(self.sprites, key, self._lock)(packed)


def _bytes_held(one: Sprite) -> int:
    return len(one.packed) + _OVERHEAD + _MARK * len(one.marks)


sprite = SpriteStore(limit=72 * 2**20)
