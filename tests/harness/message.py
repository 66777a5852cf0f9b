"""A message as a player reads it."""

from io import BytesIO

from PIL import Image

BUTTON, MENU, MEMBER_PICKER, TEXT, GALLERY = 2, 3, 5, 10, 12


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))


class Message:
    """Always the message as it stands now, edits included."""

    def __init__(self, backend, channel_id, message_id):
        self._backend = backend
        self.channel_id = channel_id
        self.id = message_id

    def __eq__(self, other):
        return isinstance(other, Message) and self.id == other.id

    def __hash__(self):
        return self.id

    def __repr__(self):
        return f"<{self.text!r} {self.labels}>" if self.exists else "<deleted>"

    @property
    def stored(self):
        return self._backend.get_message(self.channel_id, self.id)

    @property
    def exists(self):
        return self.id in self._backend.messages.get(self.channel_id, {})

    @property
    def is_private(self):
        return self.stored.is_ephemeral

    @property
    def pinged(self):
        return self.stored.ping_user_ids

    @property
    def text(self):
        return "\n".join(part["content"] for part in self._parts(TEXT)) or self.stored.content

    @property
    def controls(self):
        """What can be pressed or picked from."""
        parts = self._parts(BUTTON, MENU, MEMBER_PICKER)
        return [part for part in parts if "custom_id" in part and not part.get("disabled")]

    @property
    def moves(self):
        return [control for control in self.controls if control["custom_id"].startswith("move:")]

    @property
    def labels(self):
        return [part["label"] for part in self._parts(BUTTON) if not part.get("disabled")]

    @property
    def links(self):
        return [part["url"] for part in self._parts(BUTTON) if "url" in part]

    @property
    def alt(self):
        return next((part["items"][0]["description"] for part in self._parts(GALLERY)), None)

    @property
    def file(self):
        """The bytes of its one attachment."""
        files = self.stored.attachments
        return self._backend.cdn.get(files[0]["url"]) if files else None

    @property
    def picture(self):
        return Image.open(BytesIO(self.file)) if self.alt else None

    def control(self, name):
        """The button with this label, or the menu with this placeholder."""
        found = [one for one in self.controls if name in (one.get("label"), one.get("placeholder"))]
        assert found, f"no {name!r} on {self}"
        return found[0]

    def _parts(self, *types):
        return [part for part in walk(self.stored.components) if part["type"] in types]
