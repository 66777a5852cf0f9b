"""The demo's Discord: simcord's backend on the real clock, with one server and its people."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from io import BytesIO
from typing import Any

import discord
from PIL import Image
from simcord.backend import Backend
from simcord.backend.access import channel_accessible
from simcord.backend.cdn import CdnStore
from simcord.backend.models import Message

from bot.games.pack import Packs
from bot.wording import SHARED_WORDS

PEOPLE = ("Alex", "Sam", "Priya", "Diego", "Mei", "Omar", "Nina", "Kofi", "Lena", "Theo")

# Discord's locales that we have a language for. The first is everyone's to begin with.
LOCALES = (
    "en-US",
    *(one.value for one in discord.Locale if SHARED_WORDS.in_language(one.value) != SHARED_WORDS),
)

MOST_MESSAGES = 100  # in each channel
MOST_THREADS = 25
FILE_GRACE_SECONDS = 30  # a page may still be fetching a picture that has just been replaced

_FOUNDED = datetime(2025, 6, 1, tzinfo=UTC)


class WallClock:
    def now(self) -> datetime:
        return datetime.now(UTC)


class Files(CdnStore):
    """Attachments that, unlike simcord's, can be forgotten."""

    def __init__(self) -> None:
        super().__init__()
        self.kept: dict[str, tuple[dict[str, Any], bytes]] = {}
        self._unused_since: dict[str, float] = {}

    def store_attachment(
        self, attachment_id: int, channel_id: int, filename: str, data: bytes, description: Any
    ) -> dict[str, Any]:
        facts = CdnStore().store_attachment(attachment_id, channel_id, filename, data, description)
        with suppress(OSError), Image.open(BytesIO(data)) as picture:
            facts["width"], facts["height"] = picture.size
        self.kept[facts["id"]] = (facts, data)
        return facts

    def get(self, url: str) -> bytes | None:
        return next((data for facts, data in self.kept.values() if facts["url"] == url), None)

    def keep_only(self, in_use: set[str], now: float) -> None:
        self._unused_since = {
            file_id: self._unused_since.get(file_id, now) for file_id in self.kept.keys() - in_use
        }
        for file_id, since in self._unused_since.items():
            if now - since >= FILE_GRACE_SECONDS:
                del self.kept[file_id]


class World(Backend):
    def __init__(self) -> None:
        self._last_id = discord.utils.time_snowflake(_FOUNDED)
        self._is_furnished = False
        self._watchers: set[asyncio.Event] = set()
        super().__init__(clock=WallClock())  # type: ignore[arg-type]
        self.files = self.cdn = Files()
        self.packs = Packs(())  # the bot's games, once it runs
        self.dismissed: set[int] = set()  # private messages, which the bot can still edit
        self.locales: dict[int, str] = {}  # of those who have changed their Discord's language
        self.read_up_to: dict[int, dict[int, int]] = {}  # by channel, and then by person
        self._furnish()
        self._is_furnished = True

    def _furnish(self) -> None:
        """Ids are counted out in this order, and databases keep them: add new things last."""
        self.bot_user.name = "Card Night"
        self.people = [self.make_user(name).id for name in PEOPLE]
        self.guild = self.create_guild("Card Night demo", owner_id=self.people[0])
        self.home = self.create_channel(self.guild.id, "card-night")
        self.general = self.create_channel(self.guild.id, "general")
        regulars = self.create_role(self.guild.id, "Regulars", mentionable=True)
        for number, person in enumerate(self.people):
            self.add_member(self.guild.id, person, roles=[regulars.id] if number < 4 else [])
            self.get_dm_channel(person)
        self.group = self.create_channel(None, "Friends", type=discord.ChannelType.group.value)
        self.group.recipient_ids = self.people[:4]  # and not the bot
        self.create_role(self.guild.id, "Champion")
        players = self.create_role(self.guild.id, "Card players", mentionable=True)
        for person in self.people[1:4]:
            self.add_member_role(self.guild.id, person, players.id)

    def snowflake(self) -> int:
        """simcord's own would remember every id for ever, and differ from run to run."""
        now = discord.utils.time_snowflake(self.clock.now()) if self._is_furnished else 0
        self._last_id = max(self._last_id + 1, now)
        return self._last_id

    @contextmanager
    def watching(self) -> Iterator[asyncio.Event]:
        """An event that is set whenever a page may have something new to show."""
        changed = asyncio.Event()
        self._watchers.add(changed)
        try:
            yield changed
        finally:
            self._watchers.remove(changed)

    def lets_in(self, user_id: int, channel_id: int) -> bool:
        """simcord knows no DM but one with the bot."""
        if channel_id == self.group.id:
            return user_id in self.group.recipient_ids
        return channel_accessible(self, channel_id, user_id)

    def synced(self, kind: discord.AppCommandType) -> list[dict[str, Any]]:
        return [one for one in self.commands.get(None, {}).values() if one["type"] == kind.value]

    def locale_of(self, user_id: int) -> str:
        return self.locales.get(user_id, LOCALES[0])

    def note_change(self) -> None:
        for changed in self._watchers:
            changed.set()

    def emit(self, event: str, payload: Mapping[str, Any]) -> None:
        super().emit(event, payload)
        self.note_change()

    # Private messages cause no event.

    def commit_message(self, message: Message, *, broadcast: bool = True) -> Message:
        self.note_change()
        return super().commit_message(message, broadcast=broadcast)

    def edit_message(self, channel_id: int, message_id: int, fields: dict[str, Any]) -> Message:
        self.note_change()
        return super().edit_message(channel_id, message_id, fields)

    def delete_message(self, channel_id: int, message_id: int) -> None:
        self.note_change()
        super().delete_message(channel_id, message_id)

    def tidy(self) -> None:
        """Start the events that are due, and forget what would otherwise pile up."""
        self.activate_due_scheduled_events()
        self._drop_old_messages()
        messages = [message for held in self.messages.values() for message in held.values()]
        in_use = {file["id"] for message in messages for file in message.attachments}
        self.files.keep_only(in_use, self.clock.now().timestamp())
        self.dismissed &= {message.id for message in messages}
        now = self.now_iso()
        for record in list(self.interactions.values()):
            if record.expires_at and record.expires_at <= now:
                del self.interactions[record.id], self.interaction_tokens[record.token]
        self.transcript.clear()
        self.http_requests.clear()
        self.guild.audit_log_entries.clear()

    def _drop_old_messages(self) -> None:
        threads = sorted(
            self.guild.thread_ids, key=lambda id: self.channels[id].last_message_id or id
        )
        for thread_id in threads[:-MOST_THREADS]:
            self.delete_channel(thread_id)
            self.read_up_to.pop(thread_id, None)
        for channel_id, messages in self.messages.items():
            # By the time of their last change, so that a table in play outlasts the chat.
            by_age = sorted(messages.values(), key=lambda m: m.edited_timestamp or m.timestamp)
            for message in by_age[:-MOST_MESSAGES]:
                self.delete_message(channel_id, message.id)
