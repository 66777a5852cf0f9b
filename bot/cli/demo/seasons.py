"""Made-up results for the demo's people, so that seasons and boards have something to show."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from bot.cli.demo.world import World
from bot.season.calendar import end_of, month_at
from bot.season.points import Earned, Source, by_place, for_beating
from bot.store.database import closing
from bot.store.games.demo import add_standing
from bot.store.opening import open_database
from bot.store.season.calendar import seasons_where
from bot.store.season.earning import award
from bot.store.season.seasons import SeasonStore
from bot.table.model import Person
from bot.table.options import DAY
from bot.table.preferences.portraits import default_portrait
from bot.table.results.outcomes import Outcome
from bot.table.results.ratings import AI_RATINGS, Rating, Standing, rated

EARLIER_SEASONS = 2
RANKED_GAME = "spades"
NEWCOMERS = 2  # the first people have no games, so that they see what a new player sees
LUCK = 8


async def make_up_seasons(world: World, file: Path) -> None:
    """Only in a database that has none. As it starts, the bot ends the earlier ones."""
    guild_id, now = world.guild.id, world.clock.now().timestamp()
    people = [
        Person(id=one, name=name, handle=name, portrait=default_portrait(one))
        for one in world.people
        for name in [world.users[one].name]
    ]
    async with closing(await open_database(str(file))) as database:
        if await seasons_where(database, "guild_id = ?", guild_id):
            return
        async with database.transaction() as transaction:
            for back in range(EARLIER_SEASONS, -1, -1):
                month = month_at(now, "UTC") - back
                began_at = end_of(month - 1, "UTC")
                days = min(int((now - began_at) // DAY) + 1, 28)
                await award(
                    transaction, guild_id, began_at, [*_results(people, days, Random(back))]
                )
            for person in people[NEWCOMERS:]:
                totals = _totals(Random(person.name))
                await add_standing(transaction, guild_id, RANKED_GAME, person, *totals)
        await SeasonStore(database).change_settings(
            guild_id, now, lambda old: replace(old, channel_id=world.general.id)
        )


def _totals(rng: Random) -> tuple[Standing, Standing]:
    """In all games, and in those against people, which came first."""
    among_people = _after_games(Standing(), Rating(30, 4), rng)
    return _after_games(among_people, AI_RATINGS["medium"], rng), among_people


def _after_games(standing: Standing, rival: Rating, rng: Random) -> Standing:
    for _ in range(rng.randint(4, 15)):
        outcome = rng.choice((Outcome.WON, Outcome.LOST))
        ahead, beaten = ([], [[rival]]) if outcome is Outcome.WON else ([[rival]], [])
        standing = standing.after(outcome, rated(standing.rating, [], ahead, beaten, LUCK))
    return standing


def _results(people: list[Person], days: int, rng: Random) -> Iterator[Earned]:
    """A daily deal and two games each day, and a night each week."""
    for day in range(days):
        for source in (Source.DAILY, Source.NIGHT) if day % 7 == 0 else (Source.DAILY,):
            field = rng.sample(people, rng.randint(6, len(people)))
            for place, person in enumerate(field, start=1):
                yield Earned(person, source, f"demo-{day}", by_place(source, len(field), place))
        for winner, loser in (rng.sample(people, 2) for _ in range(2)):
            yield for_beating(winner, loser.id, Rating(rng.uniform(25, 45)))
