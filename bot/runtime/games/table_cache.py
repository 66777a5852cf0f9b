"""Something kept in memory for each table in use, and for the latest that have stopped."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")

IN_USE_FOR_EACH_STOPPED = 4


class TableCache(Generic[T]):
    """A result is often followed by a Rematch, which must not have to replay the whole game.

    The more tables there are, the more of them end between a result and its Rematch.
    A move comes here several times, and a `TTLCache` would read the clock for each.
    """

    def __init__(self, seconds: float, clock: Callable[[], float], fewest_stopped: int) -> None:
        self._seconds = seconds
        self._clock = clock
        self._fewest_stopped = fewest_stopped
        # Both with the longest unused first.
        self._in_use = OrderedDict[str, tuple[T, float]]()
        self._stopped = OrderedDict[str, T]()

    def in_use(self, table_id: str) -> T | None:
        kept = self._in_use.get(table_id)
        return kept[0] if kept else None

    def get(self, table_id: str) -> T | None:
        return self.in_use(table_id) or self._stopped.get(table_id)

    def keep(self, table_id: str, value: T, *, is_in_use: bool) -> None:
        now = self._clock()
        self.drop(table_id)
        while self._in_use and now - next(iter(self._in_use.values()))[1] >= self._seconds:
            self._in_use.popitem(last=False)
        if is_in_use:
            self._in_use[table_id] = value, now
            return
        self._stopped[table_id] = value
        most = max(self._fewest_stopped, len(self._in_use) // IN_USE_FOR_EACH_STOPPED)
        while len(self._stopped) > most:
            self._stopped.popitem(last=False)

    def drop(self, table_id: str) -> None:
        self._in_use.pop(table_id, None)
        self._stopped.pop(table_id, None)
