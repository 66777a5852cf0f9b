"""Draws pictures off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot.layout import Picture
from bot.tools import metrics
from bot.tools.priority import PrioritySemaphore

# One being drawn, and one ready to follow it. A second thread would cost more than it gave, as
# the two would pass the interpreter lock back and forth at every sprite.
PLACES = 2


class Renderer:
    def __init__(self) -> None:
        self.queue = PrioritySemaphore(PLACES)  # so that the most urgent frame is drawn first
        self._threads = ThreadPoolExecutor(1, thread_name_prefix="renderer")

    async def draw(self, picture: Picture) -> bytes:
        return await asyncio.get_running_loop().run_in_executor(self._threads, _draw, picture)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)


def _draw(picture: Picture) -> bytes:
    with metrics.DRAWING.time():
        return picture.draw(*picture.args)
