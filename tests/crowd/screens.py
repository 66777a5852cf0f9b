"""Every version of every message that the bot wrote, and who could read it."""

from copy import copy
from dataclasses import dataclass

from tests.harness.message import walk

WORDED = ("content", "label", "placeholder", "description", "custom_id", "value")


@dataclass(frozen=True)
class Shown:
    message: object  # simcord's, as it was then
    reader: int | None  # None if it is for everyone

    @property
    def controls(self):
        parts = walk(self.message.components)
        return [part for part in parts if "custom_id" in part and not part.get("disabled")]

    @property
    def moves(self):
        return [one for one in self.controls if one["custom_id"].startswith("move:")]

    @property
    def is_call(self):
        return not self.reader and any(":ping-me:" in one["custom_id"] for one in self.controls)

    @property
    def words(self):
        """Its text, alt text, labels and custom ids."""
        parts = [*walk(self.message.components)]
        parts += [
            one for part in parts for one in (*part.get("options", ()), *part.get("items", ()))
        ]
        said = (str(part[key]) for part in parts for key in WORDED if part.get(key))
        return "\n".join([self.message.content or "", *said])

    def names(self, table):
        return any(f":{table.id}:" in one["custom_id"] for one in self.controls)


class Screens:
    def __init__(self, backend, on_shown):
        self.ever = []
        self._latest = {}
        self._backend = backend
        self._on_shown = on_shown
        backend.commit_message = self._noting(backend.commit_message)
        backend.edit_message = self._noting(backend.edit_message)

    def now(self, reader=None):
        """The messages with controls that are there for someone, the latest written last."""
        return [
            shown
            for shown in self._latest.values()
            if shown.reader in (None, reader) and self.exists(shown.message)
        ]

    def exists(self, message):
        return message.id in self._backend.messages.get(message.channel_id, ())

    def _noting(self, write):
        def noted(*args, **kwargs):
            message = write(*args, **kwargs)
            if message.author_id == self._backend.bot_user.id:
                self._note(Shown(copy(message), self._reader(message)))
            return message

        return noted

    def _note(self, shown):
        self._latest.pop(shown.message.id, None)
        if shown.controls:
            self._latest[shown.message.id] = shown
            self.ever.append(shown)
        self._on_shown(shown)

    def _reader(self, message):
        channel = self._backend.get_channel(message.channel_id)
        if channel.guild_id is None:
            return channel.recipient_ids[0]
        return int(message.interaction_metadata["user"]["id"]) if message.is_ephemeral else None
