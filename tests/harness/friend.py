"""Someone in the server, who types commands and presses what they see."""

from simcord import ResponseMessage, interactions
from simcord.backend import serializers

from tests.harness.message import MENU, Message


class Friend:
    def __init__(self, room, user, member):
        self.room = room
        self.user = user
        self.member = member
        self.id = user.id
        self.mention = user.mention

    def speaks(self, locale):
        """Their Discord is in this locale from now on."""
        self.room.env.locales[self.id] = locale

    def sees(self, channel=None):
        """The messages of a channel, private ones included, oldest first."""
        return self.room.messages(channel, viewer=self.id)

    @property
    def private(self):
        return [message for message in self.sees() if message.is_private]

    @property
    def told(self):
        """The text of the latest private message."""
        return self.private[-1].text

    @property
    def dms(self):
        return self.sees(self.user.dm_channel)

    @property
    def panel(self):
        """The latest hand in the channel."""
        panels = [one for one in self.private if one.alt or "Refresh" in one.labels]
        return [one for one in panels if {"Refresh", "Rematch"} & {*one.labels}][-1]

    async def slash(self, name, /, where=None, **options):
        """Type a command, and return the bot's answer."""
        options = {key: getattr(value, "member", value) for key, value in options.items()}
        where = where or self.room.channel
        if where.guild is None:
            result = await self.user.slash(name, **options)
        else:
            result = await self.member.slash(where, name, **options)
        return self._answer(result)

    async def use_menu(self, name, friend, where=None):
        """Pick an entry of a member's context menu, and return the bot's answer."""
        where = where or self.room.channel
        return self._answer(await self.member.context_menu(where, name, friend.member))

    async def press(self, message, label):
        """Press a button, and return the private reply, if there is one."""
        custom_id = message.control(label)["custom_id"]
        return self._followup(
            await self._actor(message).click(self._handle(message), custom_id=custom_id)
        )

    async def more(self, message, label):
        """Press a button under More, and return what answers it."""
        panel = await self.press(message, "More")
        return await self.press(panel, label) or panel

    async def pick(self, message, placeholder, choice):
        """Pick a friend, or the entry whose label has `choice` in it."""
        menu = message.control(placeholder)
        if menu["type"] == MENU:
            choice = next(one["value"] for one in menu["options"] if choice in one["label"])
        values = [getattr(choice, "member", choice)]
        result = await self._actor(message).select(
            self._handle(message), values, custom_id=menu["custom_id"]
        )
        return self._followup(result)

    async def fill_in(self, message, label, text):
        """Press a button that opens a form, and submit the form."""
        actor, custom_id = self._actor(message), message.control(label)["custom_id"]
        shown = await actor.click(self._handle(message), custom_id=custom_id)
        return self._followup(await actor.submit_modal(shown, {"text": text}))

    async def move(self, message, rng=None):
        """Use one of the move controls: the first that leads on, or any."""
        onward = (one for one in message.moves if ":step unpick " not in one["custom_id"])
        control = rng.choice(message.moves) if rng else next(onward)
        if control["type"] != MENU:
            return await self.send(message, control["custom_id"])
        entry = rng.choice(control["options"]) if rng else control["options"][0]
        return await self.send(message, control["custom_id"], [entry["value"]])

    async def send(self, message, custom_id, values=None):
        """A click with any custom id, as from a client that shows an older message."""
        record = self.tap(message, custom_id, values)
        await self.room.settle()
        assert record.responded, f"{custom_id!r} was not acknowledged"
        return self._latest(record.channel_id, [record.message_id, *record.followup_ids], message)

    def tap(self, message, custom_id, values=None):
        """Click without waiting for the bot, so that clicks can overlap."""
        backend = self.room.env.backend
        data = {"custom_id": custom_id, "component_type": 2 if values is None else MENU}
        record, payload = interactions.base_payload(
            backend,
            type=3,
            channel_id=message.channel_id,
            guild_id=backend.get_channel(message.channel_id).guild_id,
            user_id=self.id,
            data=data if values is None else {**data, "values": values},
        )
        record.source_message_id = message.id
        payload["message"] = dict(serializers.message_payload(backend, message.stored))
        backend.emit("INTERACTION_CREATE", payload)
        return record

    async def say(self, text):
        await self.member.send(self.room.channel, text)

    def close_dms(self):
        path = f"/channels/{self.user.dm_channel.id}/messages*"
        self.room.fail("*", path, status=403, code=50007, times=None)

    def _actor(self, message):
        in_dm = self.room.env.backend.get_channel(message.channel_id).guild_id is None
        return self.user if in_dm else self.member

    def _handle(self, message):
        return ResponseMessage(self.room.env, message.stored)

    def _answer(self, result):
        assert result.acknowledged
        answer = result.response or result.followups[-1]
        return Message(self.room.env.backend, answer.channel_id, answer.id)

    def _followup(self, result):
        assert result.acknowledged
        if not result.followups:
            return None
        return Message(
            self.room.env.backend, result.followups[-1].channel_id, result.followups[-1].id
        )

    def _latest(self, channel_id, message_ids, pressed):
        replies = [one for one in message_ids if one not in (None, pressed.id)]
        return Message(self.room.env.backend, channel_id, replies[-1]) if replies else None
