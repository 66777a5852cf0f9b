"""The cost of a move late in a game to 9999, beside one early in it, through the SQLite store."""

import argparse
import asyncio
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import mean

from bot.runtime.games.tables import Tables
from bot.store.database import closing
from bot.store.opening import open_database
from bot.table.model import MadeMove, Person, Table
from bot.table.moves import play
from bot.table.seats import lobby
from rules import GAMES, Game, Match
from rules.ai import choose_move
from tests.bench.reporting import figure, hardware, positive
from tests.loopback.world import snowflake
from tests.packs import PACKS, table_store

OPTIONS = {"winning_score": 9999}
SEED = b"late move"
HOST = Person(id=1, name="Ann", handle="ann", portrait="🦊")
NOISE = 1.2  # hands differ in length, and a load replays up to two of them


async def run(game: Game, count: int) -> bool:
    moves = _whole_game(game)
    count = min(count, len(moves) // 2)
    print(f"\n{game.title}: the first and the last {count} of {len(moves)} moves, in CPU time")
    with tempfile.TemporaryDirectory() as folder:
        async with closing(await open_database(str(Path(folder, "cardnight.db")))) as database:
            tables = Tables(table_store(database), time.time)
            met = [await _compare(tables, game, moves, count, cold=cold) for cold in (False, True)]
    return all(met)


async def _compare(
    tables: Tables, game: Game, moves: list[MadeMove], count: int, *, cold: bool
) -> bool:
    """An early and a late table take turns, so that a busy machine slows both alike."""
    firsts = (0, len(moves) - count)
    costs = {await _open(tables, game, moves[:first]): [] for first in firsts}
    for offset in range(count):
        for first, (table_id, spent) in zip(firsts, costs.items(), strict=True):
            if cold:
                tables.forget(table_id)
            began = time.process_time()
            await tables.change(table_id, _make, [moves[first + offset]])
            spent.append(time.process_time() - began)
    early, late = map(mean, costs.values())
    name = "Loaded from disk: early, late" if cold else "In memory: early, late"
    value = f"{early * 1000:.2f} ms, {late * 1000:.2f} ms"
    return figure(name, value, f"late within {NOISE} times early", met=late < early * NOISE)


def _whole_game(game: Game) -> list[MadeMove]:
    match, random, moves = Match.start(game.id, seed=SEED, **OPTIONS), Random(0), []
    while match.turn is not None:
        move = choose_move(match.view(match.turn), "easy", random)
        moves.append(MadeMove(match.turn, str(move), None))
        match = match.play(move)
    return moves


async def _open(tables: Tables, game: Game, moves: list[MadeMove]) -> str:
    table = lobby.new_table(tables.clock(), PACKS[game.id], HOST, 1, snowflake(), OPTIONS)
    await tables.open(replace(table, seed=SEED))
    await tables.change(table.id, lobby.start, HOST.id, {})
    await tables.change(table.id, _make, moves)
    return table.id


def _make(table: Table, now: float, moves: list[MadeMove]) -> Table:
    match = table.dealt.replay(move.notation for move in moves)
    return play.after_moves(table, now, match, tuple(moves))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=positive, default=1000, help="to time at each end")
    count = parser.parse_args().moves
    print(f"A late move, on {hardware()}")
    games = [game for game in GAMES.values() if OPTIONS.keys() <= game.options().as_dict().keys()]
    met = [asyncio.run(run(game, count)) for game in games]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
