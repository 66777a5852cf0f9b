"""A helper process for long work that would hold the interpreter lock, one call at a time."""

import asyncio
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from bot.tools import child
from bot.tools.child import LONGEST_CALL_SECONDS, WorkerError

T = TypeVar("T")


class Worker:
    def __init__(self, longest_call: float = LONGEST_CALL_SECONDS) -> None:
        self._longest_call = longest_call
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="worker")
        self._one_at_a_time = asyncio.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    async def call(self, function: Callable[..., T], /, *args: Any) -> T:
        """Run a module-level function in the process, which starts on first use."""
        loop = asyncio.get_running_loop()
        async with self._one_at_a_time:
            watchdog = loop.call_later(self._longest_call, self._kill)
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
            self._process = subprocess.Popen(child.COMMAND, **child.pipes())
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(child.framed((function, args)))
            self._process.stdin.flush()
            answer = child.read_frame(self._process.stdout)
        except (OSError, EOFError) as error:
            self._reap()
            raise WorkerError("the helper process stopped") from error
        return child.result_of(answer)

    def _kill(self) -> None:
        if process := self._process:
            process.kill()

    def _reap(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()
