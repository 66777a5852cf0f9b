"""Ratings, by openskill, with the AI levels as opponents whose ratings never move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from openskill.models import BradleyTerryFull

from bot.table.outcomes import Outcome

# Any run of wins would lift a rating in the end, however weak the opponents. So a win lifts
# nobody further than this above the best of those they beat. It is less than one AI level.
REACH = 6

_MODEL = BradleyTerryFull()


@dataclass(frozen=True)
class Rating:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def points(self) -> int:
        """What is shown: a cautious estimate, which starts at 1000."""
        return round(1000 + 20 * (self.mu - 3 * self.sigma))


AI_RATINGS = {"easy": Rating(20, 1), "medium": Rating(30, 1), "hard": Rating(40, 1)}


def rated(
    mine: Rating, outcome: Outcome, partners: Sequence[Rating], rivals: Sequence[Sequence[Rating]]
) -> Rating:
    """Someone's rating after beating all of these sides, or losing to them all."""
    if outcome is Outcome.DRAWN:
        return mine
    sides = [
        [_MODEL.rating(one.mu, one.sigma) for one in side] for side in [[mine, *partners], *rivals]
    ]
    my_rank, their_rank = (1.0, 2.0) if outcome is Outcome.WON else (2.0, 1.0)
    after = _MODEL.rate(sides, ranks=[my_rank] + [their_rank] * len(rivals))[0][0]
    ceiling = max(mine.mu, *(one.mu + REACH for side in rivals for one in side))
    new = Rating(min(after.mu, ceiling), min(after.sigma, mine.sigma))
    # Being surer of someone raises the cautious estimate, but a loss must never pay.
    is_reward = outcome is Outcome.LOST and new.points > mine.points
    return replace(new, sigma=mine.sigma) if is_reward else new


@dataclass(frozen=True)
class Standing:
    """Someone's running totals for one game in one server."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    rating: Rating = Rating()

    def after(self, outcome: Outcome, rating: Rating) -> "Standing":
        streak = {Outcome.WON: self.streak + 1, Outcome.DRAWN: self.streak}.get(outcome, 0)
        won = self.won + (outcome is Outcome.WON)
        return Standing(self.played + 1, won, streak, max(streak, self.best_streak), rating)
