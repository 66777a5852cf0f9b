"""Discord's rate limits, with the headers that announce them."""

import math
import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Limit:
    name: str
    requests: int
    seconds: float


# Discord documents only the first figure. The others are what bots commonly meet.
GLOBAL = Limit("global", 50, 1)
CHANNEL = Limit("channel", 5, 5)
WEBHOOK = Limit("webhook", 5, 2)


class RateLimited(Exception):
    def __init__(self, seconds: float, headers: dict[str, str], *, is_global: bool = False):
        super().__init__("You are being rate limited.")
        self.body = {"message": str(self), "retry_after": seconds, "global": is_global}
        self.headers = headers | {
            "Retry-After": str(math.ceil(seconds)),
            "X-RateLimit-Scope": "global" if is_global else "user",
            # Without this header discord.py takes a 429 for a ban, and does not retry.
            "Via": "1.1 loopback",
        }


class Limits:
    """Each limit counts in a window that opens with its first request."""

    def __init__(self):
        self._windows: dict[tuple[str, str], tuple[float, int]] = {}
        self.left = 0  # of its route's limit, by the latest request

    def spend_global(self) -> None:
        left, seconds = self._count(GLOBAL, "")
        if left < 0:
            raise RateLimited(seconds, {"X-RateLimit-Global": "true"}, is_global=True)

    def spend(self, limit: Limit, resource: str) -> dict[str, str]:
        """Count one request, and return the headers for its answer."""
        left, seconds = self._count(limit, resource)
        self.left = left
        headers = {
            "X-RateLimit-Bucket": limit.name,
            "X-RateLimit-Limit": str(limit.requests),
            "X-RateLimit-Remaining": str(max(left, 0)),
            "X-RateLimit-Reset": f"{time.time() + seconds:.3f}",
            "X-RateLimit-Reset-After": str(seconds),
        }
        if left < 0:
            raise RateLimited(seconds, headers)
        return headers

    def _count(self, limit: Limit, resource: str) -> tuple[int, float]:
        now = time.monotonic()
        ends_at, used = self._windows.get((limit.name, resource), (now, 0))
        if ends_at <= now:
            ends_at, used = now + limit.seconds, 0
        self._windows[limit.name, resource] = ends_at, used + 1
        return limit.requests - used - 1, math.ceil((ends_at - now) * 1000) / 1000
