"""The room's channel as a place where the bot has only tokens. simcord's own are all a server's."""

from dataclasses import replace
from functools import partial

import pytest

from bot.store.people.preferences import PROFILES
from tests.harness.room import open_room

GROUP_DM = 3


class Elsewhere:
    """Rewrites each interaction in the room's channel, as Discord would send it."""

    def __init__(self, room):
        self.rewrite = as_in_group_dm
        backend, emit = room.env.backend, room.env.backend.emit

        def rewriting(event, payload):
            if event == "INTERACTION_CREATE" and payload["channel_id"] == str(room.channel.id):
                payload = self.rewrite(dict(payload))
            emit(event, payload)

        backend.emit = rewriting


def as_installed_by_a_user(payload):
    return payload | {"authorizing_integration_owners": {"1": "1"}}


def as_in_group_dm(payload):
    del payload["guild_id"]
    user = payload.pop("member")["user"]
    channel = {"id": payload["channel_id"], "type": GROUP_DM, "owner_id": "1", "recipients": []}
    data = {key: value for key, value in payload["data"].items() if key != "guild_id"}
    if "resolved" in data:
        data["resolved"] = {"users": data["resolved"].get("users", {})}
    changes = {"user": user, "channel": channel, "context": 2, "data": data}
    return as_installed_by_a_user(payload) | changes


def by_the_bot(room):
    """The requests that needed the bot to be in a channel or a server."""
    paths = (request.path for request in room.requests)
    return [path for path in paths if path.startswith(("/channels", "/guilds", "/users/@me/"))]


@pytest.fixture
async def group(tmp_path, errors, luck):
    async with open_room(tmp_path / "cardnight.db") as room:
        room.elsewhere = Elsewhere(room)
        for friend in (room.alice, room.bob, room.carol):
            await PROFILES.change(room.bot.database, friend.id, partial(replace, text_only=True))
        yield room
        assert by_the_bot(room) == []
