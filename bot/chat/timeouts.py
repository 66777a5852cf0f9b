"""A time limit on a call to Discord that catches a hang, but waits out a 429.

Cancelled while it sleeps on a global 429, discord.py would hold back every request for good.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar

REQUEST_SECONDS = 12

_deadline: ContextVar[asyncio.Timeout | None] = ContextVar("deadline", default=None)


@asynccontextmanager
async def request_timeout() -> AsyncIterator[None]:
    async with asyncio.timeout(REQUEST_SECONDS) as deadline:
        mark = _deadline.set(deadline)
        try:
            yield
        finally:
            _deadline.reset(mark)


def allow_for(seconds: float) -> None:
    """The call in progress was told to wait this long, and gets a whole time limit after that."""
    if (deadline := _deadline.get()) and not deadline.expired():
        deadline.reschedule(asyncio.get_running_loop().time() + seconds + REQUEST_SECONDS)
