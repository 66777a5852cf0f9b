"""What a night needs from Discord. Each call does no harm if it is made again after a crash."""

from collections.abc import Mapping
from typing import Protocol

from bot.night.model import Event, Night


class NotNow(Exception):
    """Discord failed in a way that may pass."""


class NoRoom(Exception):
    """The night's channel is gone, or no thread can be made in it."""


class Venue(Protocol):
    async def show(self, night: Night, message_id: int | None) -> int | None:
        """Bring its message up to date, and return the id that this now has."""

    async def remind(self, night: Night, message_id: int | None) -> None: ...

    async def spare_threads(self, night: Night) -> Mapping[int, list[int]]:
        """The threads that were made before, by which table of the latest round each is for."""

    async def make_thread(self, night: Night, at: int) -> int: ...

    async def call_to_table(
        self, night: Night, message_id: int | None, at: int, thread_id: int
    ) -> None:
        """Tell the people of one table where it is."""

    async def keep_event(self, night: Night) -> Event | None:
        """Bring its scheduled event up to date. None if nothing more can or need be done."""

    async def barred(self, guild_id: int) -> frozenset[int]: ...
