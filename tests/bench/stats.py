"""How long `/stats` and `/leaderboard` wait for a database that holds a million results."""

import argparse
import asyncio
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from bot.store.database import closing, write
from bot.store.games.stats import STANDING, StatsStore
from bot.store.opening import open_database
from rules import GAMES
from rules.ai import LEVELS
from tests.bench.reporting import figure, hardware, percentile, positive

TARGET_MS = 100
BATCH = 10_000
ASKS = 200
BIG_SERVER, SMALL_SERVERS = 1, 1000
REGULAR = 1  # plays in every tenth game of the big server


def made_up_games(count, rng):
    """Half are in one server, where a fiftieth as many people as results play."""
    for number in range(count):
        guild_id = BIG_SERVER if number % 2 == 0 else 2 + rng.randrange(SMALL_SERVERS)
        people = max(2, count // 25) if guild_id == BIG_SERVER else 20
        pair = rng.sample(range(2, 2 + people), 2)
        if number % 20 == 0:
            pair[rng.randrange(2)] = REGULAR
        yield f"{number:012x}", guild_id, rng.choice([*GAMES]), rng.choice(LEVELS), *pair


async def insert(database, into, rows):
    for start in range(0, len(rows), BATCH):
        async with database.transaction() as transaction:
            sql = f"INSERT INTO {into} VALUES ({', '.join('?' * len(rows[0]))})"
            await transaction.run_many(sql, rows[start : start + BATCH])


async def fill(database, results, rng):
    """Write the rows that these games would have left, without playing them."""
    games, totals = list(made_up_games(results // 2, rng)), [Counter() for _ in range(3)]
    for start in range(0, len(games), BATCH):
        tables, outcomes = [], []
        for at, (table_id, guild_id, game, level, *pair) in enumerate(games[start : start + BATCH]):
            when = float(start + at)
            tables.append((table_id, 1, guild_id, 1, pair[0], "finished", 0, 0, None, when, "{}"))
            for user, other, outcome in ((*pair, "won"), (*pair[::-1], "lost")):
                outcomes.append((table_id, user, guild_id, outcome, when))
                for total, key in zip(totals, (game, level, other), strict=True):
                    total[user, guild_id, key] += 1
        await insert(database, "tables", tables)
        await insert(database, "results", outcomes)
    by_game, by_level, by_other = ([(*key, n, n // 2) for key, n in one.items()] for one in totals)
    await insert(
        database,
        f"standings (user_id, guild_id, game, {STANDING}, name, merit)",
        [(*row, 0, 0, 25.0, 5.0, "Player", rng.randrange(800, 1800)) for row in by_game],
    )
    await insert(database, "against_ai", by_level)
    await insert(database, "head_to_head", [(*row, row[-1]) for row in by_other])
    people = sorted({user for user, guild_id, _ in totals[0] if guild_id == BIG_SERVER})
    await insert(database, "unlisted", [(user,) for user in people[::20]])
    return people


async def stats(store, user_id, game):
    await store.of(BIG_SERVER, user_id)
    await store.is_listed(user_id)
    await store.head_to_head(BIG_SERVER, REGULAR, user_id)


async def leaderboard(store, user_id, game):
    await store.of(BIG_SERVER, user_id)
    assert await store.leaderboard(BIG_SERVER, game, user_id)
    await store.is_listed(user_id)


async def measure(location, results):
    rng, met = Random(0), []
    async with closing(await open_database(location)) as database:
        if await database.rows("SELECT 1 FROM tables LIMIT 1"):
            sys.exit("That database has games in it. Give an empty one.")
        people, store = await fill(database, results, rng), StatsStore(database)
        if database.shared:
            await write(database, "ANALYZE")  # as PostgreSQL would by itself, given a minute
        [(stored,)] = await database.rows("SELECT COUNT(*) FROM results")
        print(f"{stored:,} results; {len(people):,} people in the server asked; {hardware()}")
        for command in (stats, leaderboard):
            waits = []
            for user_id in [REGULAR, *rng.choices(people, k=ASKS - 1)]:
                began = time.perf_counter()
                await command(store, user_id, rng.choice([*GAMES]))
                waits.append(1000 * (time.perf_counter() - began))
            value = f"{percentile(waits, 0.5):.1f} ms, {max(waits):.1f} ms"
            name, target = f"/{command.__name__}: median, slowest", f"under {TARGET_MS} ms"
            met.append(figure(name, value, target, met=max(waits) < TARGET_MS))
    return all(met)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.stats", description=__doc__)
    parser.add_argument("--results", type=positive, default=1_000_000)
    parser.add_argument("--database", help="an empty database to fill; by default a SQLite file")
    arguments = parser.parse_args()
    if arguments.results < 1000:
        parser.error("--results must be at least 1000")
    with tempfile.TemporaryDirectory() as folder:
        location = arguments.database or str(Path(folder, "bench.db"))
        sys.exit(not asyncio.run(measure(location, arguments.results)))


if __name__ == "__main__":
    main()
