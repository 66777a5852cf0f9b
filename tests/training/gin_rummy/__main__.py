"""Teach Gin Rummy's Hard from nothing, by play, and write the weights that it ships with.

It takes about ten minutes on one core. Set OPENBLAS_NUM_THREADS=1, as the shipped run did.
"""

import argparse
from collections import deque
from pathlib import Path

import numpy as np

from rules.ai.gin_rummy import arrays, network
from rules.ai.gin_rummy.choices import softmax
from rules.ai.gin_rummy.guessing import Guess, Seen, clues
from rules.ai.gin_rummy.stakes import SCORES
from tests.training.gin_rummy.learner import Learner
from tests.training.gin_rummy.playing import Play, Style
from tests.training.gin_rummy.tables import Tables

TABLES = 600  # hands in a round
ROUNDS = 460
RIVALS = {Style.HARD: 0.25, Style.EAGER: 0.35, Style.GREEDY: 0.28, Style.BEGINNER: 0.12}
OKLAHOMA = 0.15
GUESS_LAYERS = 77, 40, 24, len(Guess._fields)
OUTCOME_LAYERS = 95, 96, 48, len(SCORES)
REMEMBERED = 12  # rounds
RATE = 0.003


def play_round(networks, rng):
    styles = np.full((2, TABLES), Style.HARD)
    rivals = rng.choice([*RIVALS], TABLES, p=[*RIVALS.values()])
    styles[np.arange(TABLES) % 2, np.arange(TABLES)] = rivals
    return Play(Tables.dealt(TABLES, rng, OKLAHOMA), styles, networks, rng).run()


def teach_guesses(learner, seen, hands, rate, rng):
    for rows in rng.integers(len(hands), size=(40, 48)):
        some, hand = Seen(*(column[rows] for column in seen)), hands[rows]
        left, may_hold = arrays.loose(hand), some.unseen | some.theirs
        truths = by_card(hand ^ left, left, arrays.completing(left), arrays.extending(hand ^ left))
        # Whether they want a card matters only when it is ours to give.
        asked = by_card(may_hold, may_hold, ~hand, ~hand)

        def error(logits, truths=truths, asked=asked):
            return (0.5 + 0.5 * np.tanh(logits / 2) - truths) * asked

        learner.learn(clues(some), error, rate)


def by_card(*columns):
    return np.stack([arrays.plane(one)[:, arrays.PLACES > 0].ravel() for one in columns], 1)


def teach_outcomes(learner, lessons, rate, rng):
    outlooks, targets = map(np.concatenate, zip(*lessons, strict=True))
    points = (SCORES / 12).astype(np.float32)
    for rows in rng.integers(len(targets), size=(100, 512)):

        def error(logits, wanted=targets[rows]):
            """Of the cross-entropy, and of the squared error in the mean, which decides moves."""
            given = softmax(logits)
            mean, aim = (given @ points)[:, None], (wanted @ points)[:, None]
            return given - wanted + (mean - aim) * given * (points - mean)

        learner.learn(outlooks[rows], error, rate)


class Training:
    def __init__(self):
        self.rng = rng = np.random.default_rng(1)
        self.networks = network.Networks(Learner(GUESS_LAYERS, rng), Learner(OUTCOME_LAYERS, rng))
        self.lessons = deque(maxlen=REMEMBERED)

    def round(self, progress):
        """Play, and learn from it. `progress` runs from 0 to 1."""
        rate, networks, rng = RATE * (1 - progress) ** 1.5, self.networks, self.rng
        play = play_round(networks, rng)
        self.lessons.append(play.outcome_lessons())
        teach_guesses(networks.guess, *play.guess_lessons(), rate, rng)
        teach_outcomes(networks.outcome, self.lessons, rate, rng)
        return play


def save(networks, path):
    layers = {
        f"{name}{number}": layer.astype(np.float16)
        for name, learner in networks._asdict().items()
        for number, layer in enumerate(learner.layers)
    }
    np.savez_compressed(path, **layers)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.training.gin_rummy", description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help=f"of {TABLES} hands each")
    parser.add_argument("--out", default=Path(network.__file__).with_name(network.WEIGHTS))
    given = parser.parse_args()
    scores = {style: [] for style in (Style.EAGER, Style.GREEDY)}
    training = Training()
    for number in range(1, given.rounds + 1):
        play = training.round((number - 1) / given.rounds)
        for style, theirs in scores.items():
            theirs.extend(play.tables.scores[play.styles == style])
        if number % 20 == 0 or number == given.rounds:
            leads = (
                f"{-np.mean(theirs):.1f} over {style.name}" for style, theirs in scores.items()
            )
            print(f"round {number}: a lead of {', '.join(leads)}", flush=True)
            scores = {style: [] for style in scores}
            save(training.networks, given.out)


if __name__ == "__main__":
    main()
