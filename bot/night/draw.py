"""Who sits with whom: how many tables, how large, and which people at each."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

from bot.night.model import Sitting
from bot.table.model import NOBODY
from bot.table.seats.characters import CHARACTERS
from rules import BadOption
from rules.options import Options

# Discord makes threads slowly, so a crowd gets larger tables where the game has them.
FEW_TABLES = 20
LARGEST_TABLE = len(CHARACTERS)
SHUFFLES = 30  # of a table with teams, from which the one with the newest partners is taken

Met = Counter[frozenset[int]]


def table_sizes(options: Options, people: int) -> list[tuple[int, int]]:
    """The people and the seats of each table: as even as can be, with the fewest AI players."""
    allowed = [size for size in range(1, LARGEST_TABLE + 1) if _can_seat(options, size)]

    def split(count: int) -> list[tuple[int, int]]:
        sizes = [people // count + (at < people % count) for at in range(count)]
        return [(size, min(one for one in allowed if one >= size)) for size in sizes]

    def cost(tables: list[tuple[int, int]]) -> tuple[float, ...]:
        seats = sum(seats for _, seats in tables)
        off_usual = abs(seats / len(tables) - options.players)
        return seats, max(len(tables), FEW_TABLES), off_usual

    return min(map(split, range(-(-people // allowed[-1]), people + 1)), key=cost)


def draw(
    options: Options, ranked: Sequence[int], earlier: Iterable[Sitting]
) -> tuple[Sitting, ...]:
    """Seat people beside those nearest in `ranked` whom they have met the least."""
    met = Met(pair for one in earlier for pair in _pairs(_with_ai(one.people, one.seats)))
    sizes, waiting, tables = table_sizes(options, len(ranked)), list(ranked), []
    for people, seats in sizes:
        table = [NOBODY] * (seats > people)
        for _ in range(people):
            chosen = min(waiting, key=lambda one: _meetings(met, one, filter(None, table)))
            waiting.remove(chosen)
            table.append(chosen)
        tables.append(table)
    while _swap_one(tables, met):
        pass
    return tuple(
        Sitting(tuple(filter(None, table)), seats)
        for table, (_, seats) in zip(tables, sizes, strict=True)
    )


def with_seats_drawn(
    options: Options, sittings: Iterable[Sitting], earlier: Iterable[Sitting], rng: Random
) -> tuple[Sitting, ...]:
    """By lot, as neither the order of play nor a partner must go by standing.

    Partners change if they can, since two who stay together can only end the night level.
    """
    partnered = Counter(team for one in earlier for team in one.partnerships if team)

    def drawn(sitting: Sitting) -> Sitting:
        sides = options.changed({"players": sitting.seats}).sides
        teams, people = tuple(side for side in sides if len(side) > 1), sitting.people
        shuffles = (
            replace(sitting, people=tuple(rng.sample(people, len(people))), teams=teams)
            for _ in range(SHUFFLES if teams else 1)
        )
        return min(shuffles, key=lambda one: sum(partnered[team] for team in one.partnerships))

    return tuple(map(drawn, sittings))


def _can_seat(options: Options, size: int) -> bool:
    """A game may refuse a size for the sake of another option, such as teams."""
    try:
        options.changed({"players": size})
    except BadOption:
        return False
    return True


def _with_ai(people: Sequence[int], seats: int) -> list[int]:
    """AI players count as one more opponent, so that it is not always the same who gets them."""
    return [*people, *[NOBODY] * (seats > len(people))]


def _pairs(table: Sequence[int]) -> list[frozenset[int]]:
    return [frozenset(pair) for pair in combinations(table, 2)]


def _meetings(met: Met, person: int, others: Iterable[int]) -> int:
    return sum(met[frozenset((person, other))] for other in others if other != person)


def _swap_one(tables: list[list[int]], met: Met) -> bool:
    """Let two people change places if that makes for fewer repeats, at the nearest tables first."""
    with_repeats = {
        at for at, table in enumerate(tables) if any(met[pair] for pair in _pairs(table))
    }
    pairs = (pair for pair in combinations(range(len(tables)), 2) if with_repeats & {*pair})
    for here, there in sorted(pairs, key=lambda pair: pair[1] - pair[0]):
        ours, theirs = tables[here], tables[there]
        for one, other in ((a, b) for a in ours if a for b in theirs if b):
            staying = [x for x in ours if x != one], [x for x in theirs if x != other]
            now = _meetings(met, one, staying[0]) + _meetings(met, other, staying[1])
            if _meetings(met, other, staying[0]) + _meetings(met, one, staying[1]) < now:
                ours[ours.index(one)], theirs[theirs.index(other)] = other, one
                return True
    return False
