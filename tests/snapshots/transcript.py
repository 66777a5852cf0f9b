"""What people do, each followed by the messages that are new (+), changed (*) or gone (-)."""

import re
from collections import Counter
from contextlib import contextmanager
from copy import deepcopy

from tests.harness.message import Message
from tests.snapshots.describing import describe, describe_form

FORM = 9


class Transcript:
    def __init__(self, room, *, exact):
        self.room = room
        self.lines = []
        self.keeps = lambda message: True
        self._exact = exact
        self._is_muted = False
        self._began = int(room.env.now().timestamp())
        self._names = {room.guild.id: "server"}
        self._friends = []
        self._counts = Counter()
        self._stored = {}
        self._described = {}
        self._requests_read = 0
        self.alice, self.bob, self.carol = (
            self._meet(getattr(room, name.lower()), name) for name in ("Alice", "Bob", "Carol")
        )

    def add_friend(self, name, **how):
        return self._meet(self.room.add_friend(name, **how), name)

    @contextmanager
    def muted(self):
        self._is_muted = True
        try:
            yield
        finally:
            self._is_muted = False

    async def wait(self, seconds):
        await self.room.wait(seconds)
        self.note(f"{seconds} seconds pass")

    async def after(self, event):
        """For something that was done to the room directly."""
        await self.room.settle()
        self.note(event)

    def note(self, event):
        channels = self._new_channels()
        told = [*self._forms(), *self._changes()]
        if not self._is_muted and (told or self._exact):
            self._write([f"> {event}", *channels * self._exact, *told])

    def show(self, message):
        self._write([f"= {self._names[message.id]}", *self._body(message)])

    def _write(self, lines):
        self.lines += [self._steady(line).rstrip() for line in [*lines, *[""] * self._exact]]

    def _meet(self, friend, name):
        self._names[friend.id] = name
        self._friends.append(friend)
        return Witness(friend, name, self)

    def _new_channels(self):
        lines = []
        for channel in self.room.env.backend.channels.values():
            if channel.guild_id and channel.id not in self._names:
                self._names[channel.id] = f"#{channel.name}"
                lines.append(f"+ channel #{channel.name}")
        return lines

    def _forms(self):
        requests = self.room.requests
        bodies = [one.json for one in requests[self._requests_read :]]
        self._requests_read = len(requests)
        forms = [one for one in bodies if isinstance(one, dict) and one.get("type") == FORM]
        return [line for form in forms for line in describe_form(form["data"])]

    def _changes(self):
        """In the order of their names, since messages to different places race each other."""
        backend = self.room.env.backend
        present = {
            key: Message(backend, channel_id, key)
            for channel_id, messages in backend.messages.items()
            for key in sorted(messages)
        }
        touched = [message for message in present.values() if self._is_touched(message)]
        for message in touched:
            self._name(message)
        changes = {self._names[one.id]: self._change(one) for one in touched}
        for key in self._stored.keys() - present.keys():
            del self._stored[key]
            changes[self._names[key]] = [f"- {self._names[key]}"] * self._exact
        return [line for name in sorted(changes) for line in changes[name]]

    def _is_touched(self, message):
        stored = message.stored
        now = (stored.content, stored.components, stored.attachments)
        if self._stored.get(message.id) == now:
            return False
        self._stored[message.id] = deepcopy(now)
        return True

    def _name(self, message):
        if message.id not in self._names:
            place = self._place(message)
            self._counts[place] += 1
            self._names[message.id] = f"{place} ({self._counts[place]})"

    def _place(self, message):
        channel = self.room.env.backend.get_channel(message.channel_id)
        if not channel.guild_id:
            [owner] = (one for one in self._friends if one.id in channel.recipient_ids)
            self._names[channel.id] = f"DM of {self._names[owner.id]}"
        if not message.is_private:
            return self._names[channel.id]
        [reader] = (one for one in self._friends if message.stored.visible_to(one.id))
        return f"{self._names[channel.id]}, only for {self._names[reader.id]}"

    def _change(self, message):
        if not self.keeps(message):
            return []
        before, body = self._described.get(message.id), self._body(message)
        self._described[message.id] = body
        sign = "+" if before is None else "*"
        return [] if body == before else [f"{sign} {self._names[message.id]}", *body]

    def _body(self, message):
        return [f"    {line}" for line in describe(message, exact=self._exact)]

    def _steady(self, line):
        """Names for snowflakes, and times counted from the start."""
        line = re.sub(r"<t:(\d+)", lambda found: f"<t:+{int(found[1]) - self._began}s", line)
        return re.sub(r"\b\d{18,19}\b", lambda found: self._named(int(found[0])), line)

    def _named(self, snowflake):
        return f"{{{self._names.get(snowflake, 'unknown id')}}}"


class Witness:
    """A friend whose every action goes into the transcript."""

    def __init__(self, friend, name, transcript):
        self.name = name
        self._friend = friend
        self._transcript = transcript

    def __getattr__(self, name):
        return getattr(self._friend, name)

    async def slash(self, command, /, where=None, **options):
        typed = "".join(f" {key}:{getattr(one, 'name', one)}" for key, one in options.items())
        action = self._friend.slash(command, where=where, **options)
        return await self._does(f"types /{command}{typed}", action)

    async def press(self, message, label):
        return await self._does(f"presses {label}", self._friend.press(message, label))

    async def fill_in(self, message, label, text):
        action = self._friend.fill_in(message, label, text)
        return await self._does(f"presses {label} and types {text!r}", action)

    async def use(self, message, action, value=None):
        """The control whose custom id names this action, and for a menu, what to pick."""
        return await self.send(message, find(message, action)["custom_id"], value)

    async def send(self, message, custom_id, value=None):
        """Any custom id, as from a client that shows an older message."""
        values = None if value is None else [str(getattr(value, "id", value))]
        shown = (one.get("label") for one in message.controls if one["custom_id"] == custom_id)
        label = next(shown, None) or custom_id
        what = f"picks {values[0]!r} in {label}" if values else f"presses {label}"
        return await self._does(what, self._friend.send(message, custom_id, values))

    async def _does(self, what, action):
        answer = await action
        self._transcript.note(f"{self.name} {what}")
        return answer


def find(message, action):
    """The first control with `action`, or `action:argument`, in its custom id."""
    return next((one for one in message.controls if f":{action}:" in f"{one['custom_id']}:"), None)
