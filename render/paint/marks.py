"""Which parts of a picture are there to be read, and what has since been laid over them.

An image carries its marks in `info`, so they follow it into every sprite that is made from it.
"""

from typing import NamedTuple

from PIL import Image

Edges = tuple[int, int, int, int]  # left, top, right, bottom

_OPAQUE = 128


class Mark(NamedTuple):
    what: str
    edges: Edges  # of its ink
    size: float  # of its type, or of a sign, in pixels
    is_shortened: bool = False  # with an ellipsis
    is_cut: bool = False  # by the edge of what it lies on
    is_covered: bool = False


Marks = tuple[Mark, ...]


def marks_of(image: Image.Image) -> Marks:
    marks: Marks = image.info.get("marks", ())
    return marks


def with_marks(image: Image.Image, marks: Marks = ()) -> Image.Image:
    image.info["marks"] = marks
    return image


def to_read(image: Image.Image, what: str, size: float, shortened: bool = False) -> Image.Image:
    """The image, marked as one thing to be read."""
    ink = image.getbbox()
    return with_marks(image, (Mark(what, ink, size, shortened),) if ink else ())


def after_laying(marks: Marks, area: tuple[int, int], image: Image.Image, x: int, y: int) -> Marks:
    """The marks of a surface, once an image lies on it with its top left corner at x, y."""
    old = (mark._replace(is_covered=True) if _hides(image, x, y, mark) else mark for mark in marks)
    return (*old, *(_moved(mark, x, y, area) for mark in marks_of(image)))


def _hides(image: Image.Image, x: int, y: int, mark: Mark) -> bool:
    left, top, right, bottom = mark.edges
    if right <= x or bottom <= y or left >= x + image.width or top >= y + image.height:
        return False
    over = image.crop((left - x, top - y, right - x, bottom - y))
    return any(over.getchannel("A").histogram()[_OPAQUE:])


def _moved(mark: Mark, x: int, y: int, area: tuple[int, int]) -> Mark:
    left, top, right, bottom = mark.edges
    edges = (left + x, top + y, right + x, bottom + y)
    is_outside = min(edges) < 0 or edges[2] > area[0] or edges[3] > area[1]
    return mark._replace(edges=edges, is_cut=mark.is_cut or is_outside)
