"""What one person sees of the world, as the changes since their page was last told."""

from collections.abc import Iterator

from simcord.backend import serializers
from simcord.backend.models import Channel, Message

from bot.cli.demo.interactions import Json
from bot.cli.demo.world import LOCALES, World


class Feed:
    def __init__(self, world: World, user_id: int) -> None:
        self._world = world
        self._user_id = user_id
        self._told_server: Json = {}
        self._told_edits: dict[int, str] = {}

    def news(self) -> Json | None:
        world, user_id = self._world, self._user_id
        channels = [one for one in world.channels.values() if world.lets_in(user_id, one.id)]
        messages = [message for one in channels for message in self._seen(one.id, user_id)]
        edits = {one.id: one.edited_timestamp or "" for one in messages}
        changed = [one for one in messages if self._told_edits.get(one.id) != edits[one.id]]
        gone = self._told_edits.keys() - edits.keys()
        server = self._server(channels)
        if not changed and not gone and server == self._told_server:
            return None
        self._told_server, self._told_edits = server, edits
        return {
            "server": server,
            "changed": [self._message(message) for message in changed],
            "gone": [str(message_id) for message_id in gone],
        }

    def _server(self, channels: list[Channel]) -> Json:
        world, guild = self._world, self._world.guild
        events = [event for event in guild.scheduled_events.values() if event.status in (1, 2)]
        return {
            "name": guild.name,
            "me": str(self._user_id),
            "locale": world.locale_of(self._user_id),
            "locales": LOCALES,
            "home": str(world.home.id),
            "bot": {"id": str(world.bot_user.id), "name": world.bot_user.name},
            "people": [self._person(user_id) for user_id in world.people],
            "roles": [{"id": str(role.id), "name": role.name} for role in guild.roles.values()],
            "channels": [self._channel(channel) for channel in channels],
            "events": [serializers.scheduled_event_payload(world, event) for event in events],
        }

    def _person(self, user_id: int) -> Json:
        world = self._world
        return {
            "id": str(user_id),
            "name": world.users[user_id].name,
            "isManager": user_id == world.guild.owner_id,
            "unread": len(self._unread(world.dm_channels[user_id], user_id)),
        }

    def _channel(self, channel: Channel) -> Json:
        unread, is_group = self._unread(channel.id, self._user_id), channel is self._world.group
        is_dm = channel.guild_id is None and not is_group
        return {
            "id": str(channel.id),
            "type": channel.type,
            "name": channel.name or self._world.bot_user.name,
            "isDm": is_dm,
            "isGroup": is_group,
            "parent": str(channel.parent_id) if channel.is_thread else None,
            "unread": len(unread),
            "pings": sum(is_dm or self._pings_me(message) for message in unread),
        }

    def _message(self, message: Message) -> Json:
        about = message.system_metadata
        return {
            **serializers.message_payload(self._world, message),
            "pingsMe": self._pings_me(message),
            "isSystem": about is not None,
            "aboutChannel": str(about.channel_id) if about and about.channel_id else None,
        }

    def _pings_me(self, message: Message) -> bool:
        roles = self._world.guild.members[self._user_id].role_ids
        return self._user_id in message.ping_user_ids or bool({*roles} & {*message.ping_role_ids})

    def _unread(self, channel_id: int, user_id: int) -> list[Message]:
        mark = self._world.read_up_to.get(channel_id, {}).get(user_id, 0)
        seen = self._seen(channel_id, user_id)
        return [message for message in seen if message.id > mark and message.author_id != user_id]

    def _seen(self, channel_id: int, user_id: int) -> Iterator[Message]:
        for message in self._world.messages[channel_id].values():
            if message.visible_to(user_id) and message.id not in self._world.dismissed:
                yield message
