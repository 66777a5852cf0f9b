"""Draws pictures off the event loop: in a thread, or in a helper process on another core."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from cachetools import FIFOCache

from bot.layout import Picture
from bot.runtime import drawing
from bot.tools import metrics
from bot.tools.locks import Locks
from bot.tools.priority import PrioritySemaphore
from bot.tools.worker import Worker

T = TypeVar("T")

# Each frame in a turn of the event loop slows every step of a click.
PLACES = 20
FOR_CLICKS = 8  # of those
MOST_KEPT = 32


class Renderer:
    def __init__(self, worker: Worker | None) -> None:
        self.queue = PrioritySemaphore(PLACES, kept=FOR_CLICKS)
        self._painter = worker or _Thread()
        # Both by alt text, since a whole picture is slow to hash.
        self._latest = FIFOCache[str, tuple[Picture, bytes]](MOST_KEPT)
        self._drawing = Locks[str]()

    async def draw(self, picture: Picture, *, can_wait: bool = False) -> bytes:
        """A hand in the channel and the same hand by DM ask for one picture, often at once."""
        async with self._drawing[picture.alt]:
            earlier, image = self._latest.get(picture.alt, (None, b""))
            if earlier == picture:
                return image
            image, seconds = await self._painter.call(
                drawing.timed, picture.draw, picture.args, can_wait=can_wait
            )
            metrics.DRAWING.observe(seconds)
            self._latest[picture.alt] = picture, image
            return image

    async def close(self) -> None:
        await self._painter.stop()


class _Thread:
    """A second would cost more than it gave, as they would pass the interpreter lock about."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="renderer")

    async def call(self, function: Callable[..., T], /, *args: Any, can_wait: bool) -> T:
        """In the order that they come, since a host with a crowd has the helper process."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, function, *args)

    async def stop(self) -> None:
        self._thread.shutdown(cancel_futures=True)
