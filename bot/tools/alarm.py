"""One timer for many moments."""

import asyncio
import math
from collections.abc import Callable

LATE_SECONDS = 10


class Alarm:
    """Rings once, at the earliest moment that it has been set for."""

    def __init__(
        self,
        clock: Callable[[], float],
        ring: Callable[[], None],
        on_late: Callable[[float], None] | None = None,
    ) -> None:
        """Before it rings late, `on_late` is told when it was last set."""
        self._clock = clock
        self._ring = ring
        self._on_late = on_late
        self._timer: asyncio.TimerHandle | None = None
        self._set_for = math.inf

    def set(self, at: float) -> None:
        at = min(at, self._set_for)
        self.clear()
        if at < math.inf:
            self._set_for, now = at, self._clock()
            delay = max(at - now, 0) + 0.001  # timers may fire a hair early
            self._timer = asyncio.get_running_loop().call_later(delay, self._fire, now, delay)

    def ring(self) -> None:
        self.clear()
        self._ring()

    def clear(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._set_for = None, math.inf

    def _fire(self, set_at: float, delay: float) -> None:
        if self._on_late and self._clock() - set_at - delay > LATE_SECONDS:
            self._on_late(set_at)
        self.ring()
