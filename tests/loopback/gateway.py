"""The gateway: one session a shard, which a new connection can resume without missing an event."""

import asyncio
import secrets
from collections import Counter
from contextlib import suppress

import pydantic_core
from aiohttp import WSMsgType, web

from tests.loopback import payloads
from tests.loopback.world import World

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
BAD_TOKEN, BAD_SHARD = 4004, 4010
HEARTBEAT_MS = 41_250


class Session:
    def __init__(self):
        self.id = secrets.token_hex(8)
        self.transport: asyncio.Transport | None = None
        self._sequence = 0
        self._unconfirmed: dict[int, str] = {}
        self._news = asyncio.Event()

    @property
    def connected(self) -> bool:
        return self.transport is not None and not self.transport.is_closing()

    def dispatch(self, name: str, data: dict) -> None:
        self._sequence += 1
        event = {"op": DISPATCH, "t": name, "s": self._sequence, "d": data}
        self._unconfirmed[self._sequence] = pydantic_core.to_json(event).decode()
        self._news.set()

    def confirm(self, sequence: int) -> None:
        self._unconfirmed = {n: event for n, event in self._unconfirmed.items() if n > sequence}

    async def stream(self, socket: web.WebSocketResponse, sent: int) -> None:
        """Send every event after number `sent`, for as long as the connection lasts."""
        with suppress(ConnectionError):
            while True:
                while sent < self._sequence:
                    sent += 1
                    await socket.send_str(self._unconfirmed[sent])
                self._news.clear()
                await self._news.wait()


class Gateway:
    def __init__(self, world: World):
        self.url = ""
        self.logins: Counter[int] = Counter()
        self.resumes: Counter[int] = Counter()
        self._world = world
        self._sessions: dict[int, Session] = {}

    def connected(self, shard: int) -> bool:
        return shard in self._sessions and self._sessions[shard].connected

    def dispatch(self, shard: int, name: str, data: dict) -> None:
        """An event waits for a session that is resumed, and is lost with one that is not."""
        if shard in self._sessions:
            self._sessions[shard].dispatch(name, data)

    def drop(self, shard: int = 0) -> None:
        """Cut the connection without a goodbye."""
        self._sessions[shard].transport.abort()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        session = streaming = None
        try:
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": HEARTBEAT_MS}})
            async for frame in socket:
                if frame.type is not WSMsgType.TEXT:
                    break
                op, data = (packet := frame.json())["op"], packet["d"]
                if op == HEARTBEAT:
                    if session and data:
                        session.confirm(data)
                    await socket.send_json({"op": HEARTBEAT_ACK})
                elif op in (IDENTIFY, RESUME) and (session := await self._admit(socket, op, data)):
                    session.transport = request.transport
                    streaming = asyncio.create_task(session.stream(socket, data.get("seq") or 0))
        except ConnectionError:
            pass  # the bot was killed in mid-sentence
        finally:
            if streaming:
                streaming.cancel()
        return socket

    async def _admit(self, socket: web.WebSocketResponse, op: int, data: dict) -> Session | None:
        shard, count = data.get("shard", (0, 1))
        if data["token"] != self._world.bot_token:
            await socket.close(code=BAD_TOKEN)
        elif op == RESUME:
            return await self._resume(socket, data["session_id"])
        elif count != self._world.shard_count:
            await socket.close(code=BAD_SHARD)
        else:
            return self._identify(shard)
        return None

    def _identify(self, shard: int) -> Session:
        world = self._world
        self.logins[shard] += 1
        self._sessions[shard] = session = Session()
        guilds = [
            guild for guild in world.guilds if guild.has_bot and world.shard_of(guild) == shard
        ]
        ready = {
            "v": 10,
            "user": payloads.bot_user(world),
            "application": {"id": str(world.bot.id), "flags": 0},
            "guilds": [*map(payloads.stub, guilds)],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, world.shard_count],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            if not guild.unavailable:
                session.dispatch("GUILD_CREATE", payloads.guild(world, guild))
        return session

    async def _resume(self, socket: web.WebSocketResponse, session_id: str) -> Session | None:
        for shard, session in self._sessions.items():
            if session.id == session_id:
                self.resumes[shard] += 1
                session.dispatch("RESUMED", {})
                return session
        await socket.send_json({"op": INVALID_SESSION, "d": False})
        return None
