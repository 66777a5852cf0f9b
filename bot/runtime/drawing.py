"""The drawing of one picture. A helper process imports this, so it must stay light."""

import time
from collections.abc import Callable
from typing import Any

from render.paint.sprites import sprite

_STARTED = time.monotonic()  # the sprites' clock begins at 0


def timed(draw: Callable[..., bytes], args: tuple[Any, ...]) -> tuple[bytes, float]:
    """The picture, and the seconds that it took."""
    began = time.monotonic()
    sprite.note_time(began - _STARTED)
    return draw(*args), time.monotonic() - began
