"""Who won and who lost, however a game ended. docs/reference/stats.md states these rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.table.clocks import time_share
from bot.table.model import FORGOTTEN, LOST_ITS_CHANNEL, Exit, Happening, Leaver, Phase, Table
from bot.table.moves import hints
from bot.table.results.placing import Placing, Side, placing, rivals_of
from rules.ai import LEVELS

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
    placing: Placing
    is_rated: bool
    may_gain: bool  # after help, a rating can only fall


@dataclass(frozen=True)
class Verdict:
    results: list[Result]  # by user id
    spared: list[int]  # who would have had a rated loss, but for what somebody else did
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
        case = _Case(old, new, user_id, seat, own, _moves_of(seat, shares))
        if result := case.result():
            results.append(result)
        if new.is_rated and not (result and result.is_rated) and case.was_spared():
            spared.append(user_id)
    seats = range(len(new.seats))
    lineups = [_lineup(new, seat, shares, results) for seat in seats]
    return Verdict(results, spared, [_main_player(new, seat, shares) for seat in seats], lineups)


def leaders_removed(table: Table, user_id: int, seat: int) -> list[Side]:
    """The sides from which this player removed someone who was ahead of them."""
    return [
        side
        for left in _removed_by(table, user_id)
        for side in placing(table.dealt, seat, left.scores).ahead
        if left.seat in side
    ]


@dataclass(frozen=True)
class _Case:
    """One person's part in a game that has just ended."""

    old: Table
    table: Table
    user_id: int
    seat: int
    own: int  # their moves
    total: int  # the seat's

    def result(self) -> Result | None:
        result = self._played_out() if self._saw_it_out else self._cut_short()
        # Whoever removes an opponent stays behind them, or that would be a way out of a loss.
        if leaders := leaders_removed(self.table, self.user_id, self.seat):
            ahead, beaten = result.placing if result else Placing()
            beaten = tuple(side for side in beaten if side not in leaders)
            return self._result(Outcome.LOST, Placing(tuple({*ahead, *leaders}), beaten))
        if result and result.outcome is Outcome.LOST and self._was_silenced:
            return replace(result, is_rated=False)
        return result

    def was_spared(self) -> bool:
        """A friend may have done it for them. Behind a rival alone, the rival chose to forgo it."""
        if (left := self._taken_out) is not None:
            by, scores = left.removed_by, left.scores
        elif self._was_silenced:
            by, scores = None, ()
        elif self._is_seated and _is_stopped(self.table):
            by, scores = _ender(self.table), ()
        else:
            return False
        if self.table.tag:
            return False
        if by is None or (theirs := _seat_played_by(self.table, by)) is None:
            return self._is_losing(scores)
        return any(
            theirs not in side for side in placing(self.table.dealt, self.seat, scores).ahead
        )

    def _played_out(self) -> Result | None:
        place = placing(self.table.dealt, self.seat)
        if not self.total or (not place.ahead and self.own * 2 < self.total):
            return None
        first = Outcome.WON if place.beaten else Outcome.DRAWN
        return self._result(Outcome.LOST if place.ahead else first, place)

    def _cut_short(self) -> Result | None:
        last = Placing(ahead=rivals_of(self.table.dealt, self.seat))
        if (left := self._taken_out) is not None:
            # They had walked away, but might have come back if the host had let them.
            is_lost = left.how is Exit.REPLACED and self._is_losing(left.scores)
            return replace(self._result(Outcome.LOST, last), is_rated=False) if is_lost else None
        moments = [left.scores for left in self._exits]
        if self._is_seated:
            if not _gave_up(self.old, self.table, self.user_id):
                return self._conceded()
            moments.append(())
        return self._result(Outcome.LOST, last) if any(map(self._is_losing, moments)) else None

    def _conceded(self) -> Result | None:
        """An opponent's `/end` cannot take a win from the leader. It is a win over them alone."""
        by = _ender(self.table)
        theirs = None if by is None else _seat_played_by(self.table, by)
        if theirs is None or theirs in self.table.side_of(self.seat) or not self.table.is_rated:
            return None
        if not self.own or self.own * 2 < self.total or self._is_losing(()):
            return None
        return self._result(Outcome.WON, Placing(beaten=(self.table.side_of(theirs),)))

    def _result(self, outcome: Outcome, place: Placing) -> Result:
        was_helped = (
            self.total - self.own > self.total * MOST_HELP
            or hints.was_helped(self.table, self.seat)
            or any(_removed_by(self.table, self.user_id))
            or self._had_rival_kept_out
            or (self._ran_out_of_time and time_share.is_used_up(self.table, self.seat))
        )
        return Result(self.user_id, self.seat, outcome, place, self.table.is_rated, not was_helped)

    def _is_losing(self, scores: Sequence[int]) -> bool:
        """Level is not enough: in a game of one hand, the scores are level until it is lost."""
        match = self.table.dealt
        ahead, beaten = placing(match, self.seat, scores)
        # With every card on the table, someone who has yet to move has learnt nothing.
        has_begun = bool(self.own) or self.table.pace.has_secret_hand
        return bool(ahead) or (has_begun and beaten != rivals_of(match, self.seat))

    @property
    def _is_seated(self) -> bool:
        return self.table.seat_of(self.user_id) == self.seat

    @property
    def _saw_it_out(self) -> bool:
        return self._is_seated and (self.table.phase is Phase.FINISHED or self._ran_out_of_time)

    @property
    def _ran_out_of_time(self) -> bool:
        """And not out of channels, which is nobody's fault."""
        return self.table.played_out_at is not None and self.old.phase is Phase.PLAYING

    @property
    def _had_rival_kept_out(self) -> bool:
        """One who was silenced, or lost their seat while ahead. It may be this person's doing."""
        table, match = self.table, self.table.dealt
        rivals = (table.seats[at] for side in rivals_of(match, self.seat) for at in side)
        return any(seat.is_silenced for seat in rivals) or any(
            left.seat in side
            for left in table.leavers
            if left.how is not Exit.LEFT and left.removed_by is None and not left.joined_late
            for side in placing(match, self.seat, left.scores).ahead
        )

    @property
    def _exits(self) -> list[Leaver]:
        theirs = (self.user_id, self.seat)
        return [left for left in self.table.leavers if (left.user_id, left.seat) == theirs]

    @property
    def _taken_out(self) -> Leaver | None:
        """Their last exit, if a rival brought it about or may have."""
        if self._is_seated or not self._exits:
            return None
        left = self._exits[-1]
        return left if left.how is not Exit.LEFT and self._may_be_rival(left.removed_by) else None

    @property
    def _was_silenced(self) -> bool:
        is_silenced = self._is_seated and self.table.seats[self.seat].is_silenced
        return is_silenced and self._may_be_rival(None)

    def _may_be_rival(self, by: int | None) -> bool:
        """Someone unknown may be any of those who have played."""
        table = self.table
        players = {one.id for one in table.people} | {one.user_id for one in table.leavers}
        suspects = players if by is None else players & {by}
        return bool(table.tag or suspects - {self.user_id})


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


