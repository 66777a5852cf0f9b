"""A surface that sprites are laid on, and the rectangles that say where."""

from typing import NamedTuple

from PIL import Image

from render.paint.marks import after_laying, marks_of, with_marks
from render.paint.sprites import Sprite

WIDTH, HEIGHT = 1100, 700

_ACROSS = {"l": 0.0, "m": 0.5, "r": 1.0}
_DOWN = {"t": 0.0, "m": 0.5, "b": 1.0}


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def inset(self, left: int = 0, top: int = 0, right: int = 0, bottom: int = 0) -> "Box":
        width, height = self.width - left - right, self.height - top - bottom
        return Box(self.x + left, self.y + top, width, height)


class Canvas:
    """A see-through image in full colour, for making one sprite out of several."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image

    @staticmethod
    def clear(width: int, height: int) -> "Canvas":
        return Canvas(Image.new("RGBA", (width, height)))

    def put(self, sprite: Sprite | Image.Image, x: float, y: float, anchor: str = "mm") -> Box:
        """Lay a sprite down. `anchor` is its left, middle or right, then top, middle or bottom."""
        width, height = sprite.width, sprite.height
        left, top = x - width * _ACROSS[anchor[0]], y - height * _DOWN[anchor[1]]
        box = Box(round(left), round(top), width, height)
        self._paste(sprite, box)
        return box

    def _paste(self, sprite: Sprite | Image.Image, box: Box) -> None:
        image = sprite.image() if isinstance(sprite, Sprite) else sprite
        self.image.alpha_composite(image, (box.x, box.y))
        marks = after_laying(marks_of(self.image), self.image.size, image, box.x, box.y)
        with_marks(self.image, marks)
