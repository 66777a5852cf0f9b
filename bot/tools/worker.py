"""A helper process for work that would hold the interpreter lock.

A `ProcessPoolExecutor` would run the host program's main module again in its child, and leave
that child behind after `kill -9`. This child imports only what it is sent, and ends with its pipe.
"""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")

LONGEST_CALL_SECONDS = 20


class WorkerError(Exception):
    """The function raised, or the process died or hung. The next call starts another."""


class Worker:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="worker")
        self._one_at_a_time = asyncio.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    async def call(self, function: Callable[..., T], /, *args: Any) -> T:
        """Run a module-level function in the process, which starts on first use."""
        loop = asyncio.get_running_loop()
        async with self._one_at_a_time:
            watchdog = loop.call_later(LONGEST_CALL_SECONDS, self._kill)
            try:
                result: T = await loop.run_in_executor(self._thread, self._call, function, args)
            finally:
                watchdog.cancel()
        return result

    def close(self) -> None:
        self._kill()
        self._thread.shutdown(cancel_futures=True)
        self._reap()

    def _call(self, function: Callable[..., Any], args: tuple[Any, ...]) -> Any:
        if self._process is None or self._process.poll() is not None:
            self._reap()
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            )
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(pickle.dumps((function, args)))
            self._process.stdin.flush()
            result, failure = pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self._reap()
            raise WorkerError("the helper process stopped") from error
        if failure:
            raise WorkerError(failure)
        return result

    def _kill(self) -> None:
        if process := self._process:
            process.kill()

    def _reap(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _serve() -> None:
    # Ctrl-C reaches the whole process group, and stopping is the parent's business.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Whatever a function prints must stay out of the pipe.
    pipe, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError):
        while True:
            function, args = pickle.load(sys.stdin.buffer)
            answer: tuple[object, str | None]
            try:
                answer = (function(*args), None)
            except Exception:
                answer = (None, traceback.format_exc())
            pipe.write(pickle.dumps(answer))
            pipe.flush()


if __name__ == "__main__":
    _serve()
