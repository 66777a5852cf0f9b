"""Things that a test can make go wrong with the next requests."""

import asyncio
from dataclasses import dataclass

from tests.loopback.limits import RateLimited
from tests.loopback.world import Refusal


@dataclass
class Fault:
    status: int | None  # None: no answer ever comes
    method: str = "PATCH"
    path: str = ""  # any part of the path
    times: int = 1
    carried_out: bool = False  # whether Discord does what was asked before it fails
    retry_after: float = 0.3
    is_global: bool = False

    @property
    def spent(self) -> bool:
        return self.times == 0

    def claims(self, method: str, path: str) -> bool:
        if self.spent or method != self.method or self.path not in path:
            return False
        self.times -= 1
        return True

    async def strike(self) -> None:
        if self.status is None:
            await asyncio.Event().wait()
        if self.status == 429:
            raise RateLimited(self.retry_after, {}, is_global=self.is_global)
        raise Refusal(self.status, 0, "An injected fault")
