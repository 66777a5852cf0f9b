"""Draws pictures off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot.layout import Picture
from bot.tools import metrics
from bot.tools.priority import PrioritySemaphore

THREADS = 2


class Renderer:
    def __init__(self) -> None:
        self.queue = PrioritySemaphore(THREADS)  # so that the most urgent frame is drawn first
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix="renderer")

    async def draw(self, picture: Picture) -> bytes:
        return await asyncio.get_running_loop().run_in_executor(self._threads, _draw, picture)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)


def _draw(picture: Picture) -> bytes:
    with metrics.DRAWING.time():
        return picture.draw(*picture.args)
