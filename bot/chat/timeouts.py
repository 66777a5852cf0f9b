"""A time limit on a call to Discord that catches a hang, but waits out a 429.

Cancelled while it sleeps on a global 429, discord.py would hold back every request for good.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from itertools import islice
from typing import TypeVar

from bot.chat.faults import REQUEST_ERRORS, Fault, fault_of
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


@asynccontextmanager
async def in_turn(lock: asyncio.Lock) -> AsyncIterator[None]:
    """The time limit of the call in progress starts afresh once it holds the lock."""
    if (deadline := _deadline.get()) and not deadline.expired():
        deadline.reschedule(None)
    async with lock:
        allow_for(0)
        yield


def allow_for(seconds: float) -> None:
    """The call in progress was told to wait this long, and gets a whole time limit after that."""
    if (deadline := _deadline.get()) and not deadline.expired():
        deadline.reschedule(asyncio.get_running_loop().time() + seconds + REQUEST_SECONDS)
