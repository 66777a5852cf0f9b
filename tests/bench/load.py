"""Many live tables of mixed games: one person and Medium AIs at each, and a click every 8 s.

Half of the people play by DM, and every `Start` token has expired. With no option this runs 200,
1,000 and 4,000 tables, and then one process and two on the PostgreSQL at TEST_POSTGRES. They are
compared with the last release, taken from git, and with a bare discord.py bot. Beside another
commit, these all play the release's games alone. A machine's speed drifts, so with `--rounds` the
runs take turns, and each ratio is of their means.

Last come 50 tables of Hard, in all games, where people ask for a hint before one decision in five.
"""

import argparse
import asyncio
import gc
import os
import secrets
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from urllib.parse import urlsplit

from discord import Locale

from bot.store.database import closing
from bot.store.opening import open_existing
from bot.store.people.preferences import HOUSE_RULES
from bot.table.preferences.house_rules import HouseRules
from rules import GAMES
from rules.ai import LEVELS
from tests.bench import bare
from tests.bench.load_ratios import Run, baselines, compare, in_turns, mean_of
from tests.bench.load_report import HARD_TABLES, PACE_SECONDS, Measured, Reading, Result, report
from tests.bench.released import RELEASE, RELEASED_GAMES, code_at
from tests.bench.reporting import (
    cpu_seconds,
    figure,
    hardware,
    helper_cpu_seconds,
    machine_cpu_seconds,
    megabytes,
    person_name,
    positive,
    search_megabytes,
    yardstick,
)
from tests.loopback.club import Club, open_club, playing
from tests.loopback.players import Player
from tests.loopback.waiting import until
from tests.packs import PACKS

TABLES_A_SECOND = 8
MOST_AT_THE_DOOR = 40  # people who have typed /play, and see no lobby yet
HINTS = 0.2  # the share of decisions, against Hard
SAMPLES = 30
LONG_SECONDS = 600  # a run of this length tells its memory each minute
DRAIN_SECONDS = 10  # for the last clicks to be answered and drawn


async def run(
    what: Run, games: Sequence[str], seconds: int, arrivals: int, *, is_mixed: bool = False
) -> Result:
    print(f"\n{what}, {len(games)} games, for {seconds} s", flush=True)
    async with AsyncExitStack() as held:
        database = await held.enter_async_context(_fresh_postgres()) if what.processes else None
        root = held.enter_context(code_at(what.commit)) if what.commit else None
        club = await held.enter_async_context(
            open_club(processes=what.processes or 1, database=database, ai_pause=1)
        )
        for bot in club.bots:
            bot.root = root or bot.root
        _seat(club, what, games, _locales() if is_mixed else ["en-US"])
        await club.start()
        for bot in club.bots:
            await until(bot.healthy, "the bot to be ready")
        if what.level != "medium":
            await _set_level(club, what.level)
        measured = await _measure(club, seconds, arrivals)
        for bot in club.bots:
            await bot.kill()
        return report(club, measured, await club.audit())


def _locales() -> list[str]:
    """One of Discord's for each of our languages."""
    return [*{PACKS.words(one.value): one.value for one in Locale}.values()]


def _seat(club: Club, what: Run, games: Sequence[str], locales: list[str]) -> None:
    """Each game is played both ways on each shard."""
    for number in range(what.tables):
        rest, game = divmod(number, len(games))
        club.add_player(
            games[game],
            {},
            shard=rest // 2 % len(club.bots),
            by_dm=(rest + game) % 2 == 0,
            pace=PACE_SECONDS,
            patience=PACE_SECONDS,
            stale_start=True,
            hints=HINTS if what.level == "hard" else 0,
            name=person_name(number),
            locale=locales[(rest + game) % len(locales)],
        )


async def _set_level(club: Club, level: str) -> None:
    """As every server's default, since /play has no room for it in the newer games."""
    defaults = {game.id: {"skill": level} for game in GAMES.values() if game.has_levels}
    async with closing(await open_existing(club.database)) as database:
        for guild in club.discord.world.guilds:
            await HOUSE_RULES.change(database, guild.id, lambda _: HouseRules(defaults=defaults))


