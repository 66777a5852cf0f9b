"""discord.py's limits for each route and each token, less their sleep on an answer.

It sleeps out an emptied bucket before it hands back the answer that emptied it. A time limit that
ends there loses a success, and can leave the bucket shut. Here the next request waits instead.
This leans on its internals, and the tests of time limits fail if an upgrade undoes it.
"""

import asyncio
from typing import Self

from discord import http
from discord.webhook import async_ as webhooks

from bot.chat.api.timeouts import allow_for


class _RouteBucket(http.Ratelimit):
    _refill: asyncio.TimerHandle | None = None

    async def __aenter__(self) -> Self:
        await self.acquire()
        allow_for(0)  # or one that has queued for long could be given up on its way to Discord
        return self

    async def __aexit__(self, *_: object) -> None:
        self.outgoing -= 1
        if self._refill:
            return
        if (free := self.remaining - self.outgoing) > 0:
            self._wake(free)
        else:
            self._refill = self._loop.call_at(self.expires or 0, self._fill)

    def _fill(self) -> None:
        self._refill = None
        if self.expires and self.expires > self._loop.time():  # a later answer has moved it
            self._refill = self._loop.call_at(self.expires, self._fill)
        else:
            self.reset()  # type: ignore[no-untyped-call]
            self._wake(self.remaining)


class _TokenBucket(webhooks.AsyncDeferredLock):
    async def __aenter__(self) -> Self:
        has_to_queue = self.lock.locked()
        await self.lock.acquire()
        if has_to_queue:
            allow_for(0)
        return self

    async def __aexit__(self, *_: object) -> None:
        if self.delta:
            asyncio.get_running_loop().call_later(self.delta, self.lock.release)
        else:
            self.lock.release()


def answer_before_sleeping() -> None:
    """For every client in the process, since discord.py has no setting for either class."""
    http.Ratelimit = _RouteBucket  # type: ignore[misc]
    webhooks.AsyncDeferredLock = _TokenBucket  # type: ignore[misc]
