"""Train Hard's networks for a game of tricks, and write them into rules/ai/tricks/learned.

python -m tests.training.tricks hearts
"""

import argparse
from copy import deepcopy
from itertools import cycle, islice
from pathlib import Path
from time import process_time

import numpy as np
from threadpoolctl import threadpool_limits

from rules.ai.tricks import net
from tests.training.tricks.copying import copy_medium
from tests.training.tricks.games import COURSES
from tests.training.tricks.learning import Learner
from tests.training.tricks.self_play import Round

SHIPPED = ("opening", "play", "holders")


def train(course, rounds, deals=700, copied=150_000):
    luck = np.random.default_rng(1)
    sizes = {"opening": (96, 1), "play": (64, 1), "holders": (64, 4), "critic": (64, 4)}
    learners = {name: Learner(*size, luck) for name, size in sizes.items()}
    copy_medium(course, learners, copied, luck)
    medium = {name: deepcopy(learner.weights) for name, learner in learners.items()}
    setups = cycle(course.setups)
    for number in range(rounds):
        left, this = 1 - number / rounds, Round(learners, medium, luck)
        for options in islice(setups, 3):
            this.play(course.deals(options, deals, luck), guesses=left < 0.4)
        report = this.learn(rate=3e-3 * min(1, 1.5 * left), curiosity=0.015 + 0.03 * left)
        if number % 20 == 0:
            figures = ", ".join(f"{name} {figure:.3f}" for name, figure in report.items())
            print(f"round {number}, {process_time():.0f} s: {figures}", flush=True)
    usual = {f"usual-{name}": medium[name] for name in ("opening", "play")}
    return usual | {name: learners[name].weights for name in SHIPPED}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.training.tricks", description=__doc__)
    parser.add_argument("game", choices=COURSES)
    parser.add_argument("--rounds", type=int, help="fewer than the game's own give a quick trial")
    given = parser.parse_args()
    course = COURSES[given.game]
    with threadpool_limits(1):
        nets = train(course, given.rounds or course.rounds)
    arrays = {
        f"{name}.{layer}": weights.astype(np.float16)
        for name, layers in nets.items()
        for layer, weights in layers.items()
    }
    np.savez(Path(net.__file__).with_name("learned") / f"{given.game}.npz", **arrays)


if __name__ == "__main__":
    main()
