"""One timer for many moments."""

import asyncio
import math
from collections.abc import Callable


class Alarm:
    """Rings once, at the earliest moment that it has been set for."""

    def __init__(self, clock: Callable[[], float], ring: Callable[[], None]) -> None:
        self._clock = clock
        self._ring = ring
        self._timer: asyncio.TimerHandle | None = None
        self._set_for = math.inf

    def set(self, at: float) -> None:
        at = min(at, self._set_for)
        self.clear()
        if at < math.inf:
            self._set_for = at
            delay = max(at - self._clock(), 0) + 0.001  # timers may fire a hair early
            self._timer = asyncio.get_running_loop().call_later(delay, self.ring)

    def ring(self) -> None:
        self.clear()
        self._ring()

    def clear(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._set_for = None, math.inf
