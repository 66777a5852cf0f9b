"""Keeps the nights of this process's servers going, each with one task at a time.

A pass reads what is stored and does whatever is still owed. So a click, a table's end, a
deadline and a restart all ask for the same thing: another pass.
"""

import asyncio
import logging
import math
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.games.pack import Packs
from bot.night import rounds, schedule
from bot.night.downtime import excused
from bot.night.model import Night, Stage, night_named
from bot.runtime import processes
from bot.runtime.games.ai_players import AiPlayers
from bot.runtime.games.tables import Tables
from bot.runtime.health.downtime_log import DowntimeLog
from bot.runtime.night.duplicates import Duplicates
from bot.runtime.night.nights import Nights
from bot.runtime.night.players import NightPlayers
from bot.runtime.night.tables import NightTables
from bot.runtime.night.venue import NoRoom, NotNow, Venue
from bot.store.database import StoreError
from bot.store.games.nights import SavedNight
from bot.table.model import Table
from bot.table.refusal import Refusal
from bot.table.shards import Shards
from bot.tools.tasks import Tasks

log = logging.getLogger(__name__)

RETRY_SECONDS = 10
FLUSH_SECONDS = 10
SHOWN_AT_A_TIME, SHOWING_PAUSE_SECONDS = 50, 30  # after logging in
LONGEST_SLEEP = 6 * 60 * 60  # a timer's clock stops while its machine sleeps

_SWEEP = ""  # in place of a night's id


