"""Points and standings. docs/reference/nights.md states these rules."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.night.model import Night, Stage
from bot.table.model import Exit, MadeMove, Person, Table

FIRST, LAST = 100, 40
LEVEL = (FIRST + LAST) // 2  # the average at a table of any size


@dataclass(frozen=True)
class Rank:
    place: int  # those who are level share one
    person: Person
    points: int


def by_place(merits: Sequence[tuple[int, ...]]) -> list[int]:
    """Each side's points, by the share of the others that it beat. A tie is half a win."""
    if len(merits) == 1:
        return [LEVEL]
    halves = (sum(1 + (mine > one) - (mine < one) for one in merits) - 1 for mine in merits)
    return [LAST + round(Fraction((FIRST - LAST) * won, 2 * len(merits) - 2)) for won in halves]


def earned(
    table: Table, people: Sequence[int], moves: Sequence[MadeMove], by_seat: Sequence[int] = ()
) -> tuple[int, ...]:
    """The points of those who were dealt the first seats, however the table has ended.

    They go by place at this table, unless a duplicate round gives them `by_seat`.
    """
    moves, points = moves[: table.played_out_at], by_seat or _by_place_at(table)
    return tuple(
        points[at] if _played(table, at, user_id, moves) else 0 for at, user_id in enumerate(people)
    )


def idle(table: Table) -> list[int]:
    """Who let a turn run out, and never made a move."""
    seats = (seat for seat in table.seats if seat.missed and not seat.has_moved)
    return [seat.person.id for seat in seats if seat.person]


def kept_out(table: Table) -> list[int]:
    """Who could not move, or had their seat taken from them."""
    silenced = [seat.person.id for seat in table.seats if seat.person and seat.is_silenced]
    return silenced + [left.user_id for left in table.leavers if left.how is Exit.REMOVED]


def standings(night: Night) -> list[Rank]:
    """By points, and then by the average points of the people whom each has played against.

    Its judges come after all the others.
    """
    totals = Counter({one.person.id: one.walkover for one in night.entrants})
    opponents = defaultdict[int, list[int]](list)
    for sitting in (one for played in night.rounds for one in played.sittings):
        for user_id, points in zip(sitting.people, sitting.points or (), strict=False):
            totals[user_id] += points
            own = next((team for team in sitting.partnerships if user_id in team), {user_id})
            opponents[user_id] += [one for one in sitting.people if one and one not in own]

    def merit(user_id: int) -> tuple[bool, int, Fraction]:
        # Someone who has not played has no claim on their opponents' strength.
        met = opponents[user_id] if totals[user_id] else []
        strength = Fraction(sum(totals[one] for one in met), len(met) or 1)
        return user_id not in night.judges, totals[user_id], strength

    merits = {one.person.id: merit(one.person.id) for one in night.entrants}
    order = sorted(merits.values(), reverse=True)
    ranks = (
        Rank(order.index(merits[one.person.id]) + 1, one.person, totals[one.person.id])
        for one in night.entrants
    )
    return sorted(ranks, key=lambda rank: rank.place)


def points_of(night: Night, user_id: int) -> int:
    return next((rank.points for rank in standings(night) if rank.person.id == user_id), 0)


def most_possible(night: Night, user_id: int) -> int:
    """What they would end with by winning every game that they have still to finish."""
    at_table = sum(user_id in one.people and one.points is None for one in night.sittings)
    games = night.length - len(night.rounds) + at_table if user_id in night.playing else 0
    return points_of(night, user_id) + FIRST * games


def winners(night: Night) -> list[Person]:
    return [rank.person for rank in _firsts(night) if not _is_in_doubt(night, rank)]


def is_win_withheld(night: Night) -> bool:
    return any(_is_in_doubt(night, rank) for rank in _firsts(night))


def _by_place_at(table: Table) -> list[int]:
    match, sides = table.dealt, table.options.sides
    sign = 1 if table.game.high_score_wins else -1
    merits = [(side[0] in match.winners, sign * match.scores[side[0]]) for side in sides]
    points = by_place(merits)
    return [points[sides.index(table.side_of(at))] for at in range(len(table.seats))]


def _firsts(night: Night) -> list[Rank]:
    if night.stage is not Stage.FINISHED:
        return []
    firsts = (rank for rank in standings(night) if rank.place == 1 and rank.points > night.to_beat)
    return [rank for rank in firsts if rank.person.id not in night.judges]


def _is_in_doubt(night: Night, rank: Rank) -> bool:
    """Whether they or their partner could have put out someone who might have caught up."""
    side = map(night.entrant, (rank.person.id, night.partner_of(rank.person.id)))
    return any(one and one.can_expel for one in side) and rank.points <= night.within_reach


def _played(table: Table, at: int, user_id: int, moves: Sequence[MadeMove]) -> bool:
    """Whether they kept the seat, and made at least half of its moves."""
    movers = [move.user_id for move in moves if move.seat == at]
    return table.seat_of(user_id) == at and movers.count(user_id) * 2 >= len(movers)
