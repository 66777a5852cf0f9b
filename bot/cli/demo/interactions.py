"""What a person does in a channel, as Discord would tell it to the bot."""

import asyncio
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from discord import AppCommandType, ComponentType, InteractionType
from simcord.backend import serializers
from simcord.backend.models import Interaction, Message
from simcord.interactions import base_payload

from bot.cli.demo.world import LOCALES, World

ANSWER_SECONDS = 3
GLANCE_SECONDS = 0.02
LONGEST_MESSAGE = 2000
IN_GROUP = 2  # an interaction's context, in a DM between other people
FAILED = "This interaction failed"

Json = dict[str, Any]


class Mistake(Exception):
    """The message is shown on the page, to the person who made it."""


@dataclass(frozen=True)
class Visitor:
    """One person, in one channel."""

    world: World
    user_id: int
    channel_id: int

    def commands(self, kind: AppCommandType) -> list[Json]:
        """Those of this kind that Discord would offer them here."""
        world, channel_id = self.world, self.channel_id
        if channel_id != world.group.id:
            return world.visible_commands(
                user_id=self.user_id, channel_id=channel_id, type=kind.value
            )
        return [one for one in world.synced(kind) if IN_GROUP in (one.get("contexts") or ())]

    async def interact(
        self, kind: InteractionType, data: Json, message_id: int | None = None
    ) -> Interaction:
        """Every interaction is made here. Returns once the bot has answered it."""
        record, payload = base_payload(
            self.world,
            type=kind.value,
            channel_id=self.channel_id,
            guild_id=self.world.get_channel(self.channel_id).guild_id,
            user_id=self.user_id,
            data=data,
        )
        if self.channel_id == self.world.group.id:
            payload |= self._in_group(payload)
        payload["locale"] = self.world.locale_of(self.user_id)
        if message_id is not None:
            record.source_message_id = message_id
            payload["message"] = serializers.message_payload(self.world, self._seen(message_id))
        self.world.emit("INTERACTION_CREATE", payload)
        for _ in range(round(ANSWER_SECONDS / GLANCE_SECONDS)):
            await asyncio.sleep(GLANCE_SECONDS)
            if record.responded:
                return record
        raise Mistake(FAILED if message_id else "The application did not respond")

    async def press(
        self, message_id: int, kind: int, custom_id: str, values: list[str]
    ) -> Interaction:
        """The control may have been edited away since. The bot hears what was pressed."""
        data: Json = {"custom_id": custom_id, "component_type": kind}
        if kind != ComponentType.button.value:
            data |= {"values": values, "resolved": self.resolve(values)}
        return await self.interact(InteractionType.component, data, message_id)

    async def submit(self, opened_by: int, answers: Mapping[str, Any]) -> Interaction:
        asked = self.world.interactions.get(opened_by)
        if asked is None or asked.modal is None or asked.user_id != self.user_id:
            raise Mistake("This form has expired. Close it and try again.")
        chosen = [value for one in answers.values() if isinstance(one, list) for value in one]
        data = {
            "custom_id": asked.modal["custom_id"],
            "components": [_filled(part, answers) for part in asked.modal["components"]],
            "resolved": self.resolve(chosen),
        }
        return await self.interact(InteractionType.modal_submit, data, asked.source_message_id)

    def post(self, text: str) -> None:
        if len(text) > LONGEST_MESSAGE:
            raise Mistake(f"A message can have up to {LONGEST_MESSAGE:,} characters.")
        self.world.create_message(self.channel_id, self.user_id, text)

    def speak(self, locale: str) -> None:
        """As in Discord's own settings: the bot hears of it with their next interaction."""
        if locale not in LOCALES:
            raise Mistake("The demo does not have that language.")
        self.world.locales[self.user_id] = locale
        self.world.note_change()

    def dismiss(self, message_id: int) -> None:
        if self._seen(message_id).is_ephemeral:
            self.world.dismissed.add(message_id)
            self.world.note_change()

    def mark_read(self, message_id: int) -> None:
        marks = self.world.read_up_to.setdefault(self.channel_id, {})
        marks[self.user_id] = max(message_id, marks.get(self.user_id, 0))
        self.world.note_change()

    def resolve(self, values: Iterable[str]) -> Json:
        """The people, roles and channels that some of these values are the ids of."""
        world, guild = self.world, self.world.guild
        found: Json = {"users": {}, "members": {}, "roles": {}, "channels": {}}
        in_server = world.get_channel(self.channel_id).guild_id is not None
        for value in filter(str.isdecimal, values):
            if user := world.users.get(int(value)):
                found["users"][value] = serializers.user_payload(user)
            if in_server and (member := guild.members.get(int(value))):
                facts = serializers.member_payload(world, guild, member, with_user=False)
                allowed = world.compute_permissions(guild.id, member.user_id, self.channel_id)
                found["members"][value] = {**facts, "permissions": str(allowed)}
            if role := guild.roles.get(int(value)):
                found["roles"][value] = serializers.role_payload(role)
            if (channel := world.channels.get(int(value))) and channel.guild_id:
                allowed = world.compute_permissions(guild.id, self.user_id, channel.id)
                place = serializers.channel_payload(world, channel)
                found["channels"][value] = {**place, "permissions": str(allowed)}
        return {kind: things for kind, things in found.items() if things}

    def _in_group(self, payload: Json) -> Json:
        """Its first member has added the application to their own account."""
        owner = str(self.world.group.recipient_ids[0])
        return {
            "context": IN_GROUP,
            "authorizing_integration_owners": {"1": owner},
            "channel": payload["channel"] | {"owner_id": owner},
        }

    def _seen(self, message_id: int) -> Message:
        message = self.world.messages[self.channel_id].get(message_id)
        if message is None or not message.visible_to(self.user_id):
            raise Mistake(FAILED)
        return message


def _filled(part: Json, answers: Mapping[str, Any]) -> Json:
    filled: Json = {key: part[key] for key in ("type", "id", "custom_id") if key in part}
    if "component" in part:
        filled["component"] = _filled(part["component"], answers)
    elif "components" in part:
        filled["components"] = [_filled(child, answers) for child in part["components"]]
    elif "custom_id" in part:
        answer = answers.get(part["custom_id"])
        filled["values" if isinstance(answer, list) else "value"] = answer
    return filled
