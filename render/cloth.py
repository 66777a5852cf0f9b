"""A whole picture: felt in a wooden rail, held in the fixed palette from start to finish.

Blending every sprite and then reducing the colours would double the cost of a picture. Instead
each sprite is blended once with the colour at its left edge, and after that only copied.
"""

from functools import lru_cache
from io import BytesIO
from typing import cast

from PIL import Image

from render.backs import BACKS, design
from render.cache import sprite as sprites
from render.canvas import HEIGHT, WIDTH, Box, Canvas
from render.colours import WOOD, deep, palette, sunlit
from render.shapes import panel

RAIL = 76  # the height of the strip along the top
MOST_BYTES = 80_000

_BACK_COLOURS = tuple(colour for one in map(design, BACKS) for colour in (one.colour, one.tint))
_SEEN = [0] * 32 + [255] * 224  # the opacities that are worth copying


class Cloth(Canvas):
    def __init__(
        self, felt: str, height: int = HEIGHT, rail: int = RAIL, *, oval: bool = False
    ) -> None:
        super().__init__(_bare(felt, height, rail, oval).copy())
        self.felt = felt

    def png(self) -> bytes:
        """Packed quickly, unless the picture is so busy that it would come out too large."""
        for level in (2, 7):
            file = BytesIO()
            self.image.save(file, "PNG", compress_level=level)
            if file.tell() <= MOST_BYTES:
                break
        return file.getvalue()

    def resized(self, size: tuple[int, int]) -> Image.Image:
        return _indexed(self.image.convert("RGB").resize(size, Image.Resampling.HAMMING), self.felt)

    def _paste(self, sprite: Image.Image, box: Box) -> None:
        # An image cannot be a key, so each sprite carries one that is not handed on to copies.
        token = vars(sprite).setdefault("token", object())
        under = cast(int, self.image.getpixel((box.x, box.centre[1])))
        flat = sprites.get((token, self.felt, under), lambda: self._blended(sprite, under))
        mask = sprites.get(token, lambda: sprite.getchannel("A").point(_SEEN, "1"))
        self.image.paste(flat, (box.x, box.y), mask)

    def _blended(self, sprite: Image.Image, under: int) -> Image.Image:
        colours = _palette(self.felt).getpalette() or []
        image = Image.new("RGB", sprite.size, tuple(colours[under * 3 : under * 3 + 3]))
        image.paste(sprite, mask=sprite)
        return _indexed(image, self.felt)


@sprites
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
