"""How a partnership game's levels compare on duplicate deals, each played twice with the sides swapped.

python -m tests.bench.duplicate euchre hard medium --deals 600 --seed 2026
"""

import argparse
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time

from rules import Match
from rules.ai import LEVELS, choose_move


def lead_after_a_hand(game, seed, levels, spent):
    """The points of the side of seat 0, less the other's. `spent` gets each level's times."""
    match, rng = Match.start(game, seed=seed.encode()), Random(seed)
    while match.hand_number == 1 and match.turn is not None:
        view, level, began = match.view(match.turn), levels[match.turn % 2], process_time()
        move = choose_move(view, level, rng)
        if len(view.legal_moves) > 1:
            spent[level].append(1000 * (process_time() - began))
        match = match.play(move)
    return match.scores[0] - match.scores[1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("spades", "euchre"))
    parser.add_argument("levels", nargs=2, choices=LEVELS)
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--seed", default="2026")
    args = parser.parse_args()
    spent, leads = {level: [] for level in args.levels}, []
    for number in range(args.deals):
        seed = f"{args.seed}:{number}"
        there, back = (
            lead_after_a_hand(args.game, seed, args.levels[::way], spent) for way in (1, -1)
        )
        leads.append((there - back) / 2)
    reach = 1.96 * stdev(leads) / sqrt(len(leads))
    print(f"{args.levels[0]} leads by {fmean(leads):.3f} ± {reach:.3f} points a hand (95%)")
    for level, times in spent.items():
        p99 = sorted(times)[len(times) * 99 // 100]
        print(f"{level}: mean {fmean(times):.2f} ms, p99 {p99:.1f} ms, most {max(times):.1f} ms")


if __name__ == "__main__":
    main()
