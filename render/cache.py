"""One store for every sprite, bounded in bytes, so that new names cannot make memory grow."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from PIL.Image import Image

P = ParamSpec("P")

_OVERHEAD = 2048  # bytes for a sprite's key and bookkeeping


class SpriteCache:
    """Keeps the sprites used most recently. They are shared: never draw on one."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.size = 0
        self._sprites: OrderedDict[Hashable, Image] = OrderedDict()
        self._lock = Lock()

    def __call__(self, draw: Callable[P, Image]) -> Callable[P, Image]:
        @wraps(draw)
        def cached(*args: P.args, **kwargs: P.kwargs) -> Image:
            return self.get((draw, args, *kwargs.items()), lambda: draw(*args, **kwargs))

        return cached

    def get(self, key: Hashable, draw: Callable[[], Image]) -> Image:
        with self._lock:
            if (image := self._sprites.get(key)) is not None:
                self._sprites.move_to_end(key)
                return image
        return self._keep(key, draw())

    def _keep(self, key: Hashable, image: Image) -> Image:
        with self._lock:
            if key not in self._sprites:
                self._sprites[key] = image
                self.size += _weight(image)
            while self.size > self.limit:
                self.size -= _weight(self._sprites.popitem(last=False)[1])
        return image


def _weight(image: Image) -> int:
    return image.width * image.height * (1 if image.mode in ("1", "P") else 4) + _OVERHEAD


sprite = SpriteCache(limit=80 * 2**20)
