"""A whole picture: felt in a wooden rail, held in the fixed palette from start to finish.

Blending every sprite and then reducing the colours would double the cost of a picture. Instead
each sprite is blended once with the colour at its left edge, and after that only copied.
"""

from functools import cached_property, lru_cache

import numpy as np
from PIL import Image

from render.paint.canvas import HEIGHT, WIDTH, Box, Canvas
from render.paint.colours import WOOD, deep, palette, sunlit
from render.paint.png import Pixels, png
from render.paint.shapes import panel
from render.paint.sprites import Sprite, coloured, pack, sprite
from render.pieces.backs import BACKS, design

RAIL = 76  # the height of the strip along the top
MOST_BYTES = 60_000

_BACK_COLOURS = tuple(colour for one in map(design, BACKS) for colour in (one.colour, one.tint))
_CLEAR = np.array(255, np.uint8)  # no colour has this place in the palette
_FAINT = 32  # an opacity that is not worth drawing


class Cloth(Canvas):
    def __init__(
        self, felt: str, height: int = HEIGHT, rail: int = RAIL, *, oval: bool = False
    ) -> None:
        self._rows = _bare(felt, height, rail, oval).copy()
        self._pixels = self._rows[:height, 1:]
        self.felt = felt
        self.laid: list[tuple[Sprite, Box]] = []  # in order, for `legibility` to go through

    @cached_property
    def image(self) -> Image.Image:  # type: ignore[override]
        """The same memory as Pillow sees it, so what is drawn on this is in the picture."""
        size, memory = self._pixels.shape[::-1], self._rows.ravel()[1:]
        image = Image.frombuffer("P", (size[0], size[1]), memory, "raw", "P", WIDTH + 1, 1)
        image.readonly = 0
        image.putpalette(_colours(self.felt))
        return image

    def png(self) -> bytes:
        return png(self._rows[:-1], _colours(self.felt), MOST_BYTES)

    def resized(self, size: tuple[int, int]) -> Image.Image:
        return _indexed(self.image.convert("RGB").resize(size, Image.Resampling.HAMMING), self.felt)

    def _paste(self, sprite: Sprite | Image.Image, box: Box) -> None:
        packed = sprite if isinstance(sprite, Sprite) else Sprite.of(sprite)
        self.laid.append((packed, box))
        x, y, width, height = box
        art = _unpacked(packed, self.felt, self._pixels.item(y + height // 2, x))
        place = self._pixels[y : y + height, x : x + width]
        if x < 0 or y < 0 or place.shape != art.shape:  # it hangs over an edge
            place = self._pixels[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
            top, left, (down, across) = max(-y, 0), max(-x, 0), place.shape
            art = art[top : top + down, left : left + across]
        # Every bit of `_CLEAR` is set, as in -1. This is faster than a masked copy.
        both = (art != _CLEAR).view(np.uint8)
        np.negative(both, both)
        both |= place
        both &= art
        place[...] = both


@lru_cache(maxsize=3072)
def _unpacked(art: Sprite, felt: str, under: int) -> Pixels:
    """Its pixels. About 30 MB of them are kept, which serve 14 in 15 at 200 tables."""
    if art.colour:
        data = art.unpacked().translate(_shades(art.colour, felt, under))
    else:
        data = _blended(art, felt, under).unpacked()
    return np.ndarray((art.height, art.width), np.uint8, data)


@lru_cache(maxsize=1024)
def _shades(colour: str, felt: str, under: int) -> bytes:
    """What each of a stencil's values comes to in the palette."""
    ramp = coloured(Image.frombytes("L", (256, 1), bytes(range(256))), colour)
    return _blended(Sprite.of(ramp), felt, under).unpacked()


@sprite
def _blended(art: Sprite, felt: str, under: int) -> Sprite:
    data = art.unpacked()
    original = Image.frombuffer("RGBA", art.size, data, "raw", "RGBA", 0, 1)
    image = Image.new("RGB", art.size, tuple(_colours(felt)[under * 3 : under * 3 + 3]))
    image.paste(original, mask=original)
    pixels = np.frombuffer(_indexed(image, felt).tobytes(), np.uint8).copy()
    pixels[np.frombuffer(data, np.uint8)[3::4] < _FAINT] = _CLEAR
    return Sprite("P", *art.size, pack(pixels.tobytes()))


@lru_cache(maxsize=24)
def _bare(felt: str, height: int, rail: int, oval: bool) -> Pixels:
    """As `png` wants it, with a zero before each row. Pillow wants a spare row at the end."""
    canvas = Canvas(Image.new("RGBA", (WIDTH, height), deep(felt)))
    top = canvas.put(panel(WIDTH - 8, height - rail - 4, felt, 36, WOOD, 9), 4, rail, "lt")
    if oval:
        canvas.put(panel(860, 430, sunlit(felt), 215), *top.centre)
    return np.pad(np.asarray(_indexed(canvas.image.convert("RGB"), felt)), ((0, 1), (1, 0)))


@lru_cache(maxsize=16)
def _colours(felt: str) -> bytes:
    return bytes(_palette(felt).getpalette() or ())


@lru_cache(maxsize=16)
def _palette(felt: str) -> Image.Image:
    return palette(felt, _BACK_COLOURS)


def _indexed(image: Image.Image, felt: str) -> Image.Image:
    return image.quantize(palette=_palette(felt), dither=Image.Dither.NONE)
