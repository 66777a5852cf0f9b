"""This process's share of the one global rate limit that all of a bot's processes draw on."""

import asyncio
import time
from collections import deque
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import aiohttp
import discord
from aiohttp.connector import Connection
from cachetools import TTLCache, cached

from bot.chat.thrift import WholeUploads
from bot.chat.timeouts import allow_for
from bot.settings import Settings
from bot.tools import metrics

# Discord allows 50. The rest is room for requests that bunch up on the way there.
REQUESTS_A_SECOND = 45
SWEEP_SECONDS = 60


class RateLimit:
    """Allows a burst, yet unlike a token bucket never more than the rate in any one second."""

    def __init__(self, rate: float) -> None:
        self._burst = max(1, int(rate))
        self._window = max(1, 1 / rate)
        self._booked: deque[float] = deque(maxlen=self._burst)

    def book(self, now: float) -> float:
        """Take the next free moment for a request, and return how long it is until then."""
        full = len(self._booked) == self._burst
        moment = max(now, self._booked[0] + self._window) if full else now
        self._booked.append(moment)
        return moment - now


def share(settings: Settings) -> float:
    """The requests a second that this process may make."""
    if settings.shard_count is None or settings.shard_ids is None:
        return REQUESTS_A_SECOND
    return REQUESTS_A_SECOND * len(settings.shard_ids) / settings.shard_count


class LimitedConnector(WholeUploads):
    """Holds requests to the limit, and counts 429s. A trace would make each cost a fifth more."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(limit=0)
        self._rate_limit = RateLimit(share(settings))

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        # Requests made with an interaction's token carry no header, and are outside the limit.
        if "Authorization" in req.headers and (delay := self._rate_limit.book(time.monotonic())):
            allow_for(delay)
            await asyncio.sleep(delay)
        req.response_class = _Counted
        return await super().connect(req, *args, **kwargs)


class _Counted(aiohttp.ClientResponse):
    async def start(self, connection: Connection) -> aiohttp.ClientResponse:
        await super().start(connection)
        if self.status == HTTPStatus.TOO_MANY_REQUESTS:
            metrics.RATE_LIMITED.inc()
            with suppress(ValueError):
                allow_for(float(self.headers.get("Retry-After", 0)))
        return self


def sweep_seldom(client: discord.Client) -> None:
    """discord.py looks through every channel's limit, for idle ones, each time that it adds one.

    It has no setting for this. With thousands of channels each look takes milliseconds.
    """
    once = cached(TTLCache[object, None](1, SWEEP_SECONDS))
    http = client.http
    http._try_clear_expired_ratelimits = once(http._try_clear_expired_ratelimits)  # type: ignore[method-assign]
