"""The loopback Discord: HTTP and the gateway for the bot, commands and clicks for its users."""

import re
import socket
from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import Self

import pydantic_core
from aiohttp import web

from tests.loopback import application, payloads, tidying  # noqa: F401  # for their routes
from tests.loopback.api import ROUTES, Call
from tests.loopback.faults import Block, Fault
from tests.loopback.gateway import Gateway
from tests.loopback.limits import CHANNEL, WEBHOOK, Limits, RateLimited
from tests.loopback.world import Channel, Guild, Interaction, Message, Refusal, Upload, User, World

HOST = "127.0.0.1"
API = "/api/v10"
GATEWAY = "/gateway"
SUBCOMMAND = 1


class Discord:
    def __init__(self, shard_count: int = 1):
        self.world = World(shard_count)
        self.gateway = Gateway(self.world)
        self.statuses: Counter[int] = Counter()
        self.mistakes: list[str] = []  # requests that a correct bot would never make
        self.refused: list[str] = []  # every request that was, but for rate limits
        self._faults: list[Fault] = []
        self._blocks: list[Block] = []
        self.limits = Limits()

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=10 * 1024 * 1024, middlewares=[self._cloudflare])
        app.router.add_get(GATEWAY, self.gateway.serve)
        for (method, path), handler in ROUTES.items():
            app.router.add_route(method, API + path, partial(self._serve, handler))
        app.router.add_route("*", "/{rest:.*}", self._serve_unknown)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01)
        await self._runner.setup()
        listener = socket.create_server((HOST, 0))
        await web.SockSite(self._runner, listener, backlog=4096).start()
        self.port = listener.getsockname()[1]
        self.gateway.url = f"ws://{HOST}:{self.port}{GATEWAY}"
        return self

    async def __aexit__(self, *_) -> None:
        await self._runner.cleanup()

    def inject(self, fault: Fault) -> Fault:
        self._faults.append(fault)
        return fault

    def block(self, block: Block) -> Block:
        self._blocks.append(block)
        return block

    def set_available(self, guild: Guild, *, is_available: bool) -> None:
        """Discord loses touch with a server, or has it back."""
        guild.unavailable, shard = not is_available, self.world.shard_of(guild)
        if is_available:
            self.gateway.dispatch(shard, "GUILD_CREATE", payloads.guild(self.world, guild))
        else:
            self.gateway.dispatch(shard, "GUILD_DELETE", payloads.stub(guild))

    def set_hidden(self, channel: Channel, *, is_hidden: bool) -> None:
        """A moderator takes View Channel from the bot alone, or gives it back."""
        channel.hidden, shard = is_hidden, self.world.shard_of(channel.guild)
        self.gateway.dispatch(shard, "CHANNEL_UPDATE", payloads.channel_for_bot(channel))

    def command(self, user: User, channel: Channel, name: str, **values) -> Interaction:
        """Type a slash command, such as "play war". It and its options must have been synced."""
        return self._send(Interaction(user, channel, self._typed(channel, name, values)))

    def autocomplete(self, user: User, channel: Channel, name: str, **value) -> Interaction:
        """Be in the middle of typing one option."""
        data = self._typed(channel, name, value, focused=True)
        return self._send(Interaction(user, channel, data, is_typing=True))

    def _typed(self, channel: Channel, name: str, values: dict, **marks) -> dict:
        people = {key: value for key, value in values.items() if isinstance(value, User)}
        values = values | {key: str(one.id) for key, one in people.items()}
        top, *subcommands = name.split()
        command = declared = _named(self.world.commands, top)
        if channel.lacks_bot and 1 not in command["integration_types"]:
            raise LookupError(f"/{top} is not offered where the bot is not installed")
        for subcommand in subcommands:
            declared = _named(declared["options"], subcommand)
        options = [
            {"name": key, "type": _named(declared["options"], key)["type"], "value": value} | marks
            for key, value in values.items()
        ]
        for subcommand in subcommands:
            options = [{"name": subcommand, "type": SUBCOMMAND, "options": options}]
        data = {"id": command["id"], "name": top, "type": 1, "options": options}
        return data | ({"resolved": payloads.resolved(*people.values())} if people else {})

    def press(self, user: User, message: Message, control: dict, *values: str) -> Interaction:
        """Press a button, or pick values in a select."""
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if values:
            data["values"] = values
        return self._send(Interaction(user, message.channel, data, pressed=message))

    def _send(self, interaction: Interaction) -> Interaction:
        self.world.interactions[interaction.token] = interaction
        shard = self.world.shard_of(interaction.channel.guild)
        payload = payloads.interaction(self.world, interaction)
        self.gateway.dispatch(shard, "INTERACTION_CREATE", payload)
        return interaction

    @web.middleware
    async def _cloudflare(self, request: web.Request, handler) -> web.StreamResponse:
        for block in self._blocks:
            if (answer := block.answer(request.path)) is not None:
                return answer
        return await handler(request)

    async def _serve(self, handler, request: web.Request) -> web.Response:
        try:
            body, uploads = _parse(request.headers.get("Content-Type", ""), await request.read())
        except ConnectionError:
            return web.Response(status=400)  # the bot was killed before it had sent everything
        call = Call(self.world, request.match_info, body, uploads, self.gateway.url)
        headers = {}
        try:
            headers = self._admit(request)
            if fault := self._fault_for(request):
                if fault.carried_out:
                    handler(call)
                await fault.strike()
            answer = handler(call)
        except RateLimited as limited:
            return self._respond(429, limited.body, limited.headers)
        except Refusal as refusal:
            self.refused.append(f"{request.method} {request.path}: {refusal}")
            if refusal.code in (40060, 50035):
                self.mistakes.append(f"{request.method} {request.path}: {refusal}")
            error = {"code": refusal.code, "message": str(refusal)}
            return self._respond(refusal.status, error, headers)
        return self._respond(204 if answer is None else 200, answer, headers)

    async def _serve_unknown(self, request: web.Request) -> web.Response:
        self.mistakes.append(f"{request.method} {request.path}: no such route here")
        return self._respond(404, {"code": 0, "message": "404: Not Found"}, {})

    def _admit(self, request: web.Request) -> dict[str, str]:
        """Check the bot's token and the rate limits, and return the headers for the answer."""
        path = request.match_info
        if "interaction" in path:
            return {}
        if "token" in path:
            return self.limits.spend(WEBHOOK, path["token"])
        if request.headers.get("Authorization") != f"Bot {self.world.bot_token}":
            raise Refusal(401, 0, "401: Unauthorized")
        self.limits.spend_global()
        self._require_available(path)
        if self._is_closed_to_bot(path):
            raise Refusal(403, 50001, "Missing Access")
        return self.limits.spend(CHANNEL, path["channel"]) if "channel" in path else {}

    def _require_available(self, path: Mapping[str, str]) -> None:
        """Discord does not document its answers about such a server, so these are the worst."""
        channel = self.world.channels.get(int(path.get("channel", 0)))
        if channel and channel.guild and channel.guild.is_cut_off:
            raise Refusal(404, 10003, "Unknown Channel")
        if any(one.is_cut_off and str(one.id) == path.get("guild") for one in self.world.guilds):
            raise Refusal(404, 10004, "Unknown Guild")

    def _is_closed_to_bot(self, path: Mapping[str, str]) -> bool:
        channel = self.world.channels.get(int(path.get("channel", 0)))
        strange = {str(guild.id) for guild in self.world.guilds if not guild.has_bot}
        is_shut = channel and (channel.lacks_bot or channel.is_hidden)
        return bool(is_shut) or path.get("guild") in strange

    def _fault_for(self, request: web.Request) -> Fault | None:
        return next((f for f in self._faults if f.claims(request.method, request.path)), None)

    def _respond(self, status: int, answer: object, headers: dict[str, str]) -> web.Response:
        self.statuses[status] += 1
        if answer is None:
            return web.Response(status=status, headers=headers)
        # discord.py reads JSON only under exactly this type, with no charset after it.
        body = pydantic_core.to_json(answer)
        return web.Response(
            status=status, body=body, headers=headers, content_type="application/json"
        )


def _named(declared: list[dict], name: str) -> dict:
    for entry in declared:
        if entry["name"] == name:
            return entry
    raise LookupError(f"the bot has synced no command or option called {name!r}")


def _parse(content_type: str, raw: bytes) -> tuple[dict | list, list[Upload]]:
    """The JSON and the files of a request.

    The form is split in one go, because a streaming parser would take CPU from the bot.
    """
    if not content_type.startswith("multipart/"):
        return pydantic_core.from_json(raw or b"{}"), []
    boundary = content_type.partition("boundary=")[2].encode()
    body, uploads = {}, []
    for part in raw.split(b"--" + boundary)[1:-1]:
        head, _, content = part.partition(b"\r\n\r\n")
        if filename := re.search(rb'filename="(.*?)"', head):
            uploads.append(Upload(filename[1].decode(), len(content) - len(b"\r\n")))
        else:
            body = pydantic_core.from_json(content)
    return body, uploads
