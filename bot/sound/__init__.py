"""Music and sound effects, composed and synthesized in code.

This module, `score` and `tunes` need only the standard library. The rest needs the extra `voice`.
"""

from enum import StrEnum


class Effect(StrEnum):
    DEAL = "deal"
    PLAY = "play"
    DRAW = "draw"
    MATCH = "match"
    BOOK = "book"
    WAR = "war"
    WIN = "win"
    LOSE = "lose"
