"""Text drawn by HarfBuzz, which takes Chinese characters in each country's own shapes.

It takes about a millisecond a line, and resvg thirteen, so whole languages are written with it.
"""

from functools import cache, lru_cache
from math import ceil

import uharfbuzz as hb  # type: ignore[import-untyped]
from PIL import Image

from render.text.fonts import Font

_STEPS = 64  # of position, within a pixel
_HEAVY = 900  # as stout as the display face, where a font's weight can be chosen


def ink(
    text: str, font: Font, shapes: str, size: float, height: int, baseline: float
) -> Image.Image:
    """How much of each pixel is covered. `shapes` is a language, such as zh-CN."""
    scaled, line = _scaled(font, size), hb.Buffer()
    line.add_str(text)
    line.language = shapes
    line.guess_segment_properties()
    hb.shape(scaled, line)
    raster, pen = hb.RasterDraw(), 0
    for glyph, place in zip(line.glyph_infos, line.glyph_positions, strict=True):
        x, y = 1 + (pen + place.x_offset) / _STEPS, baseline - place.y_offset / _STEPS
        raster.transform = (1 / _STEPS, 0, 0, -1 / _STEPS, x, y)
        raster.draw_glyph_or_fail(scaled, glyph.codepoint)
        pen += place.x_advance
    size_drawn = (ceil(pen / _STEPS) + 2, height)
    raster.extents = hb.RasterExtents(0, 0, *size_drawn, 0)
    drawn = raster.render()
    return Image.frombytes("L", size_drawn, bytes(drawn.buffer), "raw", "L", drawn.extents.stride)


@lru_cache(maxsize=128)
def _scaled(font: Font, size: float) -> hb.Font:
    scaled = hb.Font(_face(font))
    scaled.scale = (round(size * _STEPS),) * 2
    scaled.set_variations({"wght": _HEAVY})
    return scaled


@cache
def _face(font: Font) -> hb.Face:
    return hb.Face(hb.Blob.from_file_path(str(font.file)))
