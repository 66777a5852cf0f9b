"""What a server's manager and members do to find players."""

import discord
from simcord.backend.models import Overwrite

from tests.harness.message import Message

CALL = "Call for players"


def no_pictures(room, channel):
    room.deny_bot(channel, "attach_files")


def add_channel(room, name, **how):
    return room.add_channel(name, bot_lacks=["attach_files"], **how)


def overwrite(room, channel, whose, *, is_role=False, **permissions):
    allowed, denied = discord.PermissionOverwrite(**permissions).pair()
    rule = Overwrite(whose.id, int(not is_role), allowed.value, denied.value)
    room.env.backend.set_overwrite(channel.id, rule)


async def choose_role(manager, role):
    """Returns the refusal, or else the page."""
    panel = await manager.slash("settings")
    await manager.press(panel, CALL)
    return await manager.send(panel, "do::house-call-role:", [str(role.id)]) or panel


def calls(room, channel=None):
    return [one for one in room.messages(channel) if "Stop pinging me" in one.labels]


def role_pings(room):
    """The allowed mentions of every request that ever let a role be pinged."""
    bodies = (one.json for one in room.requests if isinstance(one.json, dict))
    allowed = (body.get("allowed_mentions") or {} for body in bodies)
    return [one for one in allowed if one.get("roles") or one.get("parse")]


def holds(room, friend, role):
    return role.id in room.env.backend.get_member(room.guild.id, friend.id).role_ids


def table_in_thread(room):
    """The message of the table in the latest thread."""
    backend = room.env.backend
    thread_id = max(backend.get_guild(room.guild.id).thread_ids)
    public = (key for key, one in backend.messages[thread_id].items() if one.components)
    return Message(backend, thread_id, min(public))
