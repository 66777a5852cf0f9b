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
KEPT_APART = 100  # meetings, which is what it counts as for fixed partners to be opponents

Met = Counter[frozenset[int]]
Pair = tuple[int, int]


def has_pairs(options: Options) -> bool:
    return all(len(side) == 2 for side in options.sides)


def seat_counts(options: Options) -> list[int]:
    return [size for size in range(1, LARGEST_TABLE + 1) if _can_seat(options, size)]


def table_sizes(options: Options, people: int, *, are_alike: bool = False) -> list[tuple[int, int]]:
    """The people and the seats of each table: as even as can be, with the fewest AI players.

    Tables that `are_alike` have the same seats, for one deal, and there are two if there can be.
    """
    allowed = seat_counts(options)

    def split(count: int) -> list[tuple[int, int]]:
        sizes = _even(people, count)
        seats = [min(one for one in allowed if one >= size) for size in sizes]
        return [*zip(sizes, [max(seats)] * count if are_alike else seats, strict=True)]

    def cost(tables: list[tuple[int, int]]) -> tuple[float, ...]:
        seats = sum(seats for _, seats in tables)
        off_usual = abs(seats / len(tables) - options.players)
        return seats, are_alike and len(tables) == 1, max(len(tables), FEW_TABLES), off_usual

    return min(map(split, range(-(-people // allowed[-1]), people + 1)), key=cost)


def draw(
    sizes: Sequence[tuple[int, int]],
    ranked: Sequence[int],
    earlier: Iterable[Sitting],
    apart: Iterable[Pair] = (),
) -> tuple[Sitting, ...]:
    """Seat people beside those nearest in `ranked` whom they have met the least."""
    met = Met(pair for one in earlier for pair in _pairs(_with_ai(one.people, one.seats)))
    met.update({frozenset(pair): KEPT_APART for pair in apart})
    waiting, tables = list(ranked), []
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
    partnered = _partnered(earlier)

    def drawn(sitting: Sitting) -> Sitting:
        sides = options.changed({"players": sitting.seats}).sides
        teams, people = tuple(side for side in sides if len(side) > 1), sitting.people
        shuffles = (
            replace(sitting, people=tuple(rng.sample(people, len(people))), teams=teams)
            for _ in range(SHUFFLES if teams else 1)
        )
        return min(shuffles, key=lambda one: sum(partnered[team] for team in one.partnerships))

    return tuple(map(drawn, sittings))


def draw_pairs(
    options: Options,
    ranked: Sequence[int],
    earlier: Sequence[Sitting],
    pairs: Sequence[Pair],
    rng: Random,
) -> tuple[Sitting, ...]:
    """For a game of pairs: `pairs` stay together, and the others get partners by lot."""
    sides, paired = options.sides, {one for pair in pairs for one in pair}
    singles = [one for one in ranked if one not in paired]
    count = -(-len(ranked) // options.players)
    teams = [*pairs, *_teams_by_lot(singles, count * len(sides) - len(pairs), earlier, rng)]
    by_first = {min(team): team for team in teams}  # a team is drawn as if it were that person
    sizes = [(size, len(sides)) for size in _even(len(teams), count)]
    drawn = draw(sizes, [one for one in ranked if one in by_first], earlier)
    tables = [[by_first[one] for one in table.people] for table in drawn]
    if len(tables) > 1 and sum(map(len, tables[-1])) == 1:  # nobody plays with AI players alone
        tables[-1][0], tables[-2][-1] = tables[-2][-1], tables[-1][0]

    def seated(table: list[tuple[int, ...]]) -> Sitting:
        people = [NOBODY] * options.players
        for side, team in zip(sides, rng.sample(table, len(table)), strict=False):
            for seat, user_id in zip(side, rng.sample(team, len(team)), strict=False):
                people[seat] = user_id
        return Sitting(tuple(people), options.players, teams=sides)

    return tuple(map(seated, tables))


def _teams_by_lot(
    people: Sequence[int], room: int, earlier: Iterable[Sitting], rng: Random
) -> list[tuple[int, ...]]:
    """As many as there is `room` for, since an AI partner is better than only AI opponents."""
    partnered, count = _partnered(earlier), min(room, len(people))
    orders = (rng.sample(people, len(people)) for _ in range(SHUFFLES))
    lots = ([tuple(order[at::count]) for at in range(count)] for order in orders)
    return min(lots, key=lambda teams: sum(partnered[frozenset(team)] for team in teams))


def _partnered(earlier: Iterable[Sitting]) -> Met:
    return Met(team for one in earlier for team in one.partnerships if team)


def _even(total: int, count: int) -> list[int]:
    return [total // count + (at < total % count) for at in range(count)]


def _can_seat(options: Options, size: int) -> bool:
    """A game may refuse a size for the sake of another option, such as teams."""
    try:
        options.changed({"players": size})
    except BadOption:
        return False
    return True


def _with_ai(people: Sequence[int], seats: int) -> list[int]:
    """AI players count as one more opponent, so that it is not always the same who gets them."""
    seated = [*filter(None, people)]
    return [*seated, *[NOBODY] * (seats > len(seated))]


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
