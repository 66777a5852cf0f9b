"""Ratings, with the AI levels as opponents whose ratings never move.

A game is one Bradley-Terry comparison with each side that finished ahead or behind. The numbers
here are held to account by `tests.bench.ratings`, and docs/reference/stats.md has its figures.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, sqrt

from bot.table.results.outcomes import Outcome

# Any run of wins would lift a rating in the end, however weak the opponents. So a game lifts
# nobody further than this above the best of those they beat. It is less than one AI level.
REACH = 6
# Being surer of someone raises what is shown. Without an end to that, sheer numbers would pay.
LEAST_SIGMA = 3.5


@dataclass(frozen=True)
class Rating:
    mu: float = 25
    sigma: float = 25 / 3

    @property
    def points(self) -> int:
        """What is shown: a cautious estimate, which starts at 1000."""
        return round(1000 + 20 * (self.mu - 3 * self.sigma))


AI_RATINGS = {"easy": Rating(20, 1), "medium": Rating(30, 1), "hard": Rating(40, 1)}

Team = Sequence[Rating]


def rated(
    mine: Rating, partners: Team, ahead: Sequence[Team], beaten: Sequence[Team], luck: float
) -> Rating:
    """Someone's rating after finishing behind the sides `ahead`, and before those `beaten`."""
    ours = [mine, *partners]
    step = mine.sigma**2 * (
        sum(_surprise(ours, side, luck) for side in beaten)
        - sum(_surprise(side, ours, luck) for side in ahead)
    )
    ceiling = max([mine.mu, *(_reach(one, partners) for side in beaten for one in side)])
    # Growing surer doubles a newcomer's gains and halves their losses, so a bad game never pays.
    surer = mine.sigma - (step if step > 0 else -step / 2) / 3
    return Rating(min(mine.mu + step, ceiling), min(mine.sigma, max(surer, LEAST_SIGMA)))


def _reach(beaten: Rating, partners: Team) -> float:
    """It is less by as much as a partner is the stronger, who may have won the game alone."""
    return beaten.mu + REACH - sum(max(0, one.mu - beaten.mu) for one in partners)


def _surprise(winners: Team, losers: Team, luck: float) -> float:
    """The chance that it would have gone the other way, over the spread of such games."""
    spread = sqrt(sum(one.sigma**2 for one in (*winners, *losers)) + 2 * luck**2)
    lead = sum(one.mu for one in winners) - sum(one.mu for one in losers)
    return 1 / (1 + exp(lead / spread)) / spread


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
