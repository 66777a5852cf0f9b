"""Eight people play Crazy 8's by DM under the loopback server's rate limits.

Each presses as soon as their hand lets them, or after a moment's thought. The time is taken from a
press until the hand of whoever must move next offers that move.
"""

import argparse
import asyncio
import sys
from statistics import median

from tests.bench.reporting import figure, hardware, percentile, positive
from tests.loopback.club import open_club
from tests.loopback.large_table import LargeTable

TARGET_SECONDS = 1
PACES = {"as fast as they can": 0.0, "after half a second": 0.5}


async def run(people: int, seconds: int) -> bool:
    met = []
    async with open_club(ai_pause=1) as club:
        tables = [LargeTable(club.discord, people, club.random, one) for one in PACES.values()]
        await club.start()
        for name, table in zip(PACES, tables, strict=True):
            await table.play(seconds)
            print(f"{people} people who press {name}: {table.hands} hands")
            met.append(_report("The next player's hand", table.handovers))
            print(f"  Moves: {dict(table.kinds.most_common())}")
        print("At both paces")
        within_turns = [wait for table in tables for wait in table.follow_ups]
        met.append(_report("The same player's, within a turn", within_turns))
        limited, faults = club.discord.statuses[429], club.discord.mistakes + club.bots[0].errors
    met.append(figure("Answers of 429", str(limited), "none", met=not limited))
    met.append(figure("Errors", str(len(faults)), "none", met=not faults))
    print(*faults[:5], sep="\n", end="\n" * bool(faults))
    return all(met)


def _report(name: str, waits: list[float]) -> bool:
    p95 = percentile(waits, 0.95)
    value = f"{median(waits):.2f}, {p95:.2f}, {max(waits):.2f} s" if waits else "no moves"
    target = f"p95 of {len(waits)} within {TARGET_SECONDS} s"
    return figure(name, value, target, met=p95 <= TARGET_SECONDS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, choices=range(2, 9), default=8)
    parser.add_argument("--seconds", type=positive, default=25, help="of play at each pace")
    chosen = parser.parse_args()
    print(f"Median, p95 and longest, on {hardware()}")
    sys.exit(0 if asyncio.run(run(chosen.people, chosen.seconds)) else 1)


if __name__ == "__main__":
    main()
