"""What each result is worth, and which of them count. docs/reference/seasons.md states this.

`tests.seasons.simulation` holds these numbers to account.
"""

from bisect import bisect_left
from collections.abc import Iterable
from enum import StrEnum
from hashlib import sha256
from math import log2
from typing import NamedTuple

from bot.daily.board import Board, Stage
from bot.night.model import Night
from bot.night.model import Stage as NightStage
from bot.night.points import standings, winners
from bot.table.model import Person
from bot.table.results.ratings import Rating


class Source(StrEnum):
    NIGHT = "night"
    DAILY = "daily"
    GAME = "game"


BEST = {Source.NIGHT: 3, Source.DAILY: 7, Source.GAME: 5}  # how many of each count
LEAST = {Source.NIGHT: 20, Source.DAILY: 10, Source.GAME: 20}
MOST_FOR_A_GAME = 50
RATING_PER_POINT = 20

Counted = dict[Source, list[int]]


class Earned(NamedTuple):
    """A person keeps one result for each source and occasion: the best, or of games the first.

    Games between two friends raise both their ratings, which must not make a rematch pay.
    """

    person: Person
    source: Source
    occasion: str
    points: int


def by_place(source: Source, field: int, as_good: int) -> int:
    """The least for last place, and as much again for each halving of the field.

    `as_good` is how many did at least as well, oneself included. There is no upper limit for the
    leaders of a large server to tie at, and a field of two friends is worth little.
    """
    return round(LEAST[source] * (1 + log2(field / as_good)))


def for_night(night: Night) -> list[Earned]:
    """Nothing unless it has finished. Those who never played are no part of its field."""
    if night.stage is not NightStage.FINISHED:
        return []
    ranks, won = [one for one in standings(night) if one.points > 0], winners(night)
    earned = []
    for rank in ranks if len(ranks) > 1 else ():
        as_good = sum(one.place <= rank.place for one in ranks)
        if rank.person not in won:  # a win that was withheld is worth second place
            as_good = max(as_good, 2)
        rival, *others = (one.person.id for one in ranks if one is not rank)
        occasion = night.id if others else _meeting(rank.person, rival)
        points = by_place(Source.NIGHT, len(ranks), as_good)
        earned.append(Earned(rank.person, Source.NIGHT, occasion, points))
    return earned


def for_finishing_daily(person: Person, day: int) -> Earned:
    """Until the day is over, and their place is known."""
    return Earned(person, Source.DAILY, str(day), LEAST[Source.DAILY])


def for_daily(board: Board) -> list[Earned]:
    """Someone who is off the board earns what they would on it, and takes nobody's place."""
    leads, earned = sorted(one.lead for one in board.ranked), []
    for one in board.tries:
        if one.stage is Stage.FINISHED:
            field = len(leads) + (one.is_gone or not one.is_listed)
            points = by_place(Source.DAILY, field, field - bisect_left(leads, one.lead))
            earned.append(Earned(one.person, Source.DAILY, str(board.deal.day), points))
    return earned


def for_beating(person: Person, rival_id: int, theirs: Rating) -> Earned:
    """In a rated game. `theirs` is the rival's rating before it."""
    more = max(0, theirs.points - Rating().points) // RATING_PER_POINT
    points = min(LEAST[Source.GAME] + more, MOST_FOR_A_GAME)
    return Earned(person, Source.GAME, _meeting(person, rival_id), points)


def best_of(results: Iterable[tuple[str, int]]) -> Counted:
    """From the source and points of each of someone's results."""
    ranked = sorted(results, key=lambda one: -one[1])
    return {
        source: [points for its, points in ranked if its == source][:most]
        for source, most in BEST.items()
    }


def total_of(counted: Counted) -> int:
    return sum(map(sum, counted.values()))


def _meeting(person: Person, rival_id: int) -> str:
    """It holds no id, so it can outlast the rival's `/forget-me`, which must not make them new."""
    return sha256(f"{person.id} met {rival_id}".encode()).hexdigest()[:16]
