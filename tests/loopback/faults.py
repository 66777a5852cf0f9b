"""Things that a test can make go wrong with the next requests."""

import asyncio
from dataclasses import dataclass, field

from aiohttp import web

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


@dataclass
class Block:
    """Cloudflare answers in Discord's place until this is lifted, and Discord hears nothing."""

    status: int = 403
    path: str = "/api/"  # any part of the path
    headers: dict[str, str] = field(default_factory=dict)
    body: str = f"<!DOCTYPE html>\n<html>{'<p>Sorry, you have been blocked.</p>' * 100}</html>"
    content_type: str = "text/html"
    times: int = -1  # for which it lasts, if it is not lifted first
    met: int = 0  # by how many requests

    def lift(self) -> None:
        self.times = self.met

    def answer(self, path: str) -> web.Response | None:
        if self.met == self.times or self.path not in path:
            return None
        self.met += 1
        headers = {"Content-Type": self.content_type, "Server": "cloudflare"} | self.headers
        return web.Response(status=self.status, body=self.body.encode(), headers=headers)
