"""Sprites are drawn once and kept packed, in one store that is bounded in bytes.

A few hundred tables have most of a gigabyte of cards, names and backs in use. Flat art packs so
well that all of it fits in the store. Rare sizes and sentences never stop coming, so a sprite that
goes unused is let go: the store would otherwise grow for hours, until it was full.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from threading import Lock
from typing import NamedTuple, ParamSpec

from isal import isal_zlib
from PIL import Image

from render.paint.marks import Marks, marks_of, with_marks

P = ParamSpec("P")

UNUSED_SECONDS = 5 * 60  # the heap settles only once the store has turned over a few times

_OVERHEAD = 500  # bytes for a sprite's key and bookkeeping
_MARK = 250  # and for each of its marks


def pack(pixels: bytes) -> bytes:
    # isal cuts its answer from a 16 kB buffer. Kept as it is, each would leave a hole in the heap.
    return memoryview(isal_zlib.compress(pixels, 1)).tobytes()


def coloured(stencil: Image.Image, colour: str) -> Image.Image:
    image = Image.new("RGBA", stencil.size, colour)
    image.putalpha(stencil)
    return image


class Sprite(NamedTuple):
    mode: str
    width: int
    height: int
    packed: bytes
    marks: Marks = ()
    colour: str = ""  # of a stencil, whose pixels say only how much of it there is

    @staticmethod
    def of(image: Image.Image) -> "Sprite":
        return Sprite(image.mode, *image.size, pack(image.tobytes()), marks_of(image))

    def __hash__(self) -> int:
        return hash(self.packed)  # which bytes remember

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def unpacked(self) -> bytes:
        # A buffer that had to grow would leave holes in the heap: 80 MB of them under load.
        room = self.width * self.height * len(self.mode) + 1
        return isal_zlib.decompress(self.packed, bufsize=room)

    def image(self) -> Image.Image:
        """A copy to draw on."""
        image = Image.frombuffer(self.mode, self.size, self.unpacked(), "raw", self.mode, 0, 1)
        return with_marks(coloured(image, self.colour) if self.colour else image, self.marks)

    def upside_down(self) -> Image.Image:
        """As an ornament, which nobody need read."""
        return with_marks(self.image().rotate(180))


class SpriteStore:
    """Decorates a function that draws an image, so that it gives a sprite and draws it once."""

    def __init__(self, limit: int) -> None:
        self.bytes_held = 0
        self._limit = limit
        self._now = 0.0
        self._kept = OrderedDict[Hashable, _Kept]()  # the longest unused first
        self._lock = Lock()

    def __call__(self, draw: Callable[P, Image.Image | Sprite]) -> Callable[P, Sprite]:
        @wraps(draw)
        def packed(*args: P.args, **kwargs: P.kwargs) -> Sprite:
            key = (draw, args, *kwargs.items())  # all drawing functions share the store
            with self._lock:
                if kept := self._kept.get(key):
                    self._kept.move_to_end(key)
                    kept.used_at = self._now
                    return kept.sprite
            drawn = draw(*args, **kwargs)
            return self._keep(key, drawn if isinstance(drawn, Sprite) else Sprite.of(drawn))

        return packed

    def note_time(self, now: float) -> None:
        """For a program that runs for long to call, so that unused sprites can be let go."""
        with self._lock:
            self._now = now
            while self._kept and next(iter(self._kept.values())).used_at < now - UNUSED_SECONDS:
                self._drop_oldest()

    def _keep(self, key: Hashable, new: Sprite) -> Sprite:
        with self._lock:
            if key not in self._kept and _bytes_held(new) <= self._limit:
                self._kept[key] = _Kept(new, self._now)
                self.bytes_held += _bytes_held(new)
                while self.bytes_held > self._limit:
                    self._drop_oldest()
        return new

    def _drop_oldest(self) -> None:
        self.bytes_held -= _bytes_held(self._kept.popitem(last=False)[1].sprite)


@dataclass(slots=True)
class _Kept:
    sprite: Sprite
    used_at: float


def _bytes_held(one: Sprite) -> int:
    return len(one.packed) + _OVERHEAD + _MARK * len(one.marks)


sprite = SpriteStore(limit=72 * 2**20)
