"""Sprites are drawn once and kept packed, in one store that is bounded in bytes.

A few hundred tables have most of a gigabyte of cards, names and backs in use. Flat art packs so
well that all of it fits in the store.
"""

import zlib
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import NamedTuple, ParamSpec

from PIL import Image

P = ParamSpec("P")

_OVERHEAD = 500  # bytes for a sprite's key and bookkeeping


class Sprite(NamedTuple):
    mode: str
    width: int
    height: int
    packed: bytes

    @staticmethod
    def of(image: Image.Image) -> "Sprite":
        return Sprite(image.mode, *image.size, zlib.compress(image.tobytes(), 1))

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def image(self) -> Image.Image:
        """A copy to draw on."""
        return Image.frombytes(self.mode, self.size, zlib.decompress(self.packed))

    def upside_down(self) -> Image.Image:
        return self.image().rotate(180)


class SpriteStore:
    """Decorates a function that draws an image, so that it gives a sprite and draws it once."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.size = 0
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._lock = Lock()

    def __call__(self, draw: Callable[P, Image.Image]) -> Callable[P, Sprite]:
        @wraps(draw)
        def stored(*args: P.args, **kwargs: P.kwargs) -> Sprite:
            key = (draw, args, *kwargs.items())
            with self._lock:
                if found := self._sprites.get(key):
                    self._sprites.move_to_end(key)
                    return found
            return self._keep(key, Sprite.of(draw(*args, **kwargs)))

        return stored

    def _keep(self, key: Hashable, new: Sprite) -> Sprite:
        """Make room by dropping the sprites that have gone unused for longest."""
        with self._lock:
            if key not in self._sprites:
                self._sprites[key] = new
                self.size += len(new.packed) + _OVERHEAD
            while self.size > self.limit:
                _, oldest = self._sprites.popitem(last=False)
                self.size -= len(oldest.packed) + _OVERHEAD
        return new


sprite = SpriteStore(limit=72 * 2**20)
