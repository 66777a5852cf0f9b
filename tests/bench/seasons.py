"""How long `/season` waits for a database with 20,000 players and a year of seasons."""

import argparse
import asyncio
import json
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from bot.season.calendar import end_of
from bot.season.points import Source, best_of, total_of
from bot.store.database import closing, write
from bot.store.games.stats import StatsStore
from bot.store.opening import open_database
from bot.store.people.absences import absent_from
from bot.store.season.seasons import SeasonStore, places_of
from tests.bench.reporting import figure, hardware, percentile, positive
from tests.bench.stats import TARGET_MS, insert

SERVER, FIRST_ID = 10**18, 2 * 10**17
PRESENT = 2027 * 12
ARCHIVED = 12
ASKS = 100


async def fill(database, people, rng):
    """Everyone plays in every season. One in twenty is left off, and as many are gone."""
    results = (
        [(rng.choice([*Source]), rng.randrange(10, 120)) for _ in range(rng.randint(1, 30))]
        for _ in people
    )
    ranked = sorted(map(best_of, results), key=total_of, reverse=True)
    totals = [(total_of(one), json.dumps(one)) for one in ranked]
    places = [*places_of(points for points, _ in totals)]
    for month in range(PRESENT - ARCHIVED, PRESENT + 1):
        is_over = month < PRESENT
        season = (SERVER, month, month, end_of(month, ""), len(people) if is_over else None)
        await insert(database, "seasons (guild_id, season, last_month, ends_at, placed)", [season])
        shuffled = zip(rng.sample(people, len(people)), totals, places, strict=True)
        rows = [
            (one, SERVER, month, "Player", "player", "🦊", *total, place * is_over)
            for one, total, place in shuffled
        ]
        await insert(database, "season_totals", sorted(rows))
    await insert(database, "unlisted", [(one,) for one in people[::20]])
    await insert(database, "absences", [(SERVER, one) for one in people[1::20]])
    await insert(database, "bars", [(SERVER, one) for one in people[2::200]])


async def ask(store, user_id, first):
    """What the command reads, for the present season or for that which begins in `first`."""
    now = end_of(PRESENT, "") - 1
    await store.earlier(SERVER, now)
    season = await (store.known_by(SERVER, first) if first else store.at(SERVER, now))
    await store.contenders(season)
    await absent_from(store.database, SERVER)
    assert (await store.table(season, user_id)).own
    await StatsStore(store.database).is_listed(user_id)
    if not first:
        await store.table((await store.last_archived(SERVER)).season)


async def measure(location, players):
    rng, met, people = Random(0), [], [*range(FIRST_ID, FIRST_ID + players)]
    async with closing(await open_database(location)) as database:
        if await database.rows("SELECT 1 FROM seasons UNION SELECT 1 FROM tables LIMIT 1"):
            sys.exit("That database has games in it. Give an empty one.")
        await fill(database, people, rng)
        if database.shared:
            await write(database, "ANALYZE")  # as PostgreSQL would by itself, given a minute
        print(f"{players:,} players in each of {ARCHIVED + 1} seasons; {hardware()}")
        for name, first in (("/season", None), ("An earlier season", PRESENT - ARCHIVED)):
            waits = []
            for user_id in rng.choices(people, k=ASKS):
                began = time.perf_counter()
                await ask(SeasonStore(database), user_id, first)
                waits.append(1000 * (time.perf_counter() - began))
            value = f"{percentile(waits, 0.5):.1f} ms, {max(waits):.1f} ms"
            target, is_met = f"under {TARGET_MS} ms", max(waits) < TARGET_MS
            met.append(figure(f"{name}: median, slowest", value, target, met=is_met))
    return all(met)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.seasons", description=__doc__)
    parser.add_argument("--players", type=positive, default=20_000)
    parser.add_argument("--database", help="an empty database to fill; by default a SQLite file")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        location = arguments.database or str(Path(folder, "bench.db"))
        sys.exit(not asyncio.run(measure(location, arguments.players)))


if __name__ == "__main__":
    main()
