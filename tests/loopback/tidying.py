"""Finding and deleting what a bot has made, and the permissions that those take."""

from discord import Permissions

from tests.loopback import payloads
from tests.loopback.api import Call, _channel, route
from tests.loopback.world import Channel, Refusal


@route("GET", "/channels/{channel}/messages")
def get_history(call: Call):
    """Without the permission it is empty, and no error."""
    channel = _channel(call)
    if _denied(channel).read_message_history:
        return []
    public = [message for message in channel.messages.values() if not message.only_for]
    return [payloads.message(call.world, message) for message in reversed(public[-50:])]


@route("DELETE", "/channels/{channel}")
def delete_channel(call: Call):
    """Having started a thread gives no right to delete it. Its notice in the parent stays."""
    channel = _channel(call)
    denied = _denied(channel)
    if denied.manage_threads if channel.parent else denied.manage_channels:
        raise Refusal(403, 50013, "Missing Permissions")
    del call.world.channels[channel.id]
    channel.guild.channels.remove(channel)
    return payloads.channel(channel)


def _denied(channel: Channel) -> Permissions:
    return Permissions(channel.guild.denied if channel.guild else 0)
