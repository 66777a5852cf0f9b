"""Music and sound effects, composed and synthesized in code.

The scores need only the standard library. Turning them into sound needs the extra `voice`.
"""

import re
from enum import StrEnum
from importlib.util import find_spec


class Effect(StrEnum):
    DEAL = "deal"
    PLAY = "play"
    DRAW = "draw"
    MATCH = "match"
    BOOK = "book"
    WAR = "war"
    MOON = "moon"
    SWAP = "swap"
    STACK = "stack"
    BIG_DRAW = "big-draw"
    FORGOT = "forgot"
    WIN = "win"
    LOSE = "lose"


def is_installed() -> bool:
    """Whether all of the extra `voice` is there. Imports none of it."""
    return all(find_spec(name) for name in ("av", "davey", "nacl", "numpy"))


def encryption_fault() -> str | None:
    """Why nobody would hear the bot although the extra is there, and how to mend it."""
    from importlib.metadata import PackageNotFoundError, version

    try:
        installed = version("davey")
    except PackageNotFoundError:
        installed = "of an unknown version"
    # From 0.2 a session waits for calls that discord.py 2.7 never makes, so it never encrypts.
    if re.match(r"0\.1\.", installed):
        return None
    return (
        f"With davey {installed}, discord.py sends sound unencrypted, and nobody hears it. "
        'Run: pip install "davey>=0.1,<0.2"'
    )
