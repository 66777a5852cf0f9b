"""Draws pictures off the event loop, the most urgent first when there is a queue."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from enum import IntEnum
from typing import Protocol

from bot import metrics
from bot.layout import Picture

PLACES = 2


class Urgency(IntEnum):
    CLICK = 0  # someone has just pressed this message
    TURN = 1  # it tells someone that they are to move, or must be seen
    CATCH_UP = 2  # nobody is pressing this message
    AI_TURN = 3


class Waiter(Protocol):
    urgency: Urgency


class Easel:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(PLACES, thread_name_prefix="easel")
        self._free = PLACES
        self._queue: dict[asyncio.Future[None], Waiter] = {}

    @property
    def backlog(self) -> int:
        return len(self._queue)

    @asynccontextmanager
    async def turn(self, waiter: Waiter) -> AsyncIterator[None]:
        """Wait for a place. Urgency is read when one falls free, so it can rise meanwhile."""
        if self._free:
            self._free -= 1
        else:
            await self._wait(waiter)
        try:
            yield
        finally:
            self._pass_on()

    async def draw(self, picture: Picture) -> bytes:
        return await asyncio.get_running_loop().run_in_executor(self._threads, _draw, picture)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    async def _wait(self, waiter: Waiter) -> None:
        place = asyncio.get_running_loop().create_future()
        self._queue[place] = waiter
        try:
            await place
        except asyncio.CancelledError:
            if not place.cancelled():
                self._pass_on()
            raise

    def _pass_on(self) -> None:
        while self._queue:
            place = min(self._queue.items(), key=lambda entry: entry[1].urgency)[0]
            del self._queue[place]
            if not place.cancelled():
                place.set_result(None)
                return
        self._free += 1


def _draw(picture: Picture) -> bytes:
    with metrics.DRAWING.time():
        return picture.draw(*picture.args)
