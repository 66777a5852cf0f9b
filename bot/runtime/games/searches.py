"""The processes in which Hard thinks, and whose search goes first."""

import asyncio
import os
import sys
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, TypeVar

from bot.tools.worker import Worker

T = TypeVar("T")

AHEAD = 4  # moves that a process has been sent, and that a hint therefore cannot pass
HINTS_AT_ONCE = 3  # so that most searches are for moves, however many people ask
IDLE_SECONDS = 120  # then any process but the first gives its memory back
BACKGROUND_NICENESS = 5  # a quarter of a core that it must share


class Purpose(Enum):
    HINT = auto()
    MOVE = auto()  # at a live table
    BACKGROUND = auto()


class Searches:
    def __init__(self, cores: int | None = None) -> None:
        self._live = [Worker("search", ahead=AHEAD)]
        if (cores or _usable_cores()) > 1:
            self._live.append(Worker("second-search", ahead=AHEAD, idle_seconds=IDLE_SECONDS))
        self._background = Worker(
            "background-search", niceness=BACKGROUND_NICENESS, idle_seconds=IDLE_SECONDS
        )
        self._hinting = asyncio.Semaphore(HINTS_AT_ONCE)

    async def call(self, function: Callable[..., T], /, *args: Any, purpose: Purpose) -> T:
        match purpose:
            case Purpose.HINT:
                async with self._hinting:
                    return await self._for_hint().call(function, *args)
            case Purpose.MOVE:
                return await self._for_move().call(function, *args, can_wait=True)
            case Purpose.BACKGROUND:
                return await self._background.call(function, *args)

    async def close(self) -> None:
        for worker in (*self._live, self._background):
            await worker.stop()

    def _for_move(self) -> Worker:
        """The second process gets only what would queue for the first, so that it can fall idle."""
        return min(self._live, key=lambda worker: max(worker.backlog, AHEAD - 1))

    def _for_hint(self) -> Worker:
        """A few searches take less time than starting a process."""
        running = (worker for worker in self._live if worker.is_running)
        return min(running, key=lambda worker: worker.backlog, default=self._live[0])


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
