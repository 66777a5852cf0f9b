"""Gin Rummy's AI levels on duplicate deals, each played twice with the seats swapped.

python -m tests.bench.gin_rummy hard medium --deals 400
"""

from argparse import ArgumentParser
from random import Random
from statistics import fmean, stdev
from time import process_time

from rules import Match
from rules.ai import LEVELS, choose_move


def gain(player, against, deal, seat, seconds):
    """The player's points less the other's, in one hand."""
    name = f"duplicate:{deal}"
    match, rng = Match.start("gin-rummy", seed=name.encode(), winning_score=999), Random(name)
    while match.hand_number == 1:
        view, began = match.view(match.turn), process_time()
        move = choose_move(view, player if view.seat == seat else against, rng)
        if view.seat == seat:
            seconds.append(process_time() - began)
        match = match.play(move)
    return match.scores[seat] - match.scores[1 - seat]


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs=2, choices=LEVELS)
    parser.add_argument("--deals", type=int, default=400)
    given, seconds = parser.parse_args(), []
    gains = [
        fmean(gain(*given.levels, deal, seat, seconds) for seat in (0, 1))
        for deal in range(given.deals)
    ]
    mean, reach = fmean(gains), 1.96 * stdev(gains) / len(gains) ** 0.5
    print(f"{mean:.1f} ({mean - reach:.1f} to {mean + reach:.1f}) points a hand")
    print(f"{1000 * fmean(seconds):.1f} ms a move, and {1000 * max(seconds):.0f} ms at most")


if __name__ == "__main__":
    main()
