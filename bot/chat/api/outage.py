"""A spell in which Discord cannot be reached: why, until when to stay away, and when it is over."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import aiohttp

from bot.tools.tasks import Tasks, backoff

log = logging.getLogger(__name__)

PROBE_SECONDS = 10
LONGEST_PROBE_WAIT = 5
QUIET_SECONDS = 60  # between two lines in the log, when trouble comes and goes


class Outage:
    """A request that fails begins one, and Discord's next answer ends it."""

    def __init__(self, *, is_quiet: bool = False) -> None:
        self._is_quiet = is_quiet
        self.reason: str | None = None  # while there is one
        self._stay_away_until = self._lasts_until = -math.inf
        self._logged_at = -math.inf
        self._is_logged = False
        self._probe: Callable[[], Awaitable[object]] | None = None
        self._on_change: Callable[[], None] = lambda: None
        self._probing: asyncio.Task[None] | None = None
        self._tasks = Tasks()

    @property
    def seconds_left(self) -> float:
        """Of the wait that was asked for."""
        return max(0, self._stay_away_until - time.monotonic())

    def watch(self, probe: Callable[[], Awaitable[object]], on_change: Callable[[], None]) -> None:
        """`probe` makes a harmless request, so that the end is noticed when nobody is playing."""
        self._probe, self._on_change = probe, on_change
        if self.reason:
            self._begin()

    def note_failure(self, reason: str, retry_after: float = 0, *, lasting: float = 0) -> None:
        """No request is made for `retry_after` seconds. No answer ends it while it is `lasting`."""
        now = time.monotonic()
        self._log(reason, retry_after, now)
        self._stay_away_until = max(self._stay_away_until, now + retry_after)
        self._lasts_until = max(self._lasts_until, self._stay_away_until, now + lasting)
        is_new, self.reason = self.reason is None, reason
        if is_new:
            self._begin()

    def note_answer(self) -> None:
        if self.reason is None or time.monotonic() < self._lasts_until:
            return
        if self._is_logged:
            log.info("Discord answers again.")
        self.reason, self._is_logged = None, False
        self._on_change()

    async def wait(self) -> None:
        """Until another try is worth making."""
        if self._probing:
            await asyncio.wait([self._probing])
        else:
            await asyncio.sleep(self.seconds_left)

    async def close(self) -> None:
        self._probe, self._on_change = None, lambda: None
        await self._tasks.stop()
        self._tasks = Tasks()

    def _log(self, reason: str, retry_after: float, now: float) -> None:
        is_told = self._is_logged or now - self._logged_at < QUIET_SECONDS
        is_much_longer = retry_after > self.seconds_left + QUIET_SECONDS
        if not self._is_quiet and (is_much_longer or not is_told):
            wait = f" Waiting {retry_after:.0f} s, as asked." if retry_after else ""
            log.warning("Discord cannot be reached: %s.%s", reason, wait)
            self._logged_at, self._is_logged = now, True

    def _begin(self) -> None:
        self._on_change()
        if self._probe and not self._probing:
            self._probing = self._tasks.start(self._keep_probing(self._probe))

    async def _keep_probing(self, probe: Callable[[], Awaitable[object]]) -> None:
        try:
            for delay in backoff():
                await asyncio.sleep(
                    max(self._lasts_until - time.monotonic(), min(delay, LONGEST_PROBE_WAIT))
                )
                if self.reason:
                    with suppress(Exception):  # the connector has noted what came of it
                        await asyncio.wait_for(probe(), PROBE_SECONDS)
                if self.reason is None:
                    return
        finally:
            self._probing = None


class Blocked(aiohttp.ClientError):
    """Something else answered in Discord's place, so the status says nothing about the request."""

    def __init__(self, outage: Outage, *, may_have_arrived: bool = False) -> None:
        super().__init__(outage.reason)
        self.outage = outage
        self.may_have_arrived = may_have_arrived
