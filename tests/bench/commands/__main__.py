"""How long every command takes, and stalls the event loop, on a new database and on a large one.

Each slash command is used for the first time in a new process, twice more, and then in a language
that the process has not used. What several commands need is charged to the first that loads it.
"""

import argparse
import asyncio
import math
import shutil
import sys
import tempfile
import time
from pathlib import Path

from bot.store.backups.files import BackupFiles, make_folder
from bot.store.database import closing, write
from bot.store.opening import open_existing
from tests.bench import many_games
from tests.bench.commands import slash, terminal
from tests.bench.commands.slash import Timing, Visit, worst_of
from tests.bench.reporting import figure, hardware, positive
from tests.loopback.club import Club, open_club
from tests.loopback.waiting import until
from tests.loopback.world import Guild

TARGET_SECONDS = 0.1
PATIENCE_SECONDS = 900
IN_ENGLISH = 3  # visits


def servers_for(games: int) -> int:
    return math.ceil(games * 2 / 25)


async def built(folder: Path, games: int) -> Path:
    file = folder / f"{games}-games.db"
    if not file.exists():
        make_folder(folder)
        with tempfile.TemporaryDirectory(dir=folder) as drafts:
            draft = str(Path(drafts, file.name))
            await many_games.fill(draft, games, servers_for(games), now=time.time())
            async with closing(await open_existing(draft)) as database:
                await write(database, "UPDATE tables SET pending = 0")  # all were shown long ago
            shutil.move(draft, file)
    return file


async def start(club: Club) -> float:
    [bot], began = club.bots, time.monotonic()
    bot.module = "tests.bench.commands.watched_bot"
    await bot.start()
    await until(lambda: "is online" in bot.log, "the bot to be online")
    return time.monotonic() - began


async def measure(file: Path, games: int, languages: list[str]) -> bool:
    async with open_club(database=str(file)) as club:
        world, locales = club.discord.world, ["en-US"] * IN_ENGLISH + languages
        servers = range(max(servers_for(games), len(locales)))
        world.guilds += [Guild(many_games.server(number)) for number in servers]
        visits = [Visit(club, *one) for one in enumerate(locales)]
        for visit in visits:
            await visit.store_games()
        seconds = {"cardnight run": await start(club)}
        await until(BackupFiles(file).dailies, "the daily backup", PATIENCE_SECONDS)
        for visit in visits:
            await visit.use_everything()
        for visit in visits:  # last, since the file is then rewritten, and later ones wait for it
            await visit.be_forgotten()
        met = report([visit.timings for visit in visits])
        await club.bots[0].stop()

        lines = terminal.ON_THE_DATABASE + (() if games else terminal.WITHOUT_IT)
        seconds |= await terminal.time_commands(club, lines)
        for name, took in seconds.items():
            figure(name, f"{took:.1f} s")
        wanted = slash.offered(world) | (set() if games else terminal.offered())
        untimed = ", ".join(sorted(wanted - {*visits[0].timings, *seconds}))
        return figure("Commands not timed", untimed or "none", "none", met=not untimed) and met


def report(visits: list[dict[str, Timing]]) -> bool:
    uses = {"First": visits[:1], "Later": visits[1:IN_ENGLISH], "New language": visits[IN_ENGLISH:]}
    print(f"  {'':<32}" + "".join(f"{use:>21}" for use in uses))
    print(f"  {'The longest, in ms':<32}" + "   answer stall   CPU" * len(uses))
    for name in visits[0]:
        worst = [worst_of(*(one[name] for one in some)) for some in uses.values()]
        cells = ("{:>9.0f}{:>6.0f}{:>6.0f}".format(*(1000 * s for s in one)) for one in worst)
        print(f"  {name:<32}" + "".join(cells))
    timings = [one for visit in visits for one in visit.items()]
    met, target = True, f"under {TARGET_SECONDS * 1000:.0f} ms"
    for title, field in (("Longest stall", "stall"), ("Longest by the loop's CPU", "stall_cpu")):
        longest, name = max((getattr(timing, field), name) for name, timing in timings)
        met &= figure(
            title, f"{longest * 1000:.0f} ms, {name} ", target, met=longest < TARGET_SECONDS
        )
    return met


async def measure_both(games: int, kept_in: Path | None, languages: list[str]) -> bool:
    with tempfile.TemporaryDirectory() as new, tempfile.TemporaryDirectory() as large:
        print(f"A new database; {hardware()}")
        met = await measure(Path(new, "cardnight.db"), 0, languages)
        original = await built(kept_in or Path(large), games)
        file = shutil.copy(original, Path(large, "cardnight.db"))
        size = original.stat().st_size / 1e6
        print(f"{games:,} games in {servers_for(games):,} servers, {size:.0f} MB")
        return await measure(Path(file), games, languages) and met


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.bench.commands", description=__doc__)
    parser.add_argument("--games", type=positive, default=25_000)
    parser.add_argument("--keep-in", type=Path, help="a folder, to build the database only once")
    parser.add_argument("--languages", nargs="+", default=["ru"], help="as Discord names them")
    asked = parser.parse_args()
    sys.exit(not asyncio.run(measure_both(asked.games, asked.keep_in, asked.languages)))


if __name__ == "__main__":
    main()
