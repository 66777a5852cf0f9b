"""A helper process for many short calls. They are sent ahead, so that it never waits for one."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from bot.tools import child
from bot.tools.child import BUFFER_BYTES, LENGTH, LONGEST_CALL_SECONDS, WorkerError

T = TypeVar("T")

AHEAD = 8  # calls that can wait; enough to last through a long turn of the event loop


class _Call(NamedTuple):
    request: bytes
    answer: asyncio.Future[bytes | None]  # None if the process stopped on it
    can_wait: bool


class Conveyor:
    def __init__(self) -> None:
        self._calls = deque[_Call]()  # in the order of their answers
        self._held = deque[_Call]()  # not sent yet, so that those in a hurry can pass them
        self._has_calls = asyncio.Event()
        self._pipe: asyncio.StreamWriter | None = None
        self._running: asyncio.Task[None] | None = None

    async def call(self, function: Callable[..., T], /, *args: Any, can_wait: bool = False) -> T:
        """Run a module-level function in the process, which starts on first use."""
        call = _Call(child.framed((function, args)), asyncio.Future(), can_wait)
        if can_wait and sum(sent.can_wait for sent in self._calls) >= AHEAD:
            self._held.append(call)
        else:
            self._send(call)
        self._running = self._running or asyncio.create_task(self._keep_running())
        if (answer := await call.answer) is None:
            raise WorkerError("the helper process stopped")
        result: T = child.result_of(answer)
        return result

    async def close(self) -> None:
        if self._running:
            self._running.cancel()
            await asyncio.wait([self._running])
        while self._calls:
            self._answer(None)

    def _send(self, call: _Call) -> None:
        self._calls.append(call)
        self._has_calls.set()
        if self._pipe and not self._pipe.is_closing():
            self._pipe.write(call.request)

    async def _keep_running(self) -> None:
        """The call that a process stopped on fails. Those behind it go to the next process."""
        while await self._has_calls.wait():
            try:
                await self._run()
            except (OSError, EOFError, TimeoutError):
                self._answer(None)

    async def _run(self) -> None:
        process = await asyncio.create_subprocess_exec(
            *child.COMMAND, limit=BUFFER_BYTES, **child.pipes()
        )
        assert process.stdin and process.stdout
        try:
            self._pipe = process.stdin
            self._pipe.writelines(call.request for call in self._calls)
            while True:
                await self._answer_all(process.stdout)
                await self._has_calls.wait()
                if process.stdout.at_eof():  # it died while idle, so no call is to blame
                    return
        finally:
            self._pipe = None
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _answer_all(self, answers: asyncio.StreamReader) -> None:
        while self._calls:
            async with asyncio.timeout(LONGEST_CALL_SECONDS):
                [size] = LENGTH.unpack(await answers.readexactly(LENGTH.size))
                self._answer(await answers.readexactly(size))

    def _answer(self, answer: bytes | None) -> None:
        call = self._calls.popleft()
        if not call.answer.done():
            call.answer.set_result(answer)
        if call.can_wait and self._held:
            self._send(self._held.popleft())
        if not self._calls:
            self._has_calls.clear()
