"""Made-up results for the demo's people, so that `/season` has something to show at once."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from bot.cli.demo.world import World
from bot.season.calendar import end_of, month_at
from bot.season.points import Earned, Source, by_place, for_beating
from bot.store.database import closing
from bot.store.opening import open_database
from bot.store.season.calendar import seasons_where
from bot.store.season.earning import award
from bot.table.model import Person
from bot.table.options import DAY
from bot.table.preferences.portraits import default_portrait
from bot.table.results.ratings import Rating

EARLIER_SEASONS = 2


async def make_up_seasons(world: World, file: Path) -> None:
    """Only in a database that has none. The bot archives the earlier ones as it starts."""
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


def _results(people: list[Person], days: int, rng: Random) -> Iterator[Earned]:
    """A daily deal and two games each day, and a night each week."""
    for day in range(days):
        for source in (Source.DAILY, Source.NIGHT) if day % 7 == 0 else (Source.DAILY,):
            field = rng.sample(people, rng.randint(6, len(people)))
            for place, person in enumerate(field, start=1):
                yield Earned(person, source, f"demo-{day}", by_place(source, len(field), place))
        for winner, loser in (rng.sample(people, 2) for _ in range(2)):
            yield for_beating(winner, loser.id, Rating(rng.uniform(25, 45)))
