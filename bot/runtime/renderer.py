"""Draws pictures off the event loop."""

import asyncio
import threading
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor

from bot.layout import Picture
from bot.tools import metrics
from bot.tools.priority import PrioritySemaphore
from render.sprites import sprite

# One being drawn, and one ready to follow it. A second thread would cost more than it gave, as
# the two would pass the interpreter lock back and forth at every sprite.
PLACES = 2
MOST_KEPT = 8
LONG_BACKLOG = 20
LEAST_SHARE = 0.25  # of the time, that the thread should get while frames are waiting
LONGEST_LOAN_SECONDS = 0.025

_STARTED = time.monotonic()  # the sprites' clock begins at 0


class Renderer:
    def __init__(self) -> None:
        self.queue = PrioritySemaphore(PLACES)  # so that the most urgent frame is drawn first
        self._threads = ThreadPoolExecutor(1, thread_name_prefix="renderer")
        self._latest = deque[tuple[Picture, bytes]](maxlen=MOST_KEPT)
        self._is_crowded_out = False

    async def draw(self, picture: Picture) -> bytes:
        loop, done = asyncio.get_running_loop(), threading.Event()
        image = loop.run_in_executor(self._threads, self._draw_timed, picture, done)
        if self._is_crowded_out and self.queue.backlog > LONG_BACKLOG:
            # A busy loop takes the interpreter lock back at every sprite. People who get no
            # picture press again, and that makes it busier still. So it stands aside briefly.
            done.wait(LONGEST_LOAN_SECONDS)
        return await image

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    def _draw_timed(self, picture: Picture, done: threading.Event) -> bytes:
        began, used = time.perf_counter(), time.thread_time()
        try:
            return self._draw_once(picture)
        finally:
            took = time.perf_counter() - began
            self._is_crowded_out = time.thread_time() - used < LEAST_SHARE * took
            done.set()

    def _draw_once(self, picture: Picture) -> bytes:
        """A hand in the channel and the same hand by DM ask for one picture, moments apart."""
        for earlier, image in self._latest:
            if earlier.alt == picture.alt and earlier == picture:
                return image
        sprite.note_time(time.monotonic() - _STARTED)
        image = _draw(picture)
        self._latest.append((picture, image))
        return image


def _draw(picture: Picture) -> bytes:
    with metrics.DRAWING.time():
        return picture.draw(*picture.args)
