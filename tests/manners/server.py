"""What a server's moderators do in Discord itself, and a short game to do it to."""

from datetime import timedelta

import discord
from simcord.backend.models import Overwrite

from bot.table.model import Phase


async def kick(room, friend):
    room.guild.remove_member(friend.member)
    await room.settle()


async def time_out(room, friend):
    until = (discord.utils.utcnow() + timedelta(days=7)).isoformat()
    room.env.backend.edit_member(room.guild.id, friend.id, {"timed_out_until": until})
    await room.settle()


def denying(name):
    async def deny(room, friend):
        denied = discord.Permissions(**{name: True}).value
        room.env.backend.set_overwrite(room.channel.id, Overwrite(friend.id, 1, 0, denied))
        await room.settle()

    deny.__name__ = f"deny_{name}"
    return deny


async def bar(room, friend):
    await room.add_friend("Morgan", manage_messages=True).slash("bar", member=friend)


async def bobs_turn(room):
    """Alice and Bob play Crazy Eights. Returns Bob's DM."""
    await room.start(friends=[room.bob], players=2, winning_score=1)
    hands = {room.alice: room.alice.panel, room.bob: room.bob.dms[0]}
    await room.play(hands, until=lambda table: table.turn == 1)
    return room.bob.dms[0]


async def finished(room):
    """Alice and Bob have played a game out. Returns Bob's DM."""
    dm = await bobs_turn(room)
    await room.play({room.alice: room.alice.panel, room.bob: dm})
    assert (await room.saved()).phase is Phase.FINISHED
    return dm


def pings(room, friend):
    """How many messages have ever pinged them, deleted ones included."""
    bodies = (request.json for request in room.requests if request.method == "POST")
    allowed = (body.get("allowed_mentions") or {} for body in bodies if isinstance(body, dict))
    return sum(str(friend.id) in map(str, one.get("users", ())) for one in allowed)


def invitation(room):
    return next(one for one in room.messages() if "Accept" in one.labels)
