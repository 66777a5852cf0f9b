"""Whether all that a picture has to say can be read on a phone."""

from collections.abc import Collection

from render.paint.canvas import WIDTH
from render.paint.cloth import Cloth
from render.paint.marks import Marks, after_laying

PHONE_WIDTH = 320
SMALLEST = 24  # pixels of type or of a sign, which a phone shows as 7


def marks(cloth: Cloth) -> Marks:
    found: Marks = ()
    for art, box in cloth.laid:
        found = after_laying(found, cloth.image.size, art.image(), box.x, box.y)
    return found


def faults(cloth: Cloth, names: Collection[str] = (), smallest: int = SMALLEST) -> list[str]:
    """What is covered, cut off or too small. Only `names` may end in an ellipsis."""
    found = []
    for mark in marks(cloth):
        it = f"'{mark.what}' at {mark.edges[:2]}"
        if mark.is_covered:
            found.append(f"{it} is covered")
        if mark.is_cut or (mark.is_shortened and mark.what not in names):
            found.append(f"{it} is cut off")
        if mark.size < smallest:
            found.append(f"{it} is too small: {mark.size * PHONE_WIDTH / WIDTH:.1f} px on a phone")
    return found
