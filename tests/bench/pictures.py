"""How fast and how small the table pictures are, beside Discord-Games' Wordle renderer.

    pip install --no-deps Discord-Games==1.12.6
    python -m tests.bench.pictures

Times are CPU time. Ours and theirs are drawn by turns, so a busy machine slows both alike.
"""

import sys
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from statistics import median
from time import process_time

from render.cloth import MOST_BYTES
from rules import GAMES
from tests.render.tables import opened, picture, played, seat_counts

TIMES_AS_FAST = 2.5
MOMENTS = 12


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


def views_of(game):
    """Moments spread over whole games at every table size, public and seated, and the results."""
    for players in seat_counts(game):
        matches = played(game, players=players)
        for match in (*matches[:: max(1, len(matches) // MOMENTS)], matches[-1]):
            yield from (match.view(None), match.view(match.turn or 0))


def timed(draw, *args):
    """Milliseconds, milliseconds for a megapixel, and bytes."""
    start = process_time()
    data = draw(*args)
    elapsed = (process_time() - start) * 1000
    width, height = opened(data).size
    return elapsed, elapsed * 1e6 / (width * height), len(data)


def main():
    peer, missed = wordle(), []
    print(f"{'game':14} {'first ms':>8} {'warm ms':>8} {'ms/MP':>6} {'Wordle':>7}", end=" ")
    print(f"{'ratio':>6} {'most kB':>8}")
    for game in GAMES:
        rounds = [
            (timed(picture, view), timed(peer), timed(picture, view)) for view in views_of(game)
        ]
        first, theirs, warm = zip(*rounds, strict=True)
        ours, wordles = median(one[1] for one in warm), median(one[1] for one in theirs)
        largest = max(one[2] for one in warm)
        print(
            f"{game:14} {median(one[0] for one in first):8.1f} "
            f"{median(one[0] for one in warm):8.1f} {ours:6.1f} {wordles:7.1f} "
            f"{wordles / ours:6.1f} {largest / 1000:8.0f}"
        )
        if wordles / ours < TIMES_AS_FAST or largest > MOST_BYTES:
            missed.append(game)
    if missed:
        sys.exit(f"Under {TIMES_AS_FAST} times as fast or over {MOST_BYTES} bytes: {missed}")


if __name__ == "__main__":
    main()
