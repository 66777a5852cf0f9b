"""One timer for all tables, set for the earliest stored deadline."""

import asyncio
import logging

from bot.runtime.games.tables import Tables
from bot.runtime.health.downtime_log import DowntimeLog
from bot.store.database import StoreError
from bot.table.clocks.deadlines import next_deadline
from bot.table.clocks.excusing import do_what_is_due
from bot.table.model import Table
from bot.table.refusal import Refusal
from bot.tools.alarm import Alarm
from bot.tools.tasks import Tasks

log = logging.getLogger(__name__)

BATCH = 50
RETRY_SECONDS = 10


class DeadlineTimer:
    """While nobody can press a button, nobody's time runs out."""

    def __init__(self, tables: Tables, downtime: DowntimeLog) -> None:
        self._tables = tables
        self._downtime = downtime
        self._tasks = Tasks()
        self._checking = asyncio.Lock()
        self._alarm = Alarm(tables.clock, self._start_check, on_late=downtime.note_stall)

    def start(self) -> None:
        """Call whenever the bot or a server is back."""
        self._alarm.ring()

    async def watch(self, old: Table | None, new: Table) -> None:
        if deadline := next_deadline(new):
            self._set(deadline.at)

    async def close(self) -> None:
        await self._tasks.stop()
        self._alarm.clear()

    def _start_check(self) -> None:
        self._tasks.start(self._check())

    def _set(self, at: float) -> None:
        if self._downtime.is_online():
            self._alarm.set(at)

    async def _check(self) -> None:
        store, downtime = self._tables.store, self._downtime
        async with self._checking:
            try:
                for table_id in await store.due(self._tables.clock(), BATCH, downtime.servers_down):
                    if downtime.is_online():
                        await self._catch_up(table_id)
                self._set(await store.next_due(downtime.servers_down))
            except StoreError as error:
                log.warning("Deadlines are on hold: %s", error)
                self._set(self._tables.clock() + RETRY_SECONDS)

    def _caught_up(self, table: Table, now: float) -> Table:
        return do_what_is_due(table, now, self._downtime.of(table.guild_id))

    async def _catch_up(self, table_id: str) -> None:
        try:
            table = await self._tables.change(table_id, self._caught_up)
            if (excused := self._tables.excused(table)) is not table:
                self._tables.forget(table_id)  # after a long outage there may be thousands
            await self._tables.store.correct_deadline(excused)
        except Refusal:
            return
        except StoreError:
            raise
        except Exception:
            # Left due, it would come up for ever and hold up every other table.
            log.exception("Table %s: its deadline failed, and it is set aside", table_id)
            await self._tables.store.set_aside(table_id)
