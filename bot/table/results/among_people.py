"""A game's results as if its AI players had not been there."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.table.model import Table
from bot.table.results.outcomes import Outcome, Result
from bot.table.results.placing import Side
from bot.table.results.ratings import Rating, rated

People = list[int]  # the ids of those on one side


@dataclass(frozen=True)
class Meeting:
    """How one person finished against the other people who have a result."""

    result: Result
    partners: People
    ahead: list[People]
    beaten: list[People]

    @property
    def is_won(self) -> bool:
        return bool(self.beaten) and not self.ahead

    @property
    def earned_against(self) -> People:
        """Those whom they beat in a rated game, and without help."""
        is_earned = self.result.is_rated and self.result.may_gain
        return [one for side in self.beaten for one in side if is_earned]

    def rating(self, known: Mapping[int, Rating], luck: float) -> Rating | None:
        """None if it does not count."""
        if not (self.result.is_rated and (self.ahead or self.beaten)):
            return None
        ours = [self.result.user_id, *self.partners]
        size = max(map(len, [ours, *self.ahead, *self.beaten]))

        def team(side: People) -> list[Rating]:
            """An AI that made up a side is taken to be as good as the person beside it."""
            return [known[one] for one in (side * size)[:size]]

        mine, *partners = team(ours)
        new = rated(mine, partners, [*map(team, self.ahead)], [*map(team, self.beaten)], luck)
        return new if self.result.may_gain or new.mu < mine.mu else None


def meetings(table: Table, results: list[Result]) -> list[Meeting]:
    """One for each person who had another against them."""
    found = []
    for result in results:
        ours = table.side_of(result.seat)
        if rivals := [one for one in results if one.seat not in ours]:
            partners = [one.user_id for one in results if one.seat in ours and one is not result]
            # Whoever left and lost is ahead of nobody, whatever their seat went on to do.
            ahead = (one for one in rivals if _is_ahead(one, result))
            beaten = (one for one in rivals if _is_ahead(result, one))
            found.append(Meeting(result, partners, _sides(table, ahead), _sides(table, beaten)))
    return found


def _is_ahead(one: Result, other: Result) -> bool:
    is_behind = any(other.seat in side for side in one.placing.beaten)
    return is_behind and other.outcome is Outcome.LOST


def _sides(table: Table, results: Iterable[Result]) -> list[People]:
    sides: dict[Side, People] = {}
    for one in results:
        sides.setdefault(table.side_of(one.seat), []).append(one.user_id)
    return [*sides.values()]
