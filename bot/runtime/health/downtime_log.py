"""Notes when nobody could play: the bot was off, cut off or asleep, or their server was down."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from operator import attrgetter

from bot.store.database import StoreError
from bot.store.health.downtime import DowntimeStore, SavedSpan
from bot.table.clocks.downtime import Downtime, Span
from bot.tools.alarm import Alarm
from bot.tools.clock import READ_EVERY_SECONDS, CheckedClock
from bot.tools.tasks import Tasks

log = logging.getLogger(__name__)

BLIP_SECONDS = 10  # a shorter loss of connection gives nobody a fresh clock
MOST_KEPT = 1000  # of the bot's own
SERVERS_KEPT_SECONDS = 90 * 24 * 60 * 60

_EVERYWHERE = 0  # in place of a server's id


class DowntimeLog:
    def __init__(self, store: DowntimeStore, clock: CheckedClock) -> None:
        self.watchers: list[Callable[[], None]] = []  # told when deadlines are to be looked at
        self._store = store
        self._clock = clock
        self._seen_at = clock()  # the last that is known of this process running
        self._past: dict[int, list[Span]] = {_EVERYWHERE: []}
        self._down_since = {_EVERYWHERE: self._seen_at}
        self._has_been_online = False
        self._is_unsaved = False
        self._saving = asyncio.Lock()
        self._tasks = Tasks()
        self._alarm = Alarm(clock, self._note_running, on_late=self.note_stall)
        clock.watchers.append(self._note_jump)

    async def load(self) -> None:
        for guild_id, began_at, ended_at in (saved := await self._store.load()):
            if ended_at is None:
                self._down_since[guild_id] = began_at
            else:
                self._past.setdefault(guild_id, []).append(Span(began_at, ended_at))
        if not saved and (changed_at := await self._store.last_change(self._clock())):
            self._down_since[_EVERYWHERE] = changed_at
        self._clock.go_on_from(self._down_since[_EVERYWHERE])
        self._drop_future()

    def of(self, guild_id: int) -> Downtime:
        """A span that goes on is given as ending now."""
        if guild_id not in self._past and not self._down_since:
            return self._past[_EVERYWHERE]
        places, now = {_EVERYWHERE, guild_id}, self._clock()
        found = [one for place in places for one in self._past.get(place, ())]
        found += [Span(at, now) for place, at in self._down_since.items() if place in places]
        return sorted(found, key=attrgetter("ended_at"))

    def is_online(self, guild_id: int = _EVERYWHERE) -> bool:
        return _EVERYWHERE not in self._down_since and guild_id not in self._down_since

    @property
    def servers_down(self) -> set[int]:
        return self._down_since.keys() - {_EVERYWHERE}

    def begin(self, guild_id: int = _EVERYWHERE) -> None:
        if guild_id not in self._down_since:
            self._down_since[guild_id] = self._clock()

    def end(self, guild_id: int = _EVERYWHERE) -> None:
        if (began_at := self._down_since.pop(guild_id, None)) is None:
            return
        is_start = guild_id == _EVERYWHERE and not self._has_been_online
        self._has_been_online |= is_start
        if is_start or self._clock() - began_at > BLIP_SECONDS:
            self._add(guild_id, began_at)
        self._announce()

    def note_servers(self, is_down: Mapping[int, bool]) -> None:
        """Of every server that the bot is in. No event says which are down as it logs in."""
        for guild_id in (self._past.keys() | self.servers_down) - {_EVERYWHERE, *is_down}:
            self.forget(guild_id)
        for guild_id, down in is_down.items():
            (self.begin if down else self.end)(guild_id)

    def forget(self, guild_id: int) -> None:
        """Nothing is kept of a server that the bot has left."""
        self.end(guild_id)
        if self._past.pop(guild_id, None):
            self._save_soon()

    def note_stall(self, since: float) -> None:
        """A timer that was set then came late, so the process stood still for some of that time."""
        self._add(_EVERYWHERE, max(since, self._seen_at))
        self._announce()

    async def close(self) -> None:
        self.watchers.clear()
        self._clock.watchers.remove(self._note_jump)
        self._alarm.clear()
        await self._tasks.stop()
        await self._save()

    def _add(self, guild_id: int, began_at: float) -> None:
        past = self._past.setdefault(guild_id, [])
        past.append(Span(began_at, self._clock()))
        del past[:-MOST_KEPT]
        self._note_running()

    def _note_jump(self, was: float, now: float) -> None:
        """Forward, the clock had missed a time in which the machine was off or asleep."""
        if now - was > BLIP_SECONDS:
            self._add(_EVERYWHERE, was)
        self._drop_future()
        self._note_running()
        self._announce()

    def _drop_future(self) -> None:
        now = self._clock()
        self._down_since = {place: min(at, now) for place, at in self._down_since.items()}
        for past in self._past.values():
            past[:] = [Span(at, min(until, now)) for at, until in past if at <= now]

    def _announce(self) -> None:
        if self.is_online():
            for watcher in self.watchers:
                watcher()

    def _note_running(self) -> None:
        self._seen_at = self._clock()
        if self._has_been_online:
            self._alarm.clear()
            self._alarm.set(self._seen_at + READ_EVERY_SECONDS)
            self._save_soon()

    def _save_soon(self) -> None:
        if self._has_been_online and not self._is_unsaved:
            self._is_unsaved = True
            self._tasks.start(self._save())

    async def _save(self) -> None:
        async with self._saving:
            self._is_unsaved = False
            try:
                if self._has_been_online:
                    await self._store.save(self._rows())
            except StoreError as error:
                log.info("Could not note that the bot is running: %s", error)

    def _rows(self) -> list[SavedSpan]:
        """As if the process died now, so a crash excuses up to an hour too much."""
        now = self._clock()
        going_on = {_EVERYWHERE: now} | self._down_since
        return [
            *(SavedSpan(place, at, None) for place, at in going_on.items()),
            *(
                SavedSpan(place, *one)
                for place, past in self._past.items()
                for one in past
                if place == _EVERYWHERE or now - one.ended_at < SERVERS_KEPT_SECONDS
            ),
        ]
