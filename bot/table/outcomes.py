"""Who won and who lost, however a game ended. docs/stats.md gives these rules to players."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.table.model import LOST_ITS_CHANNEL, Happening, Phase, Table

Side = tuple[int, ...]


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


def has_ended(old: Table, new: Table) -> bool:
    """Whether this is the one change that ends a game."""
    over = (Phase.FINISHED, Phase.CLOSED)
    return new.match is not None and old.phase not in over and new.phase in over


def judge(old: Table, new: Table, shares: Sequence[Share]) -> list[Result]:
    """The results, by user id. `shares` are in the order of their first moves."""
    # A person answers for the first seat that they played from, wherever they went next.
    firsts = {share.user_id: share for share in reversed(shares)}
    results = []
    for user_id in sorted(one for one in firsts if one and new.has_played(one)):
        share = firsts[user_id]
        total = _moves_of(share.seat, shares)
        if share.earlier * 2 > total:
            continue
        if new.phase is Phase.FINISHED:
            earned = new.seat_of(user_id) == share.seat and share.moves * 2 >= total
            results += _played_out(new, user_id, share.seat, earned=earned)
        elif _gave_up(old, new, user_id, share.seat):
            results += _cut_short(new, user_id, share.seat)
    return results


def players_of(table: Table, shares: Sequence[Share]) -> list[int | str]:
    """Who each seat's opponents were really up against: a person's id, or else an AI level."""
    players: list[int | str] = [table.level_of(seat) for seat in range(len(table.seats))]
    for share in shares:
        if share.user_id is not None and share.moves * 2 >= _moves_of(share.seat, shares):
            players[share.seat] = share.user_id
    return players


def side_of(table: Table, seat: int) -> Side:
    return next(side for side in table.options.sides if seat in side)


def _moves_of(seat: int, shares: Sequence[Share]) -> int:
    return sum(share.moves for share in shares if share.seat == seat)


def _played_out(table: Table, user_id: int, seat: int, *, earned: bool) -> list[Result]:
    winners = tuple(side for side in table.options.sides if side[0] in table.dealt.winners)
    losers = tuple(side for side in table.options.sides if side not in winners)
    if seat not in table.dealt.winners:
        return [Result(user_id, seat, Outcome.LOST, winners)]
    outcome = Outcome.WON if losers else Outcome.DRAWN
    return [Result(user_id, seat, outcome, losers)] if earned else []


def _gave_up(old: Table, new: Table, user_id: int, seat: int) -> bool:
    if new.seat_of(user_id) != seat:
        return True
    if new.news and new.news.what is Happening.EXPIRED:
        return not (old.news and old.news.what in LOST_ITS_CHANNEL)
    return bool(new.news and new.news.who and new.news.who.id == user_id)


def _cut_short(table: Table, user_id: int, seat: int) -> list[Result]:
    """Level is not enough: in a game of one hand, the scores are level until it is lost."""
    sign = 1 if table.game.high_score_wins else -1
    scores = [sign * score for score in table.dealt.scores]
    others = [side for side in table.options.sides if seat not in side]
    leader = max(others, key=lambda side: scores[side[0]])
    is_ahead = scores[seat] > scores[leader[0]]
    return [] if is_ahead else [Result(user_id, seat, Outcome.LOST, (leader,))]
