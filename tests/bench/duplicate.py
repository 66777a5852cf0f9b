"""Compare two AI players over single hands, each dealt once for every side that one may take.

python -m tests.bench.duplicate euchre --player hard --against medium --deals 260
"""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass, field, replace
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time

from bot.cli.arena import parse_options
from bot.games.builtin import PACKS
from rules import Match, RulesError
from rules.arena import Pairing, strategies
from rules.games.hearts import WAYS
from tests.bench.reporting import figure, percentile, positive
from tests.bench.rivals import RIVALS, find_rival
from tests.bench.rivals.rival import Disagreement, Rival


@dataclass
class Results:
    leads: list[float] = field(default_factory=list)  # one for each deal
    times: list[float] = field(default_factory=list)  # our side's ms for each choice
    allowances: Counter[str] = field(default_factory=Counter)
    disagreements: dict[str, list[int]] = field(default_factory=dict)  # the deals of each kind


class OneOfOurs(Rival):
    def __init__(self, strategy, match, rng):
        super().__init__(match, rng)
        self.strategy = strategy

    def choose(self, view):
        return self.strategy(view, self.rng)


def dealt(pairing, seed, number):
    """A game's first hand. In Hearts, the deals take each way of passing in turn."""
    match = Match.start(pairing.game, seed=f"{seed}:{number}".encode(), **pairing.options.as_dict())
    if pairing.game.id != "hearts":
        return match
    deal = replace(match.checkpoint.deal, hand_number=1 + number % len(WAYS))
    return Match.resume(match.game, match.options, match.seed, replace(match.checkpoint, deal=deal))


def lead(pairing, match, ours, results):
    """By how much our side betters the others' mean in this hand."""
    known, hand = strategies(pairing.game, pairing.ai), match.hand_number
    our_rng, their_rng = Random(b"ours" + match.seed), Random(b"theirs" + match.seed)
    if kind := find_rival(pairing.game.id, pairing.against):
        rival = kind(match, their_rng)
    else:
        rival = OneOfOurs(known[pairing.against], match, their_rng)
    while match.hand_number == hand and (seat := match.turn) is not None:
        view, began = match.view(seat), process_time()
        move = known[pairing.player](view, our_rng) if seat in ours else rival.choose(view)
        if seat in ours and len(view.legal_moves) > 1:
            results.times.append(1000 * (process_time() - began))
        before, match = match, match.play(move)
        rival.follow(before, move, match)
    results.allowances.update(rival.allowances)
    theirs = fmean(score for seat, score in enumerate(match.scores) if seat not in ours)
    return (match.scores[ours[0]] - theirs) * (1 if match.game.high_score_wins else -1)


def measure(pairing, numbers, seed):
    results = Results()
    for number in numbers:
        match, sides = dealt(pairing, seed, number), pairing.options.sides
        try:
            results.leads.append(fmean(lead(pairing, match, side, results) for side in sides))
        except Disagreement as about:
            results.disagreements.setdefault(str(about), []).append(number)
    return results


def report(results):
    leads, times = results.leads, results.times
    if len(leads) > 1:
        mean, reach = fmean(leads), 1.96 * stdev(leads) / sqrt(len(leads))
        figure("lead in a hand (95%)", f"{mean:.2f} ({mean - reach:.2f} to {mean + reach:.2f})")
        figure(
            "to pool runs: deals, mean, deviation", f"{len(leads)}, {mean:.4f}, {stdev(leads):.4f}"
        )
        slow = percentile(times, 0.99)
        figure("a move: mean, 99th percentile", f"{fmean(times):.2f}, {slow:.1f} ms")
    for what, count in results.allowances.items():
        figure(what, f"{count} times")
    for about, numbers in results.disagreements.items():
        listed = f"{len(numbers)}: {', '.join(map(str, numbers))} "
        figure("deals left out", listed, f"OpenSpiel agrees on {about}", met=False)


def pairing_of(game, player, against, options):
    if against in RIVALS.get(game, ()):
        return replace(Pairing.of(game, player, player, options), against=against)
    return Pairing.of(game, player, against, options)


def main():
    of_skill = [game.id for game in PACKS.games if game.has_levels]
    rivals = "; ".join(f"{' or '.join(names)} in {game}" for game, names in RIVALS.items())
    parser = argparse.ArgumentParser(prog="python -m tests.bench.duplicate", description=__doc__)
    parser.add_argument("game", nargs="?", choices=of_skill, help="by default, each in turn")
    parser.add_argument("--player", default="hard")
    parser.add_argument("--against", default="medium", help=f"a level, or a rival: {rivals}")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--deals", type=positive, default=30)
    parser.add_argument("--first", type=int, default=0, help="the deal to begin at, to split a run")
    parser.add_argument("--seed", default="2026")
    given = parser.parse_args()
    if given.deals < 2:
        parser.error("an interval needs at least 2 deals")
    numbers, disagreed = range(given.first, given.first + given.deals), False
    try:
        options = parse_options(given.option)
        for game in [given.game] if given.game else of_skill:
            pairing = pairing_of(game, given.player, given.against, options)
            print(
                f"{pairing.game.title}, {given.player} against {given.against}, {given.deals} deals"
            )
            report(results := measure(pairing, numbers, given.seed))
            disagreed |= bool(results.disagreements)
    except RulesError as error:
        parser.error(str(error))
    sys.exit(disagreed)


if __name__ == "__main__":
    main()
