"""Something kept in memory for each table in use, and for the latest that have stopped."""

import math
from collections.abc import Callable
from typing import Generic, TypeVar

from cachetools import FIFOCache, TTLCache

T = TypeVar("T")

IN_USE_FOR_EACH_STOPPED = 4


class TableCache(Generic[T]):
    """A result is often followed by a Rematch, which must not have to replay the whole game.

    The more tables there are, the more of them end between a result and its Rematch.
    """

    def __init__(self, seconds: float, clock: Callable[[], float], fewest_stopped: int) -> None:
        self._fewest_stopped = fewest_stopped
        self._in_use = TTLCache[str, T](math.inf, seconds, clock)
        self._stopped = FIFOCache[str, T](math.inf)

    def in_use(self, table_id: str) -> T | None:
        return self._in_use.get(table_id)

    def get(self, table_id: str) -> T | None:
        return self.in_use(table_id) or self._stopped.get(table_id)

    def keep(self, table_id: str, value: T, *, is_in_use: bool) -> None:
        self._stopped.pop(table_id, None)
        if is_in_use:
            self._in_use[table_id] = value
            return
        self._in_use.pop(table_id, None)
        self._stopped[table_id] = value
        most = max(self._fewest_stopped, len(self._in_use) // IN_USE_FOR_EACH_STOPPED)
        while len(self._stopped) > most:
            self._stopped.popitem()

    def drop(self, table_id: str) -> None:
        self._in_use.pop(table_id, None)
        self._stopped.pop(table_id, None)
