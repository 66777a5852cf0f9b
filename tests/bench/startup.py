"""How long the bot takes to be ready, and how much memory it holds, with many saved games."""

import argparse
import asyncio
import secrets
import sys
import time
from dataclasses import dataclass, replace
from random import Random

from bot.store.database import closing
from bot.store.opening import open_database
from bot.table.model import Person, Table
from bot.table.moves import play
from bot.table.seats import lobby
from rules import GAMES, Game
from tests.bench.reporting import figure, hardware, megabytes, positive
from tests.loopback.club import Club, open_club
from tests.loopback.players import Player
from tests.loopback.waiting import until
from tests.packs import PACKS, table_store

MOVES = 10
REST_SECONDS = 5  # after ready, for any loading in the background to show in memory
NOISE_MEGABYTES = 5


@dataclass(frozen=True)
class Start:
    logged_in: float
    ready: float
    megabytes: float
    live_tables: float


async def run(games: int, hours_down: int) -> bool:
    print(f"Start-up, on {hardware()}")
    async with open_club() as club:
        kinds = list(GAMES)
        for number in range(games):
            club.add_player(kinds[number % len(kinds)], {})
        # Both starts see the same servers and channels, which discord.py keeps in memory.
        empty = await _start(club)
        await _save_games(club, time.time() - hours_down * 3600)
        full = await _start(club)

    extra = full.megabytes - empty.megabytes
    figure("Empty: logged in, ready", f"{empty.logged_in:.1f} s, {empty.ready:.1f} s")
    return all(
        [
            figure(
                "Live games that the bot counts",
                f"{full.live_tables:.0f}",
                f"all {games}",
                met=full.live_tables == games,
            ),
            figure(
                "With them: logged in, ready",
                f"{full.logged_in:.1f} s, {full.ready:.1f} s",
                "ready in under 5 s",
                met=full.ready < 5,
            ),
            figure(
                "Memory: empty, with them",
                f"{empty.megabytes:.0f} MB, {full.megabytes:.0f} MB",
                f"within {NOISE_MEGABYTES} MB",
                met=extra < NOISE_MEGABYTES,
            ),
        ]
    )


async def _start(club: Club) -> Start:
    """Ready is when /healthz says so, which includes discord.py's 2 s wait for more servers."""
    [bot], began = club.bots, time.monotonic()
    await bot.start()
    logged_in = time.monotonic() - began
    await until(bot.healthy, "the bot to be ready")
    ready = time.monotonic() - began
    await asyncio.sleep(REST_SECONDS)
    live_tables = (await bot.metrics())["cardnight_live_tables"]
    start = Start(logged_in, ready, megabytes(bot.pid), live_tables)
    await bot.stop()
    return start


async def _save_games(club: Club, now: float) -> None:
    """Every game is under way, and waiting for its person."""
    examples = {game.id: _under_way(game, now) for game in GAMES.values()}
    async with closing(await open_database(club.database)) as database:
        store = table_store(database)
        for player in club.players:
            table = _copy_for(player, examples[player.game])
            await store.save(None, table, now)
            await store.mark_settled(table)


def _under_way(game: Game, now: float) -> Table:
    host, random = Person(id=1, name="Ann", handle="ann", portrait="🦊"), Random(0)
    table = replace(lobby.new_table(now, PACKS[game.id], host, 1, 1, {}), seed=b"start-up")
    table = lobby.start(table, now, host.id, {})
    while table.revision < MOVES or not play.waits_for_person(table):
        table = play.play_unasked(table, now, random.choice(table.dealt.legal_moves()))
    return table


def _copy_for(player: Player, table: Table) -> Table:
    person, channel = replace(table.host, id=player.user.id), player.channel
    return replace(
        table.with_seat(table.seat_of(table.host_id), person=person),
        id=secrets.token_hex(6),
        guild_id=channel.guild.id,
        channel_id=channel.id,
        host_id=person.id,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=positive, default=10_000)
    parser.add_argument(
        "--hours-down", type=positive, default=0, help="so that deadlines have passed"
    )
    sys.exit(0 if asyncio.run(run(**vars(parser.parse_args()))) else 1)


if __name__ == "__main__":
    main()
