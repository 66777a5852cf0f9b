"""Search each game's rated options for the best that random play can do, and hold it to Medium."""

import argparse
import sys
from random import Random
from statistics import fmean

from bot.games.builtin import PACKS
from rules.ai import LEVELS
from tests.bench.reporting import figure, positive
from tests.records.careers import (
    ANY,
    MEDIUM_GAMES,
    RANDOM_GAMES,
    Setup,
    careers,
    games,
    points_after,
    setup_of,
)

# Where one Hard makes a game ten times as slow.
SEARCHES = ("crazy-eights", "frogs", "hearts", "spades", "euchre", "gin-rummy")
# As (partner, opponents): a partner may carry random play, or hold Medium's back.
PARTNERSHIPS = (("medium", "easy"), ("medium", "medium"), ("easy", "medium"))
TRIAL_GAMES = 25
FINALISTS = 2
CAREERS = 200


def any_setup(game, rng, levels):
    """A rated one. A number is as low as it can be, since a short game has the most luck."""
    declared = game.options.declared()
    while True:
        values = {one.name: rng.choice(one.choices) for one in declared if one.choices}
        players = rng.choice([count for count in range(2, 9) if declared[0].accepts(count)])
        options = game.options.of(values | {"players": players})
        mix = rng.sample(levels, rng.randint(1, len(levels)))
        setup = Setup(game.id, options, tuple(rng.choices(mix, k=players - 1)))
        if setup.is_rated:
            return shortest(setup, rng)


def shortest(setup, rng):
    for one in setup.options.declared():
        if one.limits and one.name != "players" and (one.default or rng.random() < 0.5):
            tried = (setup.options.changed({one.name: n}) for n in range(*one.limits))
            setups = (Setup(setup.game, options, setup.levels) for options in tried)
            setup = next(found for found in setups if found.is_rated)
    return setup


def best_exploits(game, count, levels):
    rng = Random(game.id)
    setups = dict.fromkeys(any_setup(game, rng, levels) for _ in range(count))

    def promise(setup):
        return fmean(careers(setup, games(setup, "random", TRIAL_GAMES, "search"), RANDOM_GAMES, 5))

    return sorted(setups, key=promise, reverse=True)[:FINALISTS]


def confirm(setup, player, seed, *, is_short):
    """Careers of random play and of Medium's, drawn from games that the search never saw."""
    counts = (40, 60) if is_short else (RANDOM_GAMES, 100)
    blind, skilled = games(setup, player, counts[0], seed), games(setup, "medium", counts[1], seed)
    low = careers(setup, blind, RANDOM_GAMES, CAREERS)
    high = careers(setup, skilled, MEDIUM_GAMES, CAREERS)
    print(f" {setup}: {player} from {counts[0]} games, Medium from {counts[1]}")
    figure("mean of careers", f"{fmean(low):.0f} to {fmean(high):.0f}")
    figure("chance that random play is above", f"{chance_above(low, high):.2%}")
    if is_short:
        return low, high, fmean(low) < fmean(high)
    ours, theirs = points_after(setup, blind), points_after(setup, skilled[:MEDIUM_GAMES])
    is_below = figure("as played", f"{ours} to {theirs}", "random is below", met=ours < theirs)
    return low, high, is_below


def chance_above(low, high):
    return fmean(ours > theirs for ours in low for theirs in high)


def measure(game, arguments):
    print(game.title)
    is_sparing = arguments.no_hard or (game.id in SEARCHES and not arguments.all_hard)
    usual = ["medium"] * (game.options().players - 1)
    levels = LEVELS[:-1] if is_sparing else LEVELS
    hard = ["hard", *usual[1:]] if is_sparing else ["hard"] * len(usual)
    exploits = best_exploits(game, arguments.setups, levels)
    trials = [(setup, "random", False) for setup in exploits]
    if len(game.options().sides) < game.options().players:
        paired = (setup_of(game.id, theirs, ours, theirs) for ours, theirs in PARTNERSHIPS)
        trials += [(setup, "random", False) for setup in paired if setup not in exploits]
    if not arguments.no_hard:
        trials += [(setup_of(game.id, *hard), "random", is_sparing)]
    trials += [(setup_of(game.id, *usual), ANY, False)]
    found = [confirm(one, who, arguments.seed, is_short=is_short) for one, who, is_short in trials]
    worst = max(chance_above(low, high) for low, _, _ in found for _, high, _ in found)
    print(" Each at a different table")
    is_rare = figure("worst chance", f"{worst:.2%}", "under 2%", met=worst < 0.02)
    return is_rare and all(is_below for _, _, is_below in found)


def main():
    rated = [game.id for game in PACKS.games if game.has_levels]
    parser = argparse.ArgumentParser(prog="python -m tests.bench.ratings", description=__doc__)
    parser.add_argument("--games", nargs="+", default=rated, choices=rated)
    parser.add_argument("--setups", type=positive, default=20, help="how many to search, a game")
    parser.add_argument("--seed", default="2027", help="of the games that confirm the search")
    hard = parser.add_mutually_exclusive_group()
    hard.add_argument("--all-hard", action="store_true", help="seat Hard freely, which is slow")
    hard.add_argument("--no-hard", action="store_true", help="never seat Hard, which is quick")
    arguments = parser.parse_args()
    met = [measure(PACKS[game].game, arguments) for game in arguments.games]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
