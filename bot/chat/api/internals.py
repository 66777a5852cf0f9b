"""Every private name of discord.py that we use. Each has a test that fails if it changes."""

import asyncio
from typing import Any, Self

import discord
from discord import http
from discord.webhook import async_ as webhooks

from bot.chat.api.timeouts import allow_for


def holds_role(member: discord.Member, role_id: int) -> bool:
    """By Discord's own list. discord.py leaves out each role that its copy of the server lacks."""
    return role_id in member._roles


def is_personal(interaction: discord.Interaction) -> bool:
    """Whether `authorizing_integration_owners` holds only "1".

    discord.py's own tests of it ask whether the installer is the one who pressed.
    """
    return interaction._integration_owners.keys() == {1}


def interaction_webhook(client: discord.Client, token: str) -> discord.Webhook:
    """As discord.py makes an interaction's own. `Webhook.partial` could send nothing private."""
    kind = discord.WebhookType.application.value
    facts: Any = {"id": client.application_id or 0, "type": kind, "token": token}
    return discord.Webhook.from_state(facts, client._connection)


class Upload(discord.File):
    def close(self) -> None:
        """discord.py leaves its buffer in a cycle, where pictures would wait for the collector."""
        super().close()
        vars(self.fp).clear()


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
    """discord.py sleeps out an emptied bucket before it hands back the answer that emptied it.

    A time limit that ends there loses a success, and can leave the bucket shut. Here the next
    request waits instead, for every client in the process, since neither class can be set.
    """
    http.Ratelimit = _RouteBucket  # type: ignore[misc]
    webhooks.AsyncDeferredLock = _TokenBucket  # type: ignore[misc]
