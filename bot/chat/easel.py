"""Draws pictures off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot import metrics
from bot.layout import Picture
from bot.tools.gate import Gate

PLACES = 2


class Easel:
    def __init__(self) -> None:
        self.gate = Gate(PLACES)  # frames queue here, so that the most urgent is drawn first
        self._threads = ThreadPoolExecutor(PLACES, thread_name_prefix="easel")

    async def draw(self, picture: Picture) -> bytes:
        return await asyncio.get_running_loop().run_in_executor(self._threads, _draw, picture)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)


def _draw(picture: Picture) -> bytes:
    with metrics.DRAWING.time():
        return picture.draw(*picture.args)
