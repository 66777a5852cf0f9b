"""A semaphore that lets the most urgent waiter through first."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Protocol


class Waiter(Protocol):
    @property
    def urgency(self) -> int:
        """Lower goes first. It is read when a place falls free, so it can change meanwhile."""


class PrioritySemaphore:
    def __init__(self, places: int, *, kept: int = 0, kept_for: int = 0) -> None:
        """The last `kept` places go only to waiters at least as urgent as `kept_for`."""
        self._free = places
        self._kept = kept
        self._kept_for = kept_for
        self._queue: dict[asyncio.Future[None], Waiter] = {}

    @property
    def backlog(self) -> int:
        return len(self._queue)

    @asynccontextmanager
    async def place(self, waiter: Waiter) -> AsyncIterator[None]:
        if self._admits(waiter):
            self._free -= 1
        else:
            await self._wait(waiter)
        try:
            yield
        finally:
            self._pass_on()

    async def _wait(self, waiter: Waiter) -> None:
        place = asyncio.get_running_loop().create_future()
        self._queue[place] = waiter
        try:
            await place
        except asyncio.CancelledError:
            if not place.cancelled():
                self._pass_on()
            raise

    def _admits(self, waiter: Waiter) -> bool:
        return self._free > (0 if waiter.urgency <= self._kept_for else self._kept)

    def _pass_on(self) -> None:
        self._free += 1
        while self._free and self._queue:
            place, waiter = min(self._queue.items(), key=lambda entry: entry[1].urgency)
            if not self._admits(waiter):
                return
            del self._queue[place]
            if not place.cancelled():
                self._free -= 1
                place.set_result(None)
