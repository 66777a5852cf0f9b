"""Draws pictures off the event loop."""

import asyncio
from collections import deque
from concurrent.futures import ThreadPoolExecutor

from bot.layout import Picture
from bot.tools import metrics
from bot.tools.priority import PrioritySemaphore

# One being drawn, and one ready to follow it. A second thread would cost more than it gave, as
# the two would pass the interpreter lock back and forth at every sprite.
PLACES = 2
MOST_KEPT = 8


class Renderer:
    def __init__(self) -> None:
        self.queue = PrioritySemaphore(PLACES)  # so that the most urgent frame is drawn first
        self._threads = ThreadPoolExecutor(1, thread_name_prefix="renderer")
        self._latest = deque[tuple[Picture, bytes]](maxlen=MOST_KEPT)

    async def draw(self, picture: Picture) -> bytes:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, self._draw_once, picture)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    def _draw_once(self, picture: Picture) -> bytes:
        """A hand in the channel and the same hand by DM ask for one picture, moments apart."""
        for earlier, image in self._latest:
            if earlier.alt == picture.alt and earlier == picture:
                return image
        image = _draw(picture)
        self._latest.append((picture, image))
        return image


def _draw(picture: Picture) -> bytes:
    with metrics.DRAWING.time():
        return picture.draw(*picture.args)
