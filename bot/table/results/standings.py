"""The running totals as they are read: one person's card, and a place on a leaderboard."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.table.results.outcomes import Outcome
from bot.table.results.ratings import Standing


class Wins(NamedTuple):
    played: int
    won: int


class HeadToHead(NamedTuple):
    played: int = 0
    won: int = 0
    lost: int = 0


@dataclass(frozen=True)
class Stats:
    games: dict[str, Standing]
    against_ai: dict[str, Wins]
    recent: list[Outcome]  # oldest first
    nights_won: int = 0


@dataclass(frozen=True)
class Place:
    number: int  # equal merit shares a place
    user_id: int
    name: str
    merit: int
    played: int
    won: int
