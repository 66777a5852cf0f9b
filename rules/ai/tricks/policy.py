"""The move that a network makes at a glance, in every deal of a batch."""

from collections.abc import Mapping

import numpy as np

from rules.ai.tricks import net, sight
from rules.ai.tricks.batch import Batch
from rules.ai.tricks.masks import Floats, Ints, each

Nets = Mapping[str, net.Weights]


def name_for(batch: Batch) -> str:
    return "opening" if batch.is_opening else "play"


def open_deals(choices: Ints) -> Ints:
    """Those with more than one choice."""
    return np.flatnonzero(choices & choices - 1)


def only(choices: Ints) -> Ints:
    """The lowest choice of each deal, which is the whole answer where it has no other."""
    return each(choices & -choices)[1]


def highest(seen: net.Sight, scores: Floats) -> Ints:
    """The place that scores most in each deal."""
    grid = np.full((len(seen.table), 64), -np.inf, np.float32)
    grid[seen.deal, seen.place] = scores
    return grid.argmax(axis=1)


def play_out(batch: Batch, nets: Nets, ordinary: Ints) -> None:
    """`ordinary` has a bit for each seat that plays as Medium might, and not as Hard would."""
    while batch.steps_left:
        choices = batch.choices()
        actions, deals = only(choices), open_deals(choices)
        if len(deals):
            seen, name = sight.of_choices(batch, choices, deals), name_for(batch)
            is_usual = ordinary[deals] >> batch.turn[deals] & 1 == 1
            for theirs, weights in ((is_usual, nets[f"usual-{name}"]), (~is_usual, nets[name])):
                if theirs.any():
                    part = seen.part(theirs)
                    actions[deals[theirs]] = highest(part, net.run(weights, part).scores[:, 0])
        batch.play(actions)
