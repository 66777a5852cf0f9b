"""Music and sound effects, composed and synthesized in code.

The scores need only the standard library. Turning them into sound needs the extra `voice`.
"""

from enum import StrEnum
from importlib.util import find_spec


class Effect(StrEnum):
    DEAL = "deal"
    PLAY = "play"
    DRAW = "draw"
    MATCH = "match"
    BOOK = "book"
    WAR = "war"
    WIN = "win"
    LOSE = "lose"


def is_installed() -> bool:
    """Whether all of the extra `voice` is there. Imports none of it."""
    return all(find_spec(name) for name in ("av", "davey", "nacl", "numpy"))
