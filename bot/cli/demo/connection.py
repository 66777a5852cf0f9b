"""Connects the real client to the simulated Discord, in memory and in real time.

simcord's `Env` is made for tests: it owns the bot's clock, and allows one action at a time. So the
demo takes only its transports, and lets discord.py log in and read a gateway as it always does.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Any

import discord
from aiohttp import WSMessage, WSMsgType
from discord.gateway import DiscordWebSocket as Op
from discord.webhook.async_ import async_context
from simcord.backend import serializers
from simcord.http import FakeHTTPClient, FakeWebhookAdapter
from simcord.intents import required_intent

from bot.cli.demo.world import World

HEARTBEAT_MILLISECONDS = 41_250
INSTALLS: dict[str, Any] = {"0": {}, "1": {}}  # in servers, and by users


@asynccontextmanager
async def connected(
    client: discord.Client, world: World, after_login: Callable[[], Awaitable[None]] | None = None
) -> AsyncIterator[None]:
    async def open_gateway(url: str, **_: object) -> Gateway:
        return Gateway(world, client.intents)

    # These are all of the client's ways out, so it cannot reach the real Discord.
    simulated = FakeHTTPClient(world, asyncio.get_running_loop())
    for name in ("request", "static_login", "get_from_cdn"):
        setattr(client.http, name, getattr(simulated, name))

    async def application_info() -> Any:
        """simcord's application has no user installs, which the group DM needs."""
        return {**await simulated.application_info(), "integration_types_config": INSTALLS}

    client.http.application_info = application_info  # type: ignore[method-assign]
    client.http.ws_connect = open_gateway  # type: ignore[method-assign, assignment]
    async_context.set(FakeWebhookAdapter(world))  # type: ignore[arg-type]

    async with client:
        await client.login("demo")
        if after_login:
            await after_login()
        listening = asyncio.create_task(client.connect())
        ready = asyncio.create_task(client.wait_until_ready())
        try:
            await asyncio.wait([listening, ready], return_when=asyncio.FIRST_COMPLETED)
            if listening.done():
                listening.result()
            yield
        finally:
            ready.cancel()
            listening.cancel()


class Gateway:
    """As much of a websocket as discord.py uses."""

    def __init__(self, world: World, intents: discord.Intents) -> None:
        self._world = world
        self._intents = intents
        self._frames: asyncio.Queue[WSMessage] = asyncio.Queue()
        self.close_code: int | None = None
        self._put(Op.HELLO, {"heartbeat_interval": HEARTBEAT_MILLISECONDS})

    @property
    def closed(self) -> bool:
        return self.close_code is not None

    async def receive(self, **_: object) -> WSMessage:
        return await self._frames.get()

    async def send_str(self, frame: str) -> None:
        match json.loads(frame)["op"]:
            case Op.HEARTBEAT:
                # Answered at once, it would overtake discord.py's note of when it was sent.
                asyncio.get_running_loop().call_later(1, self._put, Op.HEARTBEAT_ACK, None)
            case Op.IDENTIFY:
                self._greet()
                self._world.subscribers.append(self._dispatch)
            case Op.RESUME:  # as after a laptop's sleep
                self._dispatch("RESUMED", {})
                self._world.subscribers.append(self._dispatch)

    async def close(self, *, code: int) -> None:
        self.close_code = code
        if self._dispatch in self._world.subscribers:
            self._world.subscribers.remove(self._dispatch)
        self._frames.put_nowait(WSMessage(WSMsgType.CLOSED, None, None))

    def _greet(self) -> None:
        world = self._world
        ready = {
            "user": serializers.user_payload(world.bot_user),
            "guilds": [{"id": str(world.guild.id), "unavailable": True}],
            "session_id": "demo",
            "resume_gateway_url": "wss://demo.invalid",
            "shard": [0, 1],
            "application": {"id": str(world.application_id), "flags": 0},
        }
        self._dispatch("READY", ready)
        guild = serializers.guild_create_payload(world, world.guild)
        self._dispatch("GUILD_CREATE", {**guild, "unavailable": False})

    def _dispatch(self, event: str, payload: Mapping[str, Any]) -> None:
        intent = required_intent(event, payload)
        if intent is None or getattr(self._intents, intent):
            self._put(Op.DISPATCH, payload, event)

    def _put(self, op: int, payload: object, event: str | None = None) -> None:
        frame = json.dumps({"op": op, "d": payload, "t": event, "s": 1 if event else None})
        self._frames.put_nowait(WSMessage(WSMsgType.TEXT, frame, None))
