"""Compare two AI players over single hands, each dealt once for every side that one may take.

python -m tests.bench.duplicate euchre --player hard --against medium --deals 260
"""

import argparse
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time

from bot.cli.arena import parse_options
from bot.games.builtin import PACKS
from rules import Match, RulesError
from rules.arena import Pairing, strategies
from tests.bench.reporting import figure, percentile, positive


def lead(pairing, seed, ours, times):
    """By how much our side betters the others' mean in a hand. `times` gets its ms for a choice."""
    known, rng = strategies(pairing.game, pairing.ai), Random(seed)
    match = Match.start(pairing.game, seed=seed.encode(), **pairing.options.as_dict())
    while match.hand_number == 1 and (seat := match.turn) is not None:
        view, began = match.view(seat), process_time()
        move = known[pairing.player if seat in ours else pairing.against](view, rng)
        if seat in ours and len(view.legal_moves) > 1:
            times.append(1000 * (process_time() - began))
        match = match.play(move)
    theirs = fmean(score for seat, score in enumerate(match.scores) if seat not in ours)
    return (match.scores[ours[0]] - theirs) * (1 if match.game.high_score_wins else -1)


def measure(pairing, deals, seed):
    print(f"{pairing.game.title}, {pairing.player} against {pairing.against}, {deals} deals")
    times = []
    leads = [
        fmean(lead(pairing, f"{seed}:{number}", side, times) for side in pairing.options.sides)
        for number in range(deals)
    ]
    mean, reach = fmean(leads), 1.96 * stdev(leads) / sqrt(deals)
    figure("lead in a hand (95%)", f"{mean:.2f} ({mean - reach:.2f} to {mean + reach:.2f})")
    figure("a move: mean, 99th percentile", f"{fmean(times):.2f}, {percentile(times, 0.99):.1f} ms")


def main():
    of_skill = [game.id for game in PACKS.games if game.has_levels]
    parser = argparse.ArgumentParser(prog="python -m tests.bench.duplicate", description=__doc__)
    parser.add_argument("game", nargs="?", choices=of_skill, help="by default, each in turn")
    parser.add_argument("--player", default="hard")
    parser.add_argument("--against", default="medium")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--deals", type=positive, default=30)
    parser.add_argument("--seed", default="2026")
    given = parser.parse_args()
    if given.deals < 2:
        parser.error("an interval needs at least 2 deals")
    try:
        options = parse_options(given.option)
        for game in [given.game] if given.game else of_skill:
            pairing = Pairing.of(game, given.player, given.against, options)
            measure(pairing, given.deals, given.seed)
    except RulesError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
