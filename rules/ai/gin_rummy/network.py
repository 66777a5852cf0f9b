"""The two small networks that Hard has learned. `python -m tests.training.gin_rummy` makes them."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from rules.ai.gin_rummy.arrays import Floats

WEIGHTS = "weights.npz"


class Networks(NamedTuple):
    guess: Callable[[Floats], Floats]  # what a card is to the other player
    outcome: Callable[[Floats], Floats]  # how the hand will end


@cache
def learned() -> Networks:
    with files(__package__).joinpath(WEIGHTS).open("rb") as file, np.load(file) as stored:
        layers = (
            [stored[key].astype(np.float32) for key in sorted(stored) if key.startswith(name)]
            for name in Networks._fields
        )
        return Networks(*(partial(_run, each) for each in layers))


def _run(layers: Sequence[Floats], inputs: Floats) -> Floats:
    """A layer's last row is its bias. Unlike `@`, `einsum` starts no threads."""
    for number, layer in enumerate(layers):
        active = np.maximum(inputs, 0) if number else inputs
        inputs = np.einsum("ni,io->no", active, layer[:-1]) + layer[-1]
    return inputs
