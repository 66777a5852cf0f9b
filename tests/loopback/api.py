"""The HTTP routes that the bot uses. Each returns the JSON of its answer, or None for a 204."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tests.loopback import payloads
from tests.loopback.world import (
    EPHEMERAL,
    FOLLOW_UPS,
    LOADING,
    Channel,
    Interaction,
    Message,
    Refusal,
    Upload,
    World,
    snowflake,
)

REPLY, THINKING, DEFERRED_UPDATE, UPDATE = 4, 5, 6, 7
THREAD_CREATED = 18


@dataclass(frozen=True)
class Call:
    world: World
    path: Mapping[str, str]
    body: dict | list
    uploads: list[Upload]
    gateway_url: str


ROUTES: dict[tuple[str, str], Callable[[Call], object]] = {}


def route(method: str, path: str):
    def register(handler):
        ROUTES[method, path] = handler
        return handler

    return register


@route("GET", "/users/@me")
def get_bot_user(call: Call):
    return payloads.bot_user(call.world)


@route("GET", "/oauth2/applications/@me")
def get_application(call: Call):
    return payloads.application(call.world)


@route("GET", "/gateway/bot")
def get_gateway(call: Call):
    logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
    shards = call.world.shard_count
    return {"url": call.gateway_url, "shards": shards, "session_start_limit": logins}


@route("GET", "/applications/{application}/commands")
def get_commands(call: Call):
    return call.world.commands


@route("PUT", "/applications/{application}/commands")
def sync_commands(call: Call):
    kinds = {str(kind) for one in call.body for kind in one.get("integration_types") or ()}
    if kinds - call.world.installs.keys():
        raise Refusal(400, 50035, "Invalid Form Body: an installation that is not supported")
    call.world.commands = [
        {"description": ""}  # as Discord gives it for a command in a member's menu
        | command
        | {"id": str(snowflake()), "application_id": call.path["application"]}
        for command in call.body
    ]
    return call.world.commands


@route("GET", "/guilds/{guild}")
def get_guild(call: Call):
    servers = (channel.guild for channel in call.world.channels.values() if channel.guild)
    server = next(one for one in servers if one.id == int(call.path["guild"]))
    return payloads.guild(call.world, server) | {"members": [], "channels": [], "threads": []}


@route("GET", "/guilds/{guild}/members/{user}")
def get_member(call: Call):
    """Everyone is in every server."""
    if int(call.path["user"]) == call.world.bot.id:
        return payloads.member(call.world.bot)
    if dm := call.world.dms.get(int(call.path["user"])):
        return payloads.member(dm.recipient)
    raise Refusal(404, 10007, "Unknown Member")


@route("GET", "/channels/{channel}")
def get_channel(call: Call):
    channel = _channel(call)
    return payloads.channel(channel) | channel.unusual


@route("POST", "/users/@me/channels")
def open_dm(call: Call):
    if dm := call.world.dms.get(int(call.body["recipient_id"])):
        return payloads.channel(dm)
    raise Refusal(400, 50033, "Invalid Recipient(s)")


@route("POST", "/channels/{channel}/threads")
def start_thread(call: Call):
    parent = _channel(call)
    thread = call.world.add_channel(parent.guild, parent)
    thread.name, thread.owner = call.body["name"], call.world.bot
    if parent.announces_threads:
        Message(parent, kind=THREAD_CREATED, content=thread.name).show()
    return payloads.channel(thread)


@route("GET", "/guilds/{guild}/threads/active")
def list_active_threads(call: Call):
    [server] = [one for one in call.world.guilds if one.id == int(call.path["guild"])]
    active = (one for one in server.channels if one.parent and not one.archived)
    return {"threads": [*map(payloads.channel, active)], "members": []}


@route("POST", "/channels/{channel}/messages")
def send_message(call: Call):
    channel = _channel(call)
    if channel.recipient and not channel.recipient.dms_open:
        raise Refusal(403, 50007, "Cannot send messages to this user")
    if channel.locked:
        raise Refusal(403, 160005, "Thread is locked")
    channel.archived = False
    nonce = call.body.get("nonce") if call.body.get("enforce_nonce") else None
    if not (message := channel.nonces.get(nonce)):
        message = Message(channel)
        message.write(call.body, call.uploads)
    if nonce:
        channel.nonces[nonce] = message
    return payloads.message(call.world, message)


@route("GET", "/channels/{channel}/messages")
def list_messages(call: Call):
    """All of them, the latest first, as a run is too short to need pages."""
    public = (one for one in _channel(call).messages.values() if not one.only_for)
    return [payloads.message(call.world, one) for one in public][::-1]


@route("GET", "/channels/{channel}/messages/{message}")
def get_message(call: Call):
    return payloads.message(call.world, _public_message(call))


@route("PATCH", "/channels/{channel}/messages/{message}")
def edit_message(call: Call):
    return _edit(call, _public_message(call))


@route("DELETE", "/channels/{channel}/messages/{message}")
def delete_message(call: Call):
    message = _public_message(call)
    del message.channel.messages[message.id]


@route("POST", "/interactions/{interaction}/{token}/callback")
def answer_interaction(call: Call):
    interaction = call.world.interactions.get(call.path["token"])
    if not interaction or interaction.failed:
        raise Refusal(404, 10062, "Unknown interaction")
    if interaction.answered_at:
        raise Refusal(400, 40060, "Interaction has already been acknowledged.")
    kind, body = call.body["type"], call.body.get("data") or {}
    message = _new_message(interaction, body) if kind in (REPLY, THINKING) else interaction.pressed
    resource = {"type": kind}
    if kind in (REPLY, UPDATE):
        message.write(body, call.uploads)
        resource["message"] = payloads.message(call.world, message)
    elif kind == THINKING:
        message.flags |= LOADING
        message.show()
    interaction.original, interaction.answered_at = message, time.monotonic()
    about = {
        "id": str(interaction.id),
        "response_message_id": message and str(message.id),
        "response_message_loading": kind == THINKING,
        "response_message_ephemeral": bool(message and message.only_for),
    }
    return {"interaction": about, "resource": resource}


@route("POST", "/webhooks/{application}/{token}")
def follow_up(call: Call):
    interaction = _interaction(call)
    if interaction.original and interaction.original.flags & LOADING:
        return _edit(call, interaction.original)
    if interaction.channel.lacks_bot and interaction.sent >= FOLLOW_UPS:
        raise Refusal(
            400, 40094, "This interaction has hit the maximum number of follow up messages"
        )
    interaction.sent += 1
    message = _new_message(interaction, call.body)
    message.write(call.body, call.uploads)
    interaction.follow_ups.append(message)
    return payloads.message(call.world, message)


@route("PATCH", "/webhooks/{application}/{token}/messages/{message}")
def edit_through_token(call: Call):
    return _edit(call, _token_message(call))


@route("DELETE", "/webhooks/{application}/{token}/messages/{message}")
def delete_through_token(call: Call):
    message = _token_message(call)
    del message.channel.messages[message.id]


def _edit(call: Call, message: Message) -> dict:
    if message.channel.archived:
        raise Refusal(400, 50083, "Thread is archived")
    message.write(call.body, call.uploads)
    return payloads.message(call.world, message)


def _new_message(interaction: Interaction, body: dict) -> Message:
    if (body.get("flags") or 0) & EPHEMERAL or interaction.is_forced_private:
        return Message(interaction.channel, only_for=interaction.user, flags=EPHEMERAL)
    return Message(interaction.channel)


def _channel(call: Call) -> Channel:
    if channel := call.world.channels.get(int(call.path["channel"])):
        return channel
    raise Refusal(404, 10003, "Unknown Channel")


def _public_message(call: Call) -> Message:
    message = _channel(call).messages.get(int(call.path["message"]))
    if not message or message.only_for:
        raise Refusal(404, 10008, "Unknown Message")
    return message


def _interaction(call: Call) -> Interaction:
    interaction = call.world.interactions.get(call.path["token"])
    if not interaction or not interaction.answered_at:
        raise Refusal(404, 10015, "Unknown Webhook")
    if interaction.expired:
        raise Refusal(401, 50027, "Invalid Webhook Token")
    return interaction


def _token_message(call: Call) -> Message:
    """A token reaches only its own original message and its own follow-ups."""
    interaction = _interaction(call)
    reach = {str(message.id): message for message in interaction.follow_ups}
    if original := interaction.original:
        reach |= {"@original": original, str(original.id): original}
    message = reach.get(call.path["message"])
    if not message or message.id not in message.channel.messages:
        raise Refusal(404, 10008, "Unknown Message")
    return message
