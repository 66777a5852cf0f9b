"""A whole picture: felt in a wooden rail, held in the fixed palette from start to finish.

Blending every sprite and then reducing the colours would double the cost of a picture. Instead
each sprite is blended once with the colour at its left edge, and after that only copied.
"""

from functools import lru_cache
from typing import cast

from PIL import Image

from render.backs import BACKS, design
from render.canvas import HEIGHT, WIDTH, Box, Canvas
from render.colours import WOOD, deep, palette, sunlit
from render.png import png
from render.shapes import panel
from render.sprites import Sprite, sprite

RAIL = 76  # the height of the strip along the top
MOST_BYTES = 60_000

_BACK_COLOURS = tuple(colour for one in map(design, BACKS) for colour in (one.colour, one.tint))
_CLEAR = 255  # no colour has this place in the palette
_IS_DRAWN = [255] * _CLEAR + [0]
_IS_FAINT = [255] * 32 + [0] * 224  # by opacity


class Cloth(Canvas):
    def __init__(
        self, felt: str, height: int = HEIGHT, rail: int = RAIL, *, oval: bool = False
    ) -> None:
        super().__init__(_bare(felt, height, rail, oval).copy())
        self.felt = felt
        self.laid: list[tuple[Sprite, Box]] = []  # in order, for `legibility` to go through

    def png(self) -> bytes:
        return png(self.image, MOST_BYTES)

    def resized(self, size: tuple[int, int]) -> Image.Image:
        return _indexed(self.image.convert("RGB").resize(size, Image.Resampling.HAMMING), self.felt)

    def _paste(self, sprite: Sprite | Image.Image, box: Box) -> None:
        packed = sprite if isinstance(sprite, Sprite) else Sprite.of(sprite)
        self.laid.append((packed, box))
        under = cast(int, self.image.getpixel((box.x, box.centre[1])))
        image, mask = _ready(packed, self.felt, under)
        self.image.paste(image, (box.x, box.y), mask)


@lru_cache(maxsize=512)
def _ready(art: Sprite, felt: str, under: int) -> tuple[Image.Image, Image.Image]:
    """The sprites of the last dozen or so pictures stay unpacked, each with its mask."""
    image = _blended(art, felt, under).image()
    return image, image.point(_IS_DRAWN, "1")


@sprite
def _blended(art: Sprite, felt: str, under: int) -> Image.Image:
    colours, original = _palette(felt).getpalette() or [], art.image()
    image = Image.new("RGB", art.size, tuple(colours[under * 3 : under * 3 + 3]))
    image.paste(original, mask=original)
    image = _indexed(image, felt)
    image.paste(_CLEAR, mask=original.getchannel("A").point(_IS_FAINT, "1"))
    return image


@lru_cache(maxsize=24)
def _bare(felt: str, height: int, rail: int, oval: bool) -> Image.Image:
    canvas = Canvas(Image.new("RGBA", (WIDTH, height), deep(felt)))
    top = canvas.put(panel(WIDTH - 8, height - rail - 4, felt, 36, WOOD, 9), 4, rail, "lt")
    if oval:
        canvas.put(panel(860, 430, sunlit(felt), 215), *top.centre)
    return _indexed(canvas.image.convert("RGB"), felt)


@lru_cache(maxsize=16)
def _palette(felt: str) -> Image.Image:
    return palette(felt, _BACK_COLOURS)


def _indexed(image: Image.Image, felt: str) -> Image.Image:
    return image.quantize(palette=_palette(felt), dither=Image.Dither.NONE)
