"""What a night needs from Discord. Each call does no harm if it is made again after a crash."""

from collections.abc import Collection, Mapping
from typing import Protocol

from bot.night.model import Event, Night


class NotNow(Exception):
    """Discord failed in a way that may pass."""


class NoRoom(Exception):
    """The night's channel is gone, or no thread can be made in it."""


class Venue(Protocol):
    async def show(self, night: Night, message_id: int | None) -> int | None:
        """Bring its message up to date, and return the id that this now has."""

    async def amend(self, night: Night, message_id: int) -> None:
        """Edit the message of a night that is over, if it is still there."""

    async def remind(self, night: Night, message_id: int | None) -> None: ...

    async def tell(self, night: Night, message_id: int | None) -> Collection[int]:
        """Tell some of those who have yet to hear that it has closed or moved. Returns whom."""

    async def event_time(self, night: Night, now: float) -> float | None:
        """When it starts by its scheduled event, or None if that has been cancelled."""

    async def spare_threads(self, night: Night) -> Mapping[int, list[int]]:
        """The threads that were made before, by which table of the latest round each is for."""

    async def make_thread(self, night: Night, at: int) -> int: ...

    async def call_to_table(
        self, night: Night, message_id: int | None, at: int, thread_id: int
    ) -> None:
        """Tell the people of one table where it is."""

    async def keep_event(self, night: Night, now: float) -> Event | None:
        """Bring its scheduled event up to date. None if nothing more can or need be done."""

    async def barred(self, guild_id: int) -> frozenset[int]: ...

    async def gone(self, guild_id: int, user_ids: Collection[int]) -> frozenset[int]:
        """Those of whom Discord says that they are not in the server."""

    def silenced(self, night: Night) -> set[int]:
        """Who may not play in its threads, by what `gone` has just learnt of them."""
