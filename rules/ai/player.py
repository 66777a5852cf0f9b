"""What a game's AI must provide."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from rules.ai.advice import Advice, Mistake
from rules.view import Move


@dataclass(frozen=True)
class AI:
    """Functions of one seat's view. They may run in another process, so no lambdas."""

    choose: Callable[[Any, str, Random], Move]  # given a level, and more than one legal move
    advise: Callable[[Any, Random], Advice] | None = None  # for a game with levels
    baselines: Mapping[str, Callable[[Any, Random], Move]] = field(default_factory=dict)
    # For a game that moves at random would hardly ever finish: the worst play that does.
    careless: Callable[[Any, Random], Move] | None = None
    # For a review: given the move that was made, and whether to take care. None for a near tie.
    # Every move gets a quick look, and only those that it faults get a careful one.
    judge: Callable[[Any, Move, Random, bool], Mistake | None] | None = None