class NightRunner:
    def __init__(
        self,
        nights: Nights,
        tables: Tables,
        packs: Packs,
        venue: Venue,
        shards: Shards,
        ai: AiPlayers,
        downtime: DowntimeLog,
    ) -> None:
        self._nights = nights
        self.players = NightPlayers(nights, venue)
        duplicates = Duplicates(nights, packs, ai)
        self._tables = NightTables(nights, tables, packs, venue, self.players, ai, duplicates)
        self._packs = packs
        self._venue = venue
        self._shards = shards
        self._downtime = downtime
        self._tasks = Tasks()
        self._running: dict[str, asyncio.Task[None]] = {}
        self._wanted: set[str] = set()
        self._timers: dict[str, tuple[asyncio.TimerHandle, float]] = {}
        self._messages: dict[str, int | None] = {}  # of the open nights
        self._outdated: set[str] = set()
        self._to_resume: set[str] = set()  # held up, or in a round
        self._is_started = False
        self._has_taken_up = False
        nights.watchers.append(self._note_change)

    def start(self) -> None:
        """Call whenever the bot has logged in, and knows which servers it is in."""
        self._is_started, self._has_taken_up = True, False
        self._wake(_SWEEP)

    def resume(self) -> None:
        """Call whenever the bot or a server is back, or the clock has been set."""
        for key, (_, at) in [*self._timers.items()]:
            self._wake_at(key, at)
        while self._to_resume:
            self._wake(self._to_resume.pop())

    async def watch(self, old: Table | None, new: Table) -> None:
        if not new.is_live and (night_id := night_named(new.tag)):
            self._wake(night_id)

    def note_deleted(self, message_ids: set[int]) -> None:
        for night_id, message_id in self._messages.items():
            if message_id in message_ids:
                self.show_again(night_id)

    async def note_event_changed(self, guild_id: int, event_id: int) -> None:
        for night in await self._nights.store.open_in(guild_id):
            if night.event and night.event.id == event_id:
                self._wake(night.id)

    def show_again(self, night_id: str) -> None:
        """Its message is out of date, though the night has not changed."""
        self._outdated.add(night_id)
        self._wake(night_id)

    async def flush(self, night_id: str) -> None:
        """Wait a little for what is being done about a night."""
        if task := self._running.get(night_id):
            await asyncio.wait([task], timeout=FLUSH_SECONDS)

    async def close(self) -> None:
        self._is_started = False
        await self._tasks.stop()
        for timer, _ in self._timers.values():
            timer.cancel()

    def _note_change(self, night: Night) -> None:
        if self._shards.hold(night.guild_id):
            self._wake(night.id)

    def _wake(self, key: str) -> None:
        if self._is_started:
            self._wanted.add(key)
            if key not in self._running:
                self._running[key] = self._tasks.start(self._run(key))

    def _wake_at(self, key: str, at: float | None) -> None:
        if key in self._timers:
            self._timers.pop(key)[0].cancel()
        if at is not None:
            # Timers may fire a hair early.
            delay = min(max(at - self._nights.clock(), 0) + 0.001, LONGEST_SLEEP)
            self._timers[key] = asyncio.get_running_loop().call_later(delay, self._wake, key), at

    async def _run(self, key: str) -> None:
        try:
            while key in self._wanted:
                self._wanted.discard(key)
                if not await _done(key, self._sweep() if key == _SWEEP else self._pass(key)):
                    self._wake_at(key, self._nights.clock() + RETRY_SECONDS)
        finally:
            del self._running[key]

    async def _sweep(self) -> None:
        """Take up what a restart left, and from then on what other processes change."""
        store = self._nights.store
        if not self._has_taken_up:
            for number, saved in enumerate(await store.unfinished()):
                self._take_up(saved, number // SHOWN_AT_A_TIME * SHOWING_PAUSE_SECONDS)
            self._has_taken_up = True
        for night_id in await store.pending():
            if night_id not in self._running:
                self._wake(night_id)
        if store.database.shared:
            self._wake_at(_SWEEP, self._nights.clock() + processes.SWEEP_SECONDS)

    def _take_up(self, saved: SavedNight, delay: float) -> None:
        """Its message, channel or event may have gone unheard. Showing it again finds that out."""
        night = saved.night
        self._outdated.add(night.id)
        self._wait_for(saved, latest=self._nights.clock() + delay)
        if night.stage is Stage.ROUND or not delay:
            self._wake(night.id)

    async def _pass(self, night_id: str) -> None:
        guild_id = (await self._nights.get(night_id)).guild_id
        if not self._downtime.is_online(guild_id):  # nobody could press a button
            self._to_resume.add(night_id)
            return
        await self._nights.change(night_id, excused, self._downtime.of(guild_id))
        is_held = not await _done(night_id, self._catch_up(night_id))
        saved = await self._nights.saved(night_id)
        # One that fails does not hold up the others.
        steps = (self._show, self._tell, self._remind, self._open_tables, self._keep_event)
        if not all([await _done(night_id, step(night_id)) for step in steps]):
            raise NotNow
        if saved.is_pending:
            await self._nights.store.mark_settled(saved.night)
        self._wait_for(await self._nights.saved(night_id))
        if is_held:
            raise NotNow
        if saved.night.weekly and not saved.night.is_open:
            self._wake(_SWEEP)  # which finds next week's

    def _wait_for(self, saved: SavedNight, latest: float = math.inf) -> None:
        night = saved.night
        self._messages[night.id] = saved.message_id
        if not night.is_open:
            del self._messages[night.id]
        (self._to_resume.add if night.stage is Stage.ROUND else self._to_resume.discard)(night.id)
        deadline = schedule.next_deadline(night)
        self._wake_at(night.id, None if deadline is None else min(deadline, latest))

    async def _catch_up(self, night_id: str) -> None:
        night = await self.players.drop_barred(await self._nights.get(night_id))
        night, now = await self._follow_event(night), self._nights.clock()
        if schedule.is_due(night, now):
            catch_up = partial(schedule.catch_up, games=self._packs)
            await self.players.deal(night_id, catch_up, may_wait=True)
        night, _, message_id = await self._nights.saved(night_id)
        await self._tables.score(night, message_id)

    async def _follow_event(self, night: Night) -> Night:
        if night.stage is not Stage.SIGN_UP or not (night.event and night.event.id):
            return night
        if (at := await self._venue.event_time(night, self._nights.clock())) is None:
            return await self._nights.change(night.id, schedule.cancel)
        return await self._nights.change(night.id, schedule.move, at)

    async def _show(self, night_id: str) -> None:
        night, is_pending, message_id = await self._nights.saved(night_id)
        if not (is_pending or night_id in self._outdated):
            return
        if night.starts_at and (night.moved_from or not night.is_open):
            await self._take_back_promise(night)
        try:
            shown_in = await self._venue.show(night, message_id)
        except NoRoom:
            await self._nights.change(night_id, rounds.lose_channel)
            shown_in = None
        self._outdated.discard(night_id)
        if shown_in and shown_in != message_id:
            await self._nights.store.note_message(night_id, shown_in)

    async def _take_back_promise(self, night: Night) -> None:
        """Last week's message says when this night is, which is no longer so."""
        if (before := await self._nights.store.week_before(night)) and before.message_id:
            await self._venue.amend(replace(before.night, weekly=None), before.message_id)

    async def _tell(self, night_id: str) -> None:
        night, _, message_id = await self._nights.saved(night_id)
        while night.to_tell:
            told = await self._venue.tell(night, message_id)
            night = await self._nights.change(night_id, schedule.note_told, night, told)

    async def _remind(self, night_id: str) -> None:
        night, _, message_id = await self._nights.saved(night_id)
        if night.remind_at is not None and night.remind_at <= self._nights.clock():
            night = await self.players.drop_gone(night)
            await self._venue.remind(night, message_id)
            await self._nights.change(night_id, schedule.note_reminded)

    async def _open_tables(self, night_id: str) -> None:
        night, _, message_id = await self._nights.saved(night_id)
        await self._tables.open(night, message_id)

    async def _keep_event(self, night_id: str) -> None:
        night = await self._nights.get(night_id)
        if night.event is not None:
            event = await self._venue.keep_event(night, self._nights.clock())
            await self._nights.change(night_id, schedule.note_event, event)


async def _done(night_id: str, work: Awaitable[None]) -> bool:
    """False if it is to be tried again."""
    try:
        with suppress(Refusal):  # the night has been erased
            await work
    except (NotNow, StoreError) as error:
        log.info("Night %s: will try again: %s", night_id, type(error).__name__)
        return False
    except Exception:
        log.exception("Night %s: a step failed, and will be tried again", night_id)
        return False
    return True
