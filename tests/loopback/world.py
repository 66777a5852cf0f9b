"""What Discord keeps: users, servers, channels, messages and interactions."""

import itertools
import secrets
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

DISCORD_EPOCH_MS = 1_420_070_400_000
ANSWER_SECONDS = 3
TOKEN_SECONDS = 15 * 60
FOLLOW_UPS = 5  # of a token, where only a user has installed the application

EPHEMERAL = 1 << 6
LOADING = 1 << 7
COMPONENTS_V2 = 1 << 15

_serial = itertools.count()


def snowflake() -> int:
    return (int(time.time() * 1000) - DISCORD_EPOCH_MS) << 22 | next(_serial) % (1 << 22)


class Refusal(Exception):
    """An error answer, with Discord's JSON error code."""

    def __init__(self, status: int, code: int, text: str):
        super().__init__(text)
        self.status = status
        self.code = code


@dataclass(eq=False)
class User:
    name: str
    id: int = field(default_factory=snowflake)
    locale: str = "en-US"
    dms_open: bool = True
    may_use_external_apps: bool = True


@dataclass(eq=False)
class Guild:
    id: int
    has_bot: bool = True
    owner_id: int = 1
    denied: int = 0  # the permissions that its @everyone lacks
    channels: list["Channel"] = field(default_factory=list, repr=False)
    unavailable: bool = False  # on the gateway
    answers_requests: bool = True  # even then

    @property
    def is_cut_off(self) -> bool:
        return self.unavailable and not self.answers_requests


@dataclass(eq=False)
class Channel:
    """A server's channel, a thread (which has a parent) or a DM (which has a recipient).

    A DM between other people has `friends` instead.
    """

    guild: Guild | None = None
    parent: "Channel | None" = None
    recipient: User | None = None
    name: str = "cards"
    unusual: dict = field(default_factory=dict)  # other fields that it has when it is fetched
    announces_threads: bool = False  # with Discord's "started a thread"
    owner: User | None = None  # of a thread
    friends: tuple[User, ...] = ()
    hidden: bool = False  # from the bot
    hidden_from: list[User] = field(default_factory=list)
    archived: bool = False
    locked: bool = False
    id: int = field(default_factory=snowflake)
    messages: dict[int, "Message"] = field(default_factory=dict, repr=False)
    nonces: dict[str, "Message"] = field(default_factory=dict, repr=False)
    watchers: list[Callable[["Message"], None]] = field(default_factory=list, repr=False)

    @property
    def is_hidden(self) -> bool:
        return self.hidden or bool(self.parent and self.parent.hidden)

    @property
    def lacks_bot(self) -> bool:
        return bool(self.friends or (self.guild and not self.guild.has_bot))


@dataclass(frozen=True)
class Upload:
    """An uploaded file. Its bytes are not kept."""

    filename: str
    size: int
    id: int = field(default_factory=snowflake)


@dataclass(eq=False)
class Message:
    channel: Channel
    only_for: User | None = None
    kind: int = 0
    flags: int = 0
    content: str = ""
    components: list[dict] = field(default_factory=list)
    controls: list[dict] = field(default_factory=list)  # the buttons and selects that can be used
    uploads: list[Upload] = field(default_factory=list)
    id: int = field(default_factory=snowflake)

    def button(self, label: str) -> dict | None:
        return next((part for part in self.controls if part.get("label") == label), None)

    def write(self, body: dict, uploads: list[Upload]) -> None:
        """Apply the body of a send or an edit. What it leaves out stays as it was."""
        content = body.get("content", self.content) or ""
        components = body.get("components", self.components) or []
        flags = self.flags & ~LOADING | (body.get("flags") or 0) & COMPONENTS_V2
        kept = self.uploads
        if "attachments" in body:
            listed = {int(attachment["id"]) for attachment in body["attachments"]}
            kept = [upload for upload in kept if upload.id in listed]
        parts = list(_walk(components))
        _check(content, parts, flags, kept + uploads)
        self.controls = [part for part in parts if "custom_id" in part and not part.get("disabled")]
        self.content, self.components, self.flags = content, components, flags
        self.uploads = kept + uploads
        self.show()

    def show(self) -> None:
        self.channel.messages[self.id] = self
        for watcher in self.channel.watchers:
            watcher(self)


