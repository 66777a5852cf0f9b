"""A time limit on a call to Discord that catches a hang, but waits out a 429."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from itertools import islice
from typing import TypeVar

from bot.chat.api.faults import REQUEST_ERRORS, Fault, fault_of
from bot.chat.api.outage import Blocked
from bot.tools.tasks import backoff

T = TypeVar("T")

REQUEST_SECONDS = 12
RETRIES = 2

_deadline: ContextVar[asyncio.Timeout | None] = ContextVar("deadline", default=None)


@asynccontextmanager
async def request_timeout() -> AsyncIterator[None]:
    async with asyncio.timeout(REQUEST_SECONDS) as deadline:
        mark = _deadline.set(deadline)
        try:
            yield
        finally:
            _deadline.reset(mark)


async def patiently(call: Callable[[], Awaitable[T]]) -> T:
    """Make a call that does no harm if made twice: in a time limit, and again if it may pass."""
    for delay in islice(backoff(), RETRIES):
        try:
            async with request_timeout():
                return await call()
        except REQUEST_ERRORS as error:
            if fault_of(error) is not Fault.PASSING:
                raise
        await asyncio.sleep(delay)
    async with request_timeout():
        return await call()


async def once_unblocked(call: Callable[[], Awaitable[T]], *, retries: int | None = None) -> T:
    """Make a call that nobody is waiting for, however long Cloudflare stands in the way."""
    for delay in islice(backoff(), retries):
        try:
            return await call()
        except Blocked as blocked:
            await asyncio.sleep(delay)
            await blocked.outage.wait()
    return await call()


@asynccontextmanager
async def in_turn(lock: asyncio.Lock) -> AsyncIterator[None]:
    """The time limit of the call in progress starts afresh once it holds the lock."""
    _reschedule(None)
    async with lock:
        allow_for(0)
        yield


def allow_for(seconds: float) -> None:
    """The call in progress was told to wait this long, and gets a whole time limit after that."""
    _reschedule(asyncio.get_running_loop().time() + seconds + REQUEST_SECONDS)


def has_run_out() -> bool:
    """Whether the call in progress is being cancelled by its time limit."""
    return (deadline := _deadline.get()) is not None and deadline.expired()


def _reschedule(when: float | None) -> None:
    if deadline := _deadline.get():
        with suppress(RuntimeError):  # it is over, and this task was only started within it
            deadline.reschedule(when)
