"""A clock that does not take the machine's word for the time."""

import math
import time
from collections.abc import Callable

TOLERANCE_SECONDS = 3
READ_EVERY_SECONDS = 60 * 60  # whoever keeps one must read it this often
LONGEST_UNCHECKED_STOP = 10 * 24 * 60 * 60


class CheckedClock:
    """Runs at the machine's pace, and jumps only when it is told the true time.

    When it cannot tell how long has passed it takes the least, since being slow only delays.
    """

    def __init__(self, machine: Callable[[], float]) -> None:
        self.is_checked = False
        self.watchers: list[Callable[[float, float], None]] = []  # told from what to what it went
        self._machine = machine
        self._wall, self._steady = machine(), time.monotonic()
        self._offset = 0.0

    def __call__(self) -> float:
        wall, steady = self._machine(), time.monotonic()
        by_wall, by_steady = wall - self._wall, steady - self._steady
        self._wall, self._steady = wall, steady
        if abs(by_wall - by_steady) > 1 or abs(by_wall) > 2 * READ_EVERY_SECONDS:
            credible = (one for one in (by_wall, by_steady) if 0 <= one <= 2 * READ_EVERY_SECONDS)
            self._offset += min(credible, default=0) - by_wall
        return wall + self._offset

    @property
    def machine_error(self) -> float:
        """How far ahead the machine's clock is. Less than 0 if it is behind."""
        return -self._offset

    def go_on_from(self, stopped_at: float) -> None:
        """Until it is checked, a restart takes it neither back nor far ahead."""
        now = self()
        if not self.is_checked and not 0 <= now - stopped_at <= LONGEST_UNCHECKED_STOP:
            self._offset += stopped_at - now

    def check(self, earliest: float, latest: float = math.inf) -> None:
        """The true time is known to lie between these."""
        was, is_first = self(), not self.is_checked
        self.is_checked = True
        is_wrong = not earliest - TOLERANCE_SECONDS <= was <= latest + TOLERANCE_SECONDS
        now = earliest if is_wrong else was
        self._offset += now - was
        if is_wrong or is_first:
            for watcher in self.watchers:
                watcher(was, now)