async def _measure(club: Club, seconds: int, arrivals: int) -> Measured:
    """Tables open one after another. The clock starts once the last has had time to be dealt."""
    began, doors = time.monotonic(), {player: asyncio.Event() for player in club.players}
    async with playing(_arrive(player, door) for player, door in doors.items()):
        await _let_in(club, doors, min(arrivals, len(doors) / PACE_SECONDS))
        figure("Opening the tables took", f"{time.monotonic() - began:.0f} s")
        await asyncio.sleep(2 * PACE_SECONDS)
        first, memory, pressures, yardsticks = await _read(club), [], [], []
        searches = Counter()
        samples = seconds // 60 if seconds >= LONG_SECONDS else SAMPLES
        for sample in range(1, samples + 1):
            await asyncio.sleep(first.at + seconds * sample / samples - time.monotonic())
            memory.append(sum(megabytes(bot.pid) for bot in club.bots))
            for bot in club.bots:
                searches |= search_megabytes(bot.pid)  # which keeps the greater
            yardsticks.append(yardstick())
            if sample % 3 == 0:  # asking costs the bot something
                pressures += await _pressures(club)
            if seconds >= LONG_SECONDS:
                made = sum(len(player.clicks) for player in club.players)
                figure(f"Memory after minute {sample}", f"{memory[-1]:.1f} MB, {made} clicks")
        last = await _read(club)
    await asyncio.sleep(DRAIN_SECONDS)
    return Measured(first, last, memory, searches, pressures, yardsticks, time.monotonic())


async def _pressures(club: Club) -> list[float]:
    found = [(await bot.metrics()).get("cardnight_pressure") for bot in club.bots]
    return [pressure for pressure in found if pressure is not None]


async def _let_in(club: Club, doors: dict[Player, asyncio.Event], a_second: float) -> None:
    """More slowly if lobbies are slow to come, so that the clock times play and not the rush."""
    waiting = []
    for player in club.random.sample(club.players, len(club.players)):
        doors[player].set()
        waiting.append(player)
        await asyncio.sleep(1 / a_second)
        while len(waiting := [one for one in waiting if not one.memory]) >= MOST_AT_THE_DOOR:  # noqa: ASYNC110
            await asyncio.sleep(1 / a_second)


async def _arrive(player: Player, door: asyncio.Event) -> None:
    await door.wait()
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
        helper_cpu=sum(helper_cpu_seconds(bot.pid) for bot in club.bots),
        own_cpu=time.process_time(),
        all_cpu=machine_cpu_seconds(),
        revisions={
            table_id: memory.revision
            for player in club.players
            for table_id, memory in player.memories.items()
        },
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


def _runs(asked: argparse.Namespace, has_postgres: bool) -> list[Run]:
    if asked.tables or asked.processes or asked.level:
        sizes = asked.tables or [HARD_TABLES if asked.level == "hard" else 200]
        runs = [Run(tables, asked.processes, level=asked.level or "medium") for tables in sizes]
    else:
        runs = [Run(200), Run(1000), Run(4000), *([Run(200, 1), Run(200, 2)] * has_postgres)]
        runs.append(Run(HARD_TABLES, level="hard"))
        if not has_postgres:
            print("Skipping one process beside two: TEST_POSTGRES is not set.")
    if asked.alone:
        return runs
    return [*dict.fromkeys(one for run in runs for one in (run, *baselines(run, asked.beside)))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=positive, nargs="+", help="run only this many")
    parser.add_argument("--level", choices=LEVELS, help="run only this one; hard comes with hints")
    parser.add_argument("--seconds", type=positive, default=300)
    parser.add_argument("--processes", type=positive, help="run only this many, on PostgreSQL")
    parser.add_argument(
        "--arrivals", type=positive, default=TABLES_A_SECOND, help="the most tables opened a second"
    )
    parser.add_argument("--rounds", type=positive, default=1, help="make each run this many times")
    parser.add_argument("--beside", default=RELEASE, help="the commit to compare with")
    parser.add_argument("--alone", action="store_true", help="leave out the runs to compare with")
    parser.add_argument("--languages", action="store_true", help="give the people every language")
    asked = parser.parse_args()
    has_postgres = bool(os.environ.get("TEST_POSTGRES"))
    if asked.processes and not has_postgres:
        parser.error("--processes needs TEST_POSTGRES, the URL of a PostgreSQL server")

    print(f"Load, on {hardware()}")
    # A full collection of all that the players remember would be timed as the bot's delay.
    gc.set_threshold(20_000, 20, 1000)
    floor = None if asked.alone else asyncio.run(bare.run())
    results: dict[Run, list[Result]] = {}
    runs = _runs(asked, has_postgres)
    is_beside = any(what.commit for what in runs)
    for what in in_turns(runs, asked.rounds):
        games = RELEASED_GAMES if is_beside and what.level != "hard" else list(GAMES)
        one = run(what, games, asked.seconds, asked.arrivals, is_mixed=asked.languages)
        results.setdefault(what, []).append(asyncio.run(one))
    ours = [mean_of(rounds).met for what, rounds in results.items() if not what.commit]
    sys.exit(0 if all([compare(results, floor, asked.beside), *ours]) else 1)


if __name__ == "__main__":
    main()
