"""Helper processes, for work that would hold the interpreter lock against every table."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from bot.tools import child
from bot.tools.child import BUFFER_BYTES, LENGTH, WorkerError

T = TypeVar("T")

LONGEST_CALL_SECONDS = 20
AHEAD = 8  # calls that can wait; enough to last through a long turn of the event loop


class _Call(NamedTuple):
    request: bytes
    answer: asyncio.Future[bytes | None]  # None if the process stopped on it
    can_wait: bool
    seconds: float


class Worker:
    """One process, which starts on first use. Calls are sent ahead, so that it never waits."""

    def __init__(
        self,
        job: str = "helper",
        *,
        ahead: int = AHEAD,
        niceness: int = 0,
        idle_seconds: float | None = None,
    ) -> None:
        """With `idle_seconds`, the process ends once it has had nothing to do for that long."""
        self._command = child.command(job, niceness)
        self._ahead = ahead
        self._idle_seconds = idle_seconds
        self._idle_timer: asyncio.TimerHandle | None = None
        self._calls = deque[_Call]()  # in the order of their answers
        self._held = deque[_Call]()  # not sent yet, so that those in a hurry can pass them
        self._process: asyncio.subprocess.Process | None = None
        self._answering: asyncio.Task[None] | None = None  # only while there are calls

    @property
    def backlog(self) -> int:
        """How many calls have no answer yet."""
        return len(self._calls) + len(self._held)

    @property
    def is_running(self) -> bool:
        return self._process is not None

    async def call(
        self,
        function: Callable[..., T],
        /,
        *args: Any,
        can_wait: bool = False,
        seconds: float = LONGEST_CALL_SECONDS,
    ) -> T:
        """Run a module-level function in the process, which is killed if it takes longer."""
        call = _Call(child.framed((function, args)), asyncio.Future(), can_wait, seconds)
        if can_wait and sum(sent.can_wait for sent in self._calls) >= self._ahead:
            self._held.append(call)
        else:
            self._send(call)
        if self._answering is None or self._answering.done():
            self._stop_idle_timer()
            self._answering = asyncio.create_task(self._answer_all())
        if (answer := await call.answer) is None:
            raise WorkerError("the helper process stopped")
        result: T = child.result_of(answer)
        return result

    async def stop(self) -> None:
        """The calls that are waiting fail. A later one starts another process."""
        while self._answering and not self._answering.done():
            self._answering.cancel()
            await asyncio.wait([self._answering])
        self._stop_idle_timer()
        while self._calls:
            self._answer(None)
        await self._kill()

    def _send(self, call: _Call) -> None:
        self._calls.append(call)
        if self._process and (pipe := self._process.stdin) and not pipe.is_closing():
            pipe.write(call.request)

    async def _answer_all(self, *, was_idle: bool = False) -> None:
        """The call that a process stopped on fails. Those behind it go to the next process."""
        if was_idle or (self._process and self._process.returncode is not None):
            await self._kill()  # it had no call, so none is to blame
        while self._calls:
            try:
                answers = (self._process or await self._start()).stdout
                assert answers
                async with asyncio.timeout(self._calls[0].seconds):
                    [size] = LENGTH.unpack(await answers.readexactly(LENGTH.size))
                    self._answer(await answers.readexactly(size))
            except (OSError, EOFError, TimeoutError):
                await self._kill()
                self._answer(None)
        if self._process and self._idle_seconds is not None:
            loop = asyncio.get_running_loop()
            self._idle_timer = loop.call_later(self._idle_seconds, self._end_idle_process)

    def _end_idle_process(self) -> None:
        self._answering = asyncio.create_task(self._answer_all(was_idle=True))

    def _stop_idle_timer(self) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()

    def _answer(self, answer: bytes | None) -> None:
        call = self._calls.popleft()
        if not call.answer.done():
            call.answer.set_result(answer)
        if call.can_wait and self._held:
            self._send(self._held.popleft())

    async def _start(self) -> asyncio.subprocess.Process:
        self._process = await asyncio.create_subprocess_exec(
            *self._command, limit=BUFFER_BYTES, **child.pipes()
        )
        assert self._process.stdin
        self._process.stdin.writelines([call.request for call in self._calls])
        return self._process

    async def _kill(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


class WorkerPool:
    """A worker for each job, so that a film or a backup never holds up a move or a picture."""

    def __init__(self) -> None:
        self._workers: dict[str, Worker] = {}

    def __getitem__(self, job: str) -> Worker:
        return self._workers.setdefault(job, Worker(job))

    async def close(self) -> None:
        for worker in self._workers.values():
            await worker.stop()
