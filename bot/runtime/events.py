"""What happens to a person or a channel is announced here, once, and every feature hears it.

A listener matches on every kind and ends with `assert_never`, so mypy names each one that a new
kind has yet to reach. An event is a proven fact, and may be announced again.
"""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Gone:
    """They were banned or kicked from the server, or left it."""

    guild_id: int
    user_id: int


@dataclass(frozen=True)
class Back:
    """They were gone, and are a member again."""

    guild_id: int
    user_id: int


@dataclass(frozen=True)
class Barred:
    guild_id: int
    user_id: int
    by_id: int


@dataclass(frozen=True)
class Unbarred:
    guild_id: int
    user_id: int


@dataclass(frozen=True)
class Renamed:
    """How they are to be shown in this server from now on, with its rule on nicknames applied."""

    guild_id: int
    user_id: int
    name: str
    portrait: str
    is_chosen: bool = False  # in their profile, and not in Discord


@dataclass(frozen=True)
class Erased:
    """They used `/forget-me`. Listeners let go of them, and then the store is cleared."""

    user_id: int


@dataclass(frozen=True)
class ChannelDeleted:
    """A channel or a thread."""

    guild_id: int
    channel_id: int


@dataclass(frozen=True)
class ThreadLocked:
    guild_id: int
    channel_id: int


@dataclass(frozen=True)
class BotRemoved:
    guild_id: int


Event = (
    Gone | Back | Barred | Unbarred | Renamed | Erased | ChannelDeleted | ThreadLocked | BotRemoved
)
Listener = Callable[[Event], Awaitable[None]]


class Events:
    """One process announces, whichever learns of it. Listeners write to the store that all read."""

    def __init__(self) -> None:
        self.listeners: list[Listener] = []

    async def announce(self, event: Event) -> None:
        """Listeners hear it in order, and take locks: hold no table's or night's when calling.

        One that fails keeps no other from hearing. The first failure is raised at the end.
        """
        failures = []
        for hear in self.listeners:
            try:
                await hear(event)
            except Exception as error:
                failures.append(error)
        for failure in failures[1:]:
            log.warning("%s was not followed up: %r", type(event).__name__, failure)
        if failures:
            raise failures[0]
