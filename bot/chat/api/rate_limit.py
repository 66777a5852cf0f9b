"""This process's share of the one global rate limit that all of a bot's processes draw on."""

import asyncio
import logging
import math
import time
from collections import defaultdict, deque
from functools import partial
from typing import Any

import aiohttp
from aiohttp.connector import Connection

from bot.chat.api.clock import DiscordClock
from bot.chat.api.internals import answer_before_sleeping
from bot.chat.api.outage import Blocked, Outage
from bot.chat.api.proxy import ProxyConnector
from bot.chat.api.responses import CheckedResponse, note_silence
from bot.chat.api.timeouts import allow_for
from bot.settings import Settings

# Discord allows 50. The rest is room for requests that bunch up on the way there.
REQUESTS_A_SECOND = 45
PATIENCE_SECONDS = 5  # the longest block that a request sits out
SOCKET_PATIENCE = 50  # discord.py gives each try at the gateway a minute


class RateLimit:
    """Allows a burst, yet unlike a token bucket never more than the rate in any one second."""

    def __init__(self, rate: float) -> None:
        self._burst = max(1, int(rate))
        self._window = max(1, 1 / rate)
        self._booked: deque[float] = deque(maxlen=self._burst)
        self.paused_until = -math.inf

    def pause(self, seconds: float) -> None:
        """Discord says that the limit has been passed all the same."""
        self.paused_until = max(self.paused_until, time.monotonic() + seconds)

    def book(self, now: float) -> float:
        """Take the next free moment for a request, and return how long it is until then."""
        full = len(self._booked) == self._burst
        moment = max(now, self.paused_until, self._booked[0] + self._window if full else now)
        self._booked.append(moment)
        return moment - now


def share(settings: Settings) -> float:
    """The requests a second that this process may make."""
    if settings.shard_count is None or settings.shard_ids is None:
        return REQUESTS_A_SECOND
    return REQUESTS_A_SECOND * len(settings.shard_ids) / settings.shard_count


class LimitedConnector(ProxyConnector):
    """Every request waits its turn here. A trace would make each cost a fifth more."""

    def __init__(
        self,
        settings: Settings | None = None,
        outage: Outage | None = None,
        clock: DiscordClock | None = None,
    ) -> None:
        """Without an `outage` nothing is logged, for a command that reports its own errors."""
        super().__init__(limit=0)
        answer_before_sleeping()
        logging.getLogger("discord.shard").addFilter(_is_news)
        self._rate_limit = RateLimit(share(settings) if settings else REQUESTS_A_SECOND)
        self._outage = outage or Outage(is_quiet=True)
        self._clock = clock or DiscordClock()
        # By host, since the gateway and each voice server can be blocked alone.
        self._of_sockets = defaultdict[str | None, Outage](partial(Outage, is_quiet=not outage))

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        if "Upgrade" in req.headers:
            outage = self._of_sockets[req.url.host]
            await asyncio.sleep(min(outage.seconds_left, SOCKET_PATIENCE))
        elif req.url.raw_path.startswith("/api/"):
            outage = self._outage
        else:  # a file, which is not JSON
            return await super().connect(req, *args, **kwargs)
        await _stay_away(outage)
        # Requests made with an interaction's token carry no header, and are outside the limit.
        if "Authorization" in req.headers:
            await self._take_turn()
        checked: Any = partial(CheckedResponse, outage, self._rate_limit.pause, self._clock)
        req.response_class = checked
        try:
            return await super().connect(req, *args, **kwargs)
        except BaseException as error:
            note_silence(outage, error)
            raise

    async def _take_turn(self) -> None:
        while delay := self._rate_limit.book(time.monotonic()):
            await _wait(delay)
            await _stay_away(self._outage)
            if time.monotonic() >= self._rate_limit.paused_until:
                return


async def _stay_away(outage: Outage) -> None:
    """Sit out a short block. During a long one, a request fails without being sent."""
    while seconds := outage.seconds_left:
        if seconds > PATIENCE_SECONDS:
            raise Blocked(outage)
        await _wait(seconds)


async def _wait(seconds: float) -> None:
    allow_for(seconds)
    await asyncio.sleep(seconds)


def _is_news(record: logging.LogRecord) -> bool:
    """discord.py would add a traceback to our one line, at each try to connect."""
    return not (record.exc_info and isinstance(record.exc_info[1], Blocked))
