"""Many live tables of mixed games: one person and Medium AIs at each, and a click every 8 s.

Half of the people play by DM, and every `Start` token has expired. With no option this runs
200 tables, 2,000 tables, and then one process beside two on the PostgreSQL at TEST_POSTGRES.
"""

import argparse
import asyncio
import os
import secrets
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from urllib.parse import urlsplit

from rules import GAMES
from tests.bench.load_report import PACE_SECONDS, Measured, Reading, report
from tests.bench.reporting import cpu_seconds, hardware, megabytes, positive
from tests.loopback.club import Club, open_club, playing
from tests.loopback.players import Player
from tests.loopback.waiting import until

TABLES_A_SECOND = 8
SAMPLES = 30
DRAIN_SECONDS = 15  # for the last clicks to be answered and drawn


async def run(tables: int, seconds: int, processes: int, postgres: bool) -> bool:
    kind = "PostgreSQL" if postgres else "SQLite"
    print(f"\n{tables} tables for {seconds} s, {processes} process(es) on {kind}", flush=True)
    async with (
        _fresh_postgres() if postgres else nullcontext() as database,
        open_club(processes=processes, database=database, ai_pause=1) as club,
    ):
        _seat(club, tables)
        await club.start()
        for bot in club.bots:
            await until(bot.healthy, "the bot to be ready")
        measured = await _measure(club, seconds)
        return report(club, measured, await club.audit())


def _seat(club: Club, tables: int) -> None:
    """Each game is played both ways on each shard."""
    games = list(GAMES)
    for number in range(tables):
        rest, game = divmod(number, len(games))
        club.add_player(
            games[game],
            {},
            shard=rest // 2 % len(club.bots),
            by_dm=(rest + game) % 2 == 0,
            pace=PACE_SECONDS,
            patience=PACE_SECONDS,
            stale_start=True,
        )


async def _measure(club: Club, seconds: int) -> Measured:
    """Tables open one after another. The clock starts once the last has had time to be dealt."""
    opening = max(len(club.players) / TABLES_A_SECOND, PACE_SECONDS)
    async with playing(_arrive(p, club.random.uniform(0, opening)) for p in club.players):
        await asyncio.sleep(opening + 2 * PACE_SECONDS)
        first, memory = await _read(club), []
        for _ in range(SAMPLES):
            await asyncio.sleep(seconds / SAMPLES)
            memory.append(sum(megabytes(bot.pid) for bot in club.bots))
        last = await _read(club)
    await asyncio.sleep(DRAIN_SECONDS)
    return Measured(first, last, memory)


async def _arrive(player: Player, delay: float) -> None:
    await asyncio.sleep(delay)
    await player.keep_playing()


async def _read(club: Club) -> Reading:
    metrics = Counter()
    for bot in club.bots:
        metrics.update(await bot.metrics())
    return Reading(
        at=time.monotonic(),
        statuses=club.discord.statuses.copy(),
        metrics=metrics,
        bot_cpu=sum(cpu_seconds(bot.pid) for bot in club.bots),
        own_cpu=time.process_time(),
    )


@asynccontextmanager
async def _fresh_postgres() -> AsyncIterator[str]:
    import asyncpg

    server, name = os.environ["TEST_POSTGRES"], f"cardnight_load_{secrets.token_hex(6)}"
    connection = await asyncpg.connect(server)
    await connection.execute(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(server)._replace(path=f"/{name}").geturl()
    finally:
        await connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
        await connection.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=positive, help="run only this many (default 200)")
    parser.add_argument("--seconds", type=positive, default=300)
    parser.add_argument("--processes", type=positive, help="run only this many, on PostgreSQL")
    asked = parser.parse_args()
    has_postgres = bool(os.environ.get("TEST_POSTGRES"))
    if asked.processes and not has_postgres:
        parser.error("--processes needs TEST_POSTGRES, the URL of a PostgreSQL server")

    print(f"Load, on {hardware()}")
    if asked.tables or asked.processes:
        runs = [(asked.tables or 200, asked.processes)]
    elif has_postgres:
        runs = [(200, None), (2000, None), (200, 1), (200, 2)]
    else:
        runs = [(200, None), (2000, None)]
        print("Skipping one process beside two: TEST_POSTGRES is not set.")
    passed = [
        asyncio.run(run(tables, asked.seconds, processes or 1, postgres=bool(processes)))
        for tables, processes in runs
    ]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
