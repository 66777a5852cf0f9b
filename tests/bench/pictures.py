"""How fast and how small the table pictures are, beside Discord-Games' Wordle renderer.

    pip install --no-deps Discord-Games==1.12.6
    python -m tests.bench.pictures

Sixty tables, each with its own names and card back, take turns to have their next position drawn,
so no picture is drawn twice. Times are means of CPU time, which count the costly pictures too.
Ours and theirs are drawn by turns, so a busy machine slows both alike.
"""

import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from random import Random
from statistics import mean
from time import process_time

from render import BACKS, Look, Player, draw_table
from render.paint.cloth import MOST_BYTES
from rules import GAMES, Match
from rules.ai import random_move
from tests.bench.reporting import percentile, person_name
from tests.render.tables import PLAYERS, SCENES, opened, seat_counts

TIMES_AS_FAST = 4
TABLES = 60
POSITIONS = 6  # of each table, after its first
LATEST_START = 40  # moves into a game
PEER_EVERY = 10  # pictures


def wordle():
    """A function that draws a Wordle board, half filled as it is in the middle of a game."""
    spec = find_spec("discord_games")
    if spec is None:
        sys.exit("The peer is missing: pip install --no-deps Discord-Games==1.12.6")
    # Its __init__ imports every other game, and their dependencies with them.
    sys.modules[spec.name] = module_from_spec(spec)
    game = import_module("discord_games.wordle").Wordle("crane")
    for guess in ("slate", "brine", "crone"):
        game.parse_guess(guess)
    return lambda: type(game).render_image.__wrapped__(game).getvalue()


def table(game: str, number: int, random: Random) -> Iterator[tuple]:
    """The arguments of each next picture of one player's panel, through game after game."""
    seats, look = random.choice(seat_counts(game)), Look(back=[*BACKS][number % len(BACKS)])
    players = [
        Player(person_name(number * len(PLAYERS) + at), one.portrait, one.is_ai)
        for at, one in enumerate(PLAYERS[:seats])
    ]
    skipped = random.randrange(LATEST_START)
    while True:
        match = Match.start(game, seed=random.randbytes(8), players=seats)
        while match.turn is not None:
            match = match.play(random_move(match, random))
            if (skipped := skipped - 1) < 0:
                yield match.view(0), players, look, SCENES[game]


def timed(draw, *args):
    """Milliseconds, milliseconds for a megapixel, and bytes."""
    start = process_time()
    data = draw(*args)
    elapsed = (process_time() - start) * 1000
    width, height = opened(data).size
    return elapsed, elapsed * 1e6 / (width * height), len(data)


def main():
    peer, random, missed = wordle(), Random(0), []
    print(f"{'game':14} {'first ms':>8} {'next ms':>8} {'p95 ms':>7} {'ms/MP':>6}", end=" ")
    print(f"{'Wordle':>7} {'ratio':>6} {'most kB':>8}")
    for at, game in enumerate(GAMES):
        tables = [table(game, at * TABLES + number, random) for number in range(TABLES)]
        first, later, theirs = [timed(draw_table, *next(one)) for one in tables], [], []
        for number, one in enumerate(tables * POSITIONS):
            later.append(timed(draw_table, *next(one)))
            if number % PEER_EVERY == 0:
                theirs.append(timed(peer))
        ours, wordles = mean(one[1] for one in later), mean(one[1] for one in theirs)
        times, largest = [one[0] for one in later], max(one[2] for one in (*first, *later))
        print(
            f"{game:14} {mean(one[0] for one in first):8.1f} {mean(times):8.1f} "
            f"{percentile(times, 0.95):7.1f} {ours:6.1f} {wordles:7.1f} "
            f"{wordles / ours:6.1f} {largest / 1000:8.1f}"
        )
        if wordles / ours < TIMES_AS_FAST or largest > MOST_BYTES:
            missed.append(game)
    if missed:
        sys.exit(f"Under {TIMES_AS_FAST} times as fast or over {MOST_BYTES} bytes: {missed}")


if __name__ == "__main__":
    main()
