"""How much room is left under a route's own rate limit, as Discord's last answer told it."""

import time
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass

# discord.py hands back no headers, so each response leaves its own for the task that asked.
last_headers: ContextVar[Mapping[str, str] | None] = ContextVar("last_headers", default=None)


@dataclass(frozen=True)
class Bucket:
    heard_at: float
    remaining: int
    seconds: float  # from then until it is full again

    def wait(self, now: float, *, keeping: int) -> float:
        """For a request that must leave room for others. What is spare is spread evenly."""
        spare = max(0, self.remaining - keeping)
        return max(0, self.heard_at + self.seconds / (spare + 1) - now)


def last_bucket() -> Bucket | None:
    """That of the request which this task has just made. None if Discord named no limit."""
    headers = last_headers.get() or {}
    try:
        remaining, seconds = headers["X-RateLimit-Remaining"], headers["X-RateLimit-Reset-After"]
        return Bucket(time.monotonic(), int(remaining), float(seconds))
    except (KeyError, ValueError):
        return None
