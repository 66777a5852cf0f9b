"""`kill -9` at random instants during play. No move may be lost or doubled, and no table stall.

Nights are held meanwhile. No table or thread of theirs may be opened twice, and no points doubled.

`--sabotage` damages the database after each kill, to show that the run then fails.
"""

import argparse
import asyncio
import sqlite3
import sys
from contextlib import closing

from tests.bench.reporting import positive
from tests.loopback.club import open_club
from tests.loopback.crashing import Outcome, crash
from tests.loopback.games import SHORT

_LAST_MOVES = "(table_id, number) IN (SELECT table_id, MAX(number) FROM moves GROUP BY table_id)"
SABOTAGE = {
    "lose": f"DELETE FROM moves WHERE {_LAST_MOVES}",
    "double": "INSERT INTO moves (table_id, number, seat, notation, user_id)"
    f" SELECT table_id, number + 1, seat, notation, user_id FROM moves WHERE {_LAST_MOVES}",
    "stall": "UPDATE tables SET pending = 0",
    "wins": "UPDATE nights_won SET won = won + 1",
}


async def run(kills: int, tables: int, nights: int, seed: int, sabotage: str | None) -> bool:
    async with open_club(ai_pause=0.05, seed=seed) as club:
        games = list(SHORT.items())
        for number in range(tables):
            # Over two rounds of the games, each is played both by DM and in the channel.
            by_dm = (number + number // len(games)) % 2 == 0
            club.add_player(*games[number % len(games)], by_dm=by_dm, patience=0.7)
        for number in range(nights):
            club.add_party(7, game=("old-maid", "frogs")[number % 2], rounds=2)

        def after_kill(outcome: Outcome) -> None:
            if outcome.kills % 20 == 0:
                print(f"{outcome.kills} kills so far", file=sys.stderr)
            if sabotage:
                with closing(sqlite3.connect(club.database)) as database, database:
                    database.execute(SABOTAGE[sabotage])

        outcome = await crash(club, kills, after_kill)

    games = [saved for saved in club.saved.values() if saved]
    moves = [move for saved in games for move in saved.moves]
    print(f"Kills: {outcome.kills}, at {tables} tables (seed {seed})")
    print(f"Times that a kill left a table owed an AI's move or a frame: {outcome.owed}")
    print(f"Games finished: {sum(saved.phase == 'finished' for saved in games)} of {len(games)}")
    print(f"Moves audited: {len(moves)}, {sum(bool(m.user_id) for m in moves)} of them by people")
    held = [night for party in club.parties for night in party.nights.values()]
    rounds = sum(len(night.rounds) for night in held)
    print(f"Nights finished: {sum(not one.is_open for one in held)}, in {rounds} rounds")
    print(f"Findings: {len(outcome.findings)}", *outcome.findings[:20], sep="\n  ")
    return not outcome.findings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=positive, default=200)
    parser.add_argument("--tables", type=positive, default=12)
    parser.add_argument("--nights", type=int, default=2, help="how many at a time")
    parser.add_argument("--seed", type=int, default=0, help="for the kills and choices, not deals")
    parser.add_argument("--sabotage", choices=SABOTAGE)
    sys.exit(0 if asyncio.run(run(**vars(parser.parse_args()))) else 1)


if __name__ == "__main__":
    main()
