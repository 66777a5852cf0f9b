"""Who wins a month in a club of twenty regulars, by the real rules for points and ratings.

No cards are dealt. In each event a person does as well as their skill plus a draw of luck.
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass, field, replace
from random import Random
from statistics import median
from typing import NamedTuple

from bot.daily import board
from bot.daily.deal import Deal
from bot.night.model import Entrant, Night, Round, Sitting, Stage
from bot.season.points import Source, best_of, for_beating, for_daily, for_night, total_of
from bot.table.model import Person
from bot.table.results.ratings import Rating, rated

REGULARS, DAYS = 20, 30
LUCK = 1.5  # in one event, where the regulars' skills have a spread of 1
THROWN_EACH_DAY = 10
HERO, FRIEND = 1, 2


@dataclass(frozen=True)
class Habits:
    skill: float = 0
    first_day: int = 1
    turns_up: float = 0.6  # the chance, for each daily deal and each weekly night
    games: float = 0.3  # a day, against others of the club
    has_thrower: bool = False  # a friend who loses to them at every chance


CASES = {
    "An average regular": Habits(),
    "The same, with a friend who throws": Habits(has_thrower=True),
    "Only that friend's thrown games": Habits(turns_up=0, games=0, has_thrower=True),
    "An average player who plays endlessly": Habits(turns_up=1, games=10),
    "A strong regular": Habits(skill=2),
    "The same, from day 8": Habits(skill=2, first_day=8),
    "The same, from day 14": Habits(skill=2, first_day=14),
}


class Outcome(NamedTuple):
    titles: float  # the share of seasons won
    place: float  # the median, as is the next
    points: float


def person(user_id):
    return Person(id=user_id, name="", handle="", portrait="")


@dataclass
class Month:
    habits: dict[int, Habits]
    rng: Random
    results: dict = field(default_factory=lambda: defaultdict(dict))
    ratings: dict = field(default_factory=lambda: defaultdict(Rating))

    def totals(self):
        for day in range(1, DAYS + 1):
            self.play_day(day)
        best = {
            one: best_of((source, points) for (source, _), points in self.results[one].items())
            for one in self.habits
        }
        return {one: total_of(counted) for one, counted in best.items()}

    def play_day(self, day):
        here = [one for one, habits in self.habits.items() if habits.first_day <= day]
        self.daily(day, self.turnout(here))
        if day % 7 == 5:
            self.night(f"weekly {day}", self.turnout(here))
        for one in here:
            rivals = [other for other in here if other != one and self.habits[other].games]
            for _ in range(int(self.habits[one].games + self.rng.random())):
                self.game(self.finish([one, self.rng.choice(rivals)]))
        if self.habits[HERO].has_thrower:
            self.night(f"thrown {day}", {HERO: 1, FRIEND: 0})
            for _ in range(THROWN_EACH_DAY):
                self.game({HERO: 1, FRIEND: 0})

    def turnout(self, here):
        return self.finish([one for one in here if self.rng.random() < self.habits[one].turns_up])

    def finish(self, people):
        return {one: self.habits[one].skill + self.rng.gauss(0, LUCK) for one in people}

    def daily(self, day, merits):
        tries = [
            board.Try(person(one), "", board.Stage.FINISHED, round(5 * merit))
            for one, merit in merits.items()
        ]
        self.keep(for_daily(board.Board(Deal(1, day, 0, "", 1, {}, b""), tries)))

    def night(self, night_id, merits):
        people = tuple(sorted(merits, key=merits.get))
        table = Sitting(people, len(people), points=tuple(range(1, len(people) + 1)))
        night = Night(id=night_id, guild_id=1, channel_id=1, organiser_id=1, clock_at=0)
        entrants, rounds = tuple(Entrant(person(one)) for one in people), (Round("", (table,), 0),)
        self.keep(for_night(replace(night, stage=Stage.FINISHED, entrants=entrants, rounds=rounds)))

    def game(self, merits):
        loser, winner = sorted(merits, key=merits.get)
        won, lost = self.ratings[winner], self.ratings[loser]
        self.keep([for_beating(person(winner), loser, lost)])
        self.ratings[winner] = rated(won, [], [], [[lost]], luck=10)
        self.ratings[loser] = rated(lost, [], [[won]], [], luck=10)

    def keep(self, earned):
        for one in earned:
            theirs, key = self.results[one.person.id], (one.source, one.occasion)
            if key not in theirs or one.source is not Source.GAME:
                theirs[key] = max(one.points, theirs.get(key, 0))


def outcome(hero, seasons):
    """Each case meets the same clubs."""
    places, points = [], []
    for seed in range(seasons):
        rng = Random(seed)
        club = {one: Habits(rng.gauss(0, 1)) for one in range(1, REGULARS + 1)} | {HERO: hero}
        if hero.has_thrower:
            club[FRIEND] = replace(hero, skill=-99, games=0)
        totals = Month(club, rng).totals()
        places.append(1 + sum(one > totals[HERO] for one in totals.values()))
        points.append(totals[HERO])
    return Outcome(places.count(1) / seasons, median(places), median(points))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.seasons.simulation", description=__doc__)
    parser.add_argument("--seasons", type=int, default=200)
    seasons = parser.parse_args().seasons
    for name, hero in CASES.items():
        titles, place, points = outcome(hero, seasons)
        print(f"| {name} | {titles:.1%} | {place:g} | {points:.0f} |")


if __name__ == "__main__":
    main()
