"""A semaphore that lets the most urgent waiter through first, and among equals the oldest."""

import asyncio
from collections import OrderedDict, defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from itertools import count
from typing import NamedTuple, Protocol

# So that nobody starves. Urgency that grew with time would put a long queue before every click.
OLDEST_EVERY = 32  # places, one goes to whoever has waited longest


class Waiter(Protocol):
    on_hurried: Callable[[], None] | None
    """Set while it waits, for it to call when it has become more urgent."""

    @property
    def urgency(self) -> int:
        """Lower goes first."""


class FirstComeWaiter:
    """One of a queue in which nobody is more urgent, so that the oldest goes first."""

    urgency = 0
    on_hurried: Callable[[], None] | None = None


class _Waiting(NamedTuple):
    place: asyncio.Future[None]
    ticket: int  # in order of arrival


class PrioritySemaphore:
    def __init__(self, places: int, *, kept: int = 0, kept_for: int = 0) -> None:
        """The last `kept` places go only to waiters at least as urgent as `kept_for`."""
        self._free = places
        self._kept = kept
        self._kept_for = kept_for
        self._lines = defaultdict[int, OrderedDict[_Waiting, None]](OrderedDict)  # by urgency
        self._line_of: dict[_Waiting, int] = {}
        self._tickets = count()
        self._served = count(1)

    @property
    def backlog(self) -> int:
        return len(self._line_of)

    @asynccontextmanager
    async def place(self, waiter: Waiter) -> AsyncIterator[None]:
        if self._admits(waiter.urgency):
            self._free -= 1
        else:
            await self._wait(waiter)
        try:
            yield
        finally:
            self._give_back()

    async def _wait(self, waiter: Waiter) -> None:
        waiting = _Waiting(asyncio.Future(), next(self._tickets))
        self._join(waiting, waiter.urgency)
        waiter.on_hurried = partial(self._hurry, waiting, waiter)
        try:
            await waiting.place
        except asyncio.CancelledError:
            if not waiting.place.cancelled():
                self._give_back()
            raise
        finally:
            waiter.on_hurried = None

    def _hurry(self, waiting: _Waiting, waiter: Waiter) -> None:
        if waiting in self._line_of and waiter.urgency < self._line_of[waiting]:
            self._leave(waiting)
            self._join(waiting, waiter.urgency)
            self._let_in()

    def _join(self, waiting: _Waiting, urgency: int) -> None:
        self._lines[urgency][waiting] = None
        self._line_of[waiting] = urgency

    def _leave(self, waiting: _Waiting) -> None:
        del self._lines[self._line_of.pop(waiting)][waiting]

    def _admits(self, urgency: int) -> bool:
        return self._free > (0 if urgency <= self._kept_for else self._kept)

    def _give_back(self) -> None:
        self._free += 1
        self._let_in()

    def _let_in(self) -> None:
        while heads := [
            next(iter(line))
            for urgency, line in self._lines.items()
            if line and self._admits(urgency)
        ]:
            first = self._next_of(heads)
            self._leave(first)
            if not first.place.cancelled():
                self._free -= 1
                first.place.set_result(None)

    def _next_of(self, heads: list[_Waiting]) -> _Waiting:
        if next(self._served) % OLDEST_EVERY:
            return min(heads, key=self._line_of.__getitem__)
        return min(heads, key=lambda waiting: waiting.ticket)
