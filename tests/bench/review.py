"""How long the first page of a review takes, after a whole game with the usual options.

The player plays as Easy does, which leaves the most to look at, and the helper process is cold.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from pytest import MonkeyPatch

from tests.bench.reporting import figure, hardware, percentile, positive
from tests.harness.room import open_room
from tests.review.games import REVIEWED, play_on
from tests.seeding import seed_deals

TARGET_SECONDS = 5


async def first_page(game, folder):
    """The seconds that it took, and the review."""
    async with open_room(Path(folder, "bench.db")) as room:
        table = await room.start(game)
        saved = await play_on(room, "easy")
        began = time.perf_counter()
        page = await room.alice.press(table, "Review")
        seconds = time.perf_counter() - began
        assert "as well as Hard" in page.text, page
        return seconds, await room.bot.parts.reviews.of(saved, room.alice.id)


def measure(game, count):
    runs = []
    for seed in range(count):
        with tempfile.TemporaryDirectory() as folder, MonkeyPatch.context() as patch:
            seed_deals(patch, Random(seed))
            runs.append(asyncio.run(first_page(game, folder)))
    waits, reviews = zip(*runs, strict=True)
    judged, as_good = sum(one.judged for one in reviews), sum(one.as_good for one in reviews)
    name = f"{game}: {judged / count:.0f} decisions, {as_good / judged:.0%}"
    value = f"{percentile(waits, 0.5):.1f} s, {max(waits):.1f} s"
    return figure(name, value, f"under {TARGET_SECONDS} s", met=max(waits) < TARGET_SECONDS)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.review", description=__doc__)
    parser.add_argument("--only", nargs="+", default=REVIEWED, choices=REVIEWED)
    parser.add_argument("--games", type=positive, default=3, help="of each kind")
    arguments = parser.parse_args()
    print(f"Decisions, the share as good as Hard's, and the median and slowest wait; {hardware()}")
    met = [measure(game, arguments.games) for game in arguments.only]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
