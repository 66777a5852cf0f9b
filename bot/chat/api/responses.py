"""Tells Discord's own answers from those of whatever stands before it, such as Cloudflare."""

import json
import math
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import Any

import aiohttp
from aiohttp.connector import Connection

from bot.chat.api.buckets import last_headers
from bot.chat.api.clock import DiscordClock
from bot.chat.api.outage import Blocked, Outage
from bot.chat.api.proxy import ProxyError
from bot.chat.api.timeouts import allow_for, has_run_out
from bot.tools import metrics

JSON = "application/json"
BLOCKED_BY_CLOUDFLARE = 40333
LONGEST_WAIT = 24 * 60 * 60
BAN_SECONDS = 5  # for a 429 that does not say
LONGEST_PAUSE = 10  # a global 429 that is longer counts as an outage

_TRUE_FROM_ANYONE = (HTTPStatus.PROXY_AUTHENTICATION_REQUIRED, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)


class CheckedResponse(aiohttp.ClientResponse):
    """discord.py gets only Discord's own answers, and never learns that a 429 was global.

    It would shut a lock for that, which stays shut for good if the request is cancelled.
    `pause` holds the bot's requests back in its place, for so many seconds.
    """

    def __init__(
        self,
        outage: Outage,
        pause: Callable[[float], None],
        clock: DiscordClock,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, **kwargs)
        self._outage, self._pause, self._clock = outage, pause, clock
        self._text_instead: str | None = None

    async def start(self, connection: Connection) -> aiohttp.ClientResponse:
        asked_at = time.monotonic()
        try:
            await super().start(connection)
        except BaseException as error:
            note_silence(self._outage, error)
            raise
        self._check(await _error_of(self))
        last_headers.set(self.headers)
        self._clock.hear_response(self, took=time.monotonic() - asked_at)
        return self

    async def text(self, *args: Any, **kwargs: Any) -> str:
        return self._text_instead or await super().text(*args, **kwargs)

    def _check(self, error: dict[str, Any] | None) -> None:
        is_limited = self.status == HTTPStatus.TOO_MANY_REQUESTS
        has_failed = self.status >= HTTPStatus.INTERNAL_SERVER_ERROR
        if is_limited:
            metrics.RATE_LIMITED.inc()
        if not _is_from_discord(self, error):
            wait = retry_after(self.headers) or (BAN_SECONDS if is_limited else 0)
            self._outage.note_failure(f"Cloudflare or a proxy answered {self.status}", wait)
            raise Blocked(self._outage, may_have_arrived=has_failed)
        if has_failed:
            self._outage.note_failure(f"it answered {self.status}", retry_after(self.headers))
        elif is_limited and error:
            self._note_limit(error)
        else:
            self._outage.note_answer()

    def _note_limit(self, error: dict[str, Any]) -> None:
        seconds = error["retry_after"]
        allow_for(seconds)
        if error.get("global"):
            self._text_instead = json.dumps(error | {"global": False})
            self._pause(seconds)
            if seconds > LONGEST_PAUSE:
                self._outage.note_failure("the bot is over its rate limit", lasting=seconds)


def note_silence(outage: Outage, error: BaseException) -> None:
    """A request has ended with no answer, though perhaps only because its caller has."""
    if isinstance(error, ProxyError):
        outage.note_failure(str(error).removesuffix("."))
    elif isinstance(error, aiohttp.ClientConnectorError) or has_run_out():
        outage.note_failure("there was no answer")


async def _error_of(response: aiohttp.ClientResponse) -> dict[str, Any] | None:
    """The JSON object of a failure, if it has one that discord.py would read."""
    if response.status >= HTTPStatus.BAD_REQUEST and response.headers.get("Content-Type") == JSON:
        with suppress(ValueError):
            if isinstance(body := json.loads(await response.read()), dict):
                return body
    return None


def _is_from_discord(response: aiohttp.ClientResponse, error: dict[str, Any] | None) -> bool:
    status, headers = response.status, response.headers
    if status < HTTPStatus.MULTIPLE_CHOICES:
        is_empty = status in (HTTPStatus.SWITCHING_PROTOCOLS, HTTPStatus.NO_CONTENT)
        return is_empty or headers.get("Content-Type", "").startswith(JSON)
    if status in _TRUE_FROM_ANYONE:
        return True
    if error is None:
        return False
    if status == HTTPStatus.TOO_MANY_REQUESTS:  # a ban can be JSON too, but has no Via
        return "Via" in headers and isinstance(error.get("retry_after"), int | float)
    if status == HTTPStatus.BAD_REQUEST:  # a few of these list the wrong fields, with no code
        return True
    return isinstance(error.get("code"), int) and error["code"] != BLOCKED_BY_CLOUDFLARE


def retry_after(headers: Mapping[str, str]) -> float:
    """In seconds, or 0. A date counts from the answer's own, since our clock may be wrong."""
    seconds, asked = 0.0, headers.get("Retry-After", "")
    try:
        seconds = float(asked)
    except ValueError:
        with suppress(ValueError, TypeError):
            now = parsedate_to_datetime(headers.get("Date", ""))
            seconds = (parsedate_to_datetime(asked) - now).total_seconds()
    return min(max(seconds, 0), LONGEST_WAIT) if math.isfinite(seconds) else 0