@dataclass(eq=False)
class Interaction:
    user: User
    channel: Channel
    data: dict
    pressed: Message | None = None  # None for a slash command
    is_typing: bool = False  # so it asks for autocomplete
    original: Message | None = None  # what `@original` names
    follow_ups: list[Message] = field(default_factory=list)
    id: int = field(default_factory=snowflake)
    token: str = field(default_factory=lambda: secrets.token_hex(16))
    sent_at: float = field(default_factory=time.monotonic)
    answered_at: float | None = None
    revoked: bool = False
    sent: int = 0  # follow-ups, deleted ones included

    @property
    def age(self) -> float:
        return time.monotonic() - self.sent_at

    @property
    def failed(self) -> bool:
        """Whether the user has been told "This interaction failed"."""
        return self.answered_at is None and self.age > ANSWER_SECONDS

    @property
    def is_forced_private(self) -> bool:
        is_external = bool(self.channel.guild) and self.channel.lacks_bot
        return is_external and not self.user.may_use_external_apps

    @property
    def expired(self) -> bool:
        return self.revoked or self.age > TOKEN_SECONDS


class World:
    def __init__(self, shard_count: int):
        self.shard_count = shard_count
        self.bot = User("Card Night")
        self.bot_token = "loopback.test.token"
        self.commands: list[dict] = []
        self.installs: dict[str, dict] = {"0": {}}  # its `integration_types_config`
        self.application: dict = {}  # its other fields that are not as usual
        self.users: dict[int, User] = {}
        self.guilds: list[Guild] = []
        self.channels: dict[int, Channel] = {}
        self.dms: dict[int, Channel] = {}
        self.interactions: dict[str, Interaction] = {}

    def add_user(self, name: str, **fields) -> User:
        user = User(name, **fields)
        self.users[user.id] = user
        self.dms[user.id] = dm = Channel(recipient=user)
        self.channels[dm.id] = dm
        return user

    def add_guild(self, shard: int = 0) -> Guild:
        """The bot learns of a server, and of its channels, when it next logs in."""
        guild = Guild(snowflake())
        while self.shard_of(guild) != shard:
            guild.id -= 1 << 22
        self.guilds.append(guild)
        return guild

    def add_channel(self, guild: Guild, parent: Channel | None = None, **fields) -> Channel:
        channel = Channel(guild, parent, **fields)
        guild.channels.append(channel)
        self.channels[channel.id] = channel
        return channel

    def add_group(self, *friends: User) -> Channel:
        """A group DM, or with two of them, their own DM."""
        channel = Channel(friends=friends)
        self.channels[channel.id] = channel
        return channel

    def shard_of(self, guild: Guild | None) -> int:
        """Whatever happens in a DM goes to shard 0."""
        return (guild.id >> 22) % self.shard_count if guild else 0


def _walk(components: list[dict]) -> Iterator[dict]:
    for component in components:
        yield component
        if "components" in component:
            yield from _walk(component["components"])
        if "accessory" in component:
            yield component["accessory"]


def _check(content: str, parts: list[dict], flags: int, uploads: list[Upload]) -> None:
    custom_ids = [part["custom_id"] for part in parts if "custom_id" in part]
    urls = {item["media"]["url"] for part in parts for item in part.get("items", ())}
    wrongs = {
        "an empty message": not (content or parts or uploads),
        "content beside Components V2": content and flags & COMPONENTS_V2,
        "more than 40 components": len(parts) > 40,
        "a custom id used twice": len(set(custom_ids)) < len(custom_ids),
        "a custom id over 100 characters": any(len(name) > 100 for name in custom_ids),
        "a picture that is not attached": urls - {f"attachment://{u.filename}" for u in uploads},
    }
    for wrong, found in wrongs.items():
        if found:
            raise Refusal(400, 50035, f"Invalid Form Body: {wrong}")
