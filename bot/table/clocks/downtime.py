"""The times at which nobody could play, since the bot or their server was offline."""

import math
from collections.abc import Sequence
from typing import NamedTuple


class Span(NamedTuple):
    began_at: float
    ended_at: float


Downtime = Sequence[Span]  # in the order in which they ended; they may overlap


def online_since(downtime: Downtime) -> float:
    return downtime[-1].ended_at if downtime else 0


def lost_since(downtime: Downtime, moment: float) -> float:
    """For how many seconds since then nobody could play."""
    lost, counted_from = 0.0, math.inf
    for began_at, ended_at in reversed(downtime):
        if ended_at <= moment:
            break
        lost += max(0, min(ended_at, counted_from) - max(began_at, moment))
        counted_from = min(counted_from, began_at)
    return lost


def was_offline(downtime: Downtime, moment: float) -> bool:
    return any(began_at <= moment <= ended_at for began_at, ended_at in downtime)
