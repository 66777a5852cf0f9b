"""Who won and who lost, however a game ended. docs/stats.md gives these rules to players."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.table.model import FORGOTTEN, LOST_ITS_CHANNEL, Exit, Happening, Leaver, Phase, Table
from rules.ai import LEVELS

Side = tuple[int, ...]
Player = int | str  # a person's id, or an AI level

MOST_HELP = 1 / 10  # of a seat's moves, which others may make in a win that is rated


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"


@dataclass(frozen=True)
class Share:
    """The moves that one person, or the AI, made from one seat."""

    seat: int
    user_id: int | None
    moves: int
    earlier: int  # the seat's moves before the first of these


@dataclass(frozen=True)
class Result:
    user_id: int
    seat: int
    outcome: Outcome
    rivals: tuple[Side, ...]  # the sides that they beat, or that beat them
    is_rated: bool = True


@dataclass(frozen=True)
class Verdict:
    results: list[Result]  # by user id
    spared: list[int]  # who would have lost by giving up, had the game not been stopped for them
    mainly: list[Player]  # who played most of each seat
    lineups: list[set[Player]]  # everyone who had a hand in each seat


def has_ended(old: Table, new: Table) -> bool:
    """Whether this is the one change that ends a game."""
    over = (Phase.FINISHED, Phase.CLOSED)
    return new.match is not None and old.phase not in over and new.phase in over


def judge(old: Table, new: Table, shares: Sequence[Share]) -> Verdict:
    """`shares` are in the order of their first moves."""
    results, spared = [], []
    for user_id, seat in sorted(_answerable(new, shares).items()):
        own = sum(one.moves for one in shares if (one.seat, one.user_id) == (seat, user_id))
        is_seated = new.seat_of(user_id) == seat
        if is_seated and new.phase is Phase.FINISHED:
            results += _played_out(new, user_id, seat, own, _moves_of(seat, shares))
            continue
        moments = [
            left.scores or new.dealt.scores
            for left in new.leavers
            if (left.user_id, left.seat) == (user_id, seat) and not _is_excused(new, left)
        ] + [new.dealt.scores] * is_seated
        # With every card on the table, someone who has yet to move has learnt nothing.
        has_begun = bool(own) or new.pace.has_secret_hand
        leaders = (_lost_to(new, scores, seat, has_begun=has_begun) for scores in moments)
        if (leader := next(filter(None, leaders), None)) is None:
            continue
        if not is_seated or _gave_up(old, new, user_id):
            results.append(Result(user_id, seat, Outcome.LOST, (leader,)))
        elif new.news and new.news.what in (Happening.ENDED, Happening.EXPIRED):
            spared.append(user_id)
    seats = range(len(new.seats))
    lineups = [_lineup(new, seat, shares, results) for seat in seats]
    return Verdict(results, spared, [_main_player(new, seat, shares) for seat in seats], lineups)


def side_of(table: Table, seat: int) -> Side:
    return next(side for side in table.options.sides if seat in side)


def _answerable(table: Table, shares: Sequence[Share]) -> dict[int, int]:
    """The seat that each person answers for: the one dealt to them, or the first they played."""
    firsts = {share.user_id: share for share in reversed(shares)}
    seats = {
        user_id: share.seat
        for user_id, share in firsts.items()
        if user_id
        and table.has_played(user_id)
        and share.earlier * 2 <= _moves_of(share.seat, shares)
    }
    for at, seat in enumerate(table.seats):
        if seat.person and not seat.joined_late:
            seats[seat.person.id] = at
    seats |= {left.user_id: left.seat for left in reversed(table.leavers) if not left.joined_late}
    seats.pop(FORGOTTEN, None)
    return seats


def _moves_of(seat: int, shares: Sequence[Share]) -> int:
    return sum(share.moves for share in shares if share.seat == seat)


def _played_out(table: Table, user_id: int, seat: int, own: int, total: int) -> list[Result]:
    if not total:
        return []
    winners = tuple(side for side in table.options.sides if side[0] in table.dealt.winners)
    losers = tuple(side for side in table.options.sides if side not in winners)
    if seat not in table.dealt.winners:
        return [Result(user_id, seat, Outcome.LOST, winners)]
    outcome, is_rated = Outcome.WON if losers else Outcome.DRAWN, total - own <= total * MOST_HELP
    return [Result(user_id, seat, outcome, losers, is_rated)] if own * 2 >= total else []


def _gave_up(old: Table, new: Table, user_id: int) -> bool:
    """Whether the game stopped by the doing of someone who is still seated."""
    if new.news is None:
        return False
    if new.news.what is Happening.EXPIRED:
        is_lost = old.is_unseen or (old.news and old.news.what in LOST_ITS_CHANNEL)
        # A latecomer could not have resumed it.
        is_waiting = new.seats[new.own_seat(user_id)].joined_late and user_id != new.host_id
        return not (is_lost or is_waiting)
    return new.news.what is Happening.ENDED and bool(new.news.who and new.news.who.id == user_id)


def _is_excused(table: Table, left: Leaver) -> bool:
    """Whether a rival removed them, or may have."""
    if left.how is not Exit.REMOVED:
        return False
    players = {one.id for one in table.people} | {one.user_id for one in table.leavers}
    suspects = players if left.removed_by is None else players & {left.removed_by}
    return bool(table.tag or suspects - {left.user_id})


def _lost_to(table: Table, scores: Sequence[int], seat: int, *, has_begun: bool) -> Side | None:
    """Level is not enough: in a game of one hand, the scores are level until it is lost."""
    sign = 1 if table.game.high_score_wins else -1
    others = [side for side in table.options.sides if seat not in side]
    leader = max(others, key=lambda side: sign * scores[side[0]])
    lead = sign * (scores[seat] - scores[leader[0]])
    return leader if lead < 0 or (lead == 0 and has_begun) else None


def _main_player(table: Table, seat: int, shares: Sequence[Share]) -> Player:
    total = _moves_of(seat, shares)
    for share in shares:
        if share.seat == seat and share.user_id is not None and share.moves * 2 >= total:
            return share.user_id
    person = table.seats[seat].person
    return person.id if person and not total else table.level_of(seat)


def _lineup(table: Table, seat: int, shares: Sequence[Share], results: list[Result]) -> set[Player]:
    """Sitting down is enough, since someone who only looks can tell a friend what they saw."""
    people = {left.user_id for left in table.leavers if left.seat == seat}
    people |= {one.user_id for one in shares if one.seat == seat and one.user_id is not None}
    if person := table.seats[seat].person:
        people.add(person.id)
    lineup: set[Player] = {*people}
    by_ai = sum(one.moves for one in shares if one.seat == seat and one.user_id is None)
    if not people or by_ai > _moves_of(seat, shares) * MOST_HELP:
        lineup.add(table.level_of(seat))
    # Someone with no result at stake could throw the game for free.
    if people - {result.user_id for result in results if result.seat == seat}:
        lineup.add(LEVELS[0])
    return lineup