def _seat_played_by(table: Table, user_id: int) -> int | None:
    left = (one.seat for one in table.leavers if one.user_id == user_id)
    return next(left, table.seat_of(user_id))


def _removed_by(table: Table, user_id: int) -> list[Leaver]:
    """While their own game was still open."""
    exits = [at for at, left in enumerate(table.leavers) if left.user_id == user_id]
    until = exits[-1] if exits and table.seat_of(user_id) is None else None
    removed = (left for left in table.leavers[:until] if left.removed_by == user_id)
    # Not latecomers, or a nuisance could cost a moderator their game by sitting down.
    return [left for left in removed if not left.joined_late]


def _is_stopped(table: Table) -> bool:
    stops = (Happening.ENDED, Happening.EXPIRED)
    return table.phase is Phase.CLOSED and table.news is not None and table.news.what in stops


def _ender(table: Table) -> int | None:
    news = table.news
    return news.who.id if news and news.who and news.what is Happening.ENDED else None


def _gave_up(old: Table, new: Table, user_id: int) -> bool:
    """Whether the game stopped by the doing of someone who is still seated."""
    if new.news is None:
        return False
    if new.news.what is Happening.EXPIRED:
        is_lost = old.is_unseen or (old.news and old.news.what in LOST_ITS_CHANNEL)
        # A latecomer could not have resumed it.
        is_waiting = new.seats[new.own_seat(user_id)].joined_late and user_id != new.host_id
        return not (is_lost or is_waiting)
    return _ender(new) == user_id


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
