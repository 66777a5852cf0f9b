"""Background tasks that are kept alive, have their errors logged, and can be stopped together."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from typing import Any

log = logging.getLogger(__name__)

LONGEST_DELAY = 30


def backoff() -> Iterator[float]:
    """Seconds to wait before each further try, without end."""
    delay = 0.25
    while True:
        yield delay
        delay = min(delay * 2, LONGEST_DELAY)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self._stopped = False

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        if self._stopped:
            task.cancel()
        return task

    async def stop(self, grace: float = 0) -> None:
        """Cancel whatever has not finished after `grace` seconds."""
        if grace and self._running:
            await asyncio.wait(self._running, timeout=grace)
        self._stopped = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)
