"""Many pictures side by side, each as small as a phone shows it."""

from collections.abc import Iterable
from io import BytesIO
from math import ceil

from PIL import Image

from render.paint.canvas import HEIGHT, WIDTH, Canvas
from render.paint.colours import NIGHT, PAPER
from render.paint.legibility import PHONE_WIDTH
from render.text.lines import label

_ACROSS = 4
_MARGIN, _CAPTION = 8, 24
_CELL = (PHONE_WIDTH + _MARGIN, HEIGHT * PHONE_WIDTH // WIDTH + _CAPTION + _MARGIN)


def contact_sheet(pictures: Iterable[tuple[str, bytes]]) -> bytes:
    """A PNG of these captions and PNGs."""
    every = list(pictures)
    size = (_ACROSS * _CELL[0] + _MARGIN, ceil(len(every) / _ACROSS) * _CELL[1])
    sheet = Canvas(Image.new("RGBA", size, NIGHT))
    for at, (caption, png) in enumerate(every):
        x, y = _MARGIN + at % _ACROSS * _CELL[0], at // _ACROSS * _CELL[1] + _CAPTION
        picture = Image.open(BytesIO(png)).convert("RGBA")
        picture.thumbnail((PHONE_WIDTH, HEIGHT), Image.Resampling.LANCZOS)
        sheet.put(label(caption, 16, PAPER), x, y - _CAPTION / 2, "lm")
        sheet.put(picture, x, y, "lt")
    file = BytesIO()
    sheet.image.convert("RGB").save(file, "PNG")
    return file.getvalue()
