"""One timer for all tables, set for the earliest stored deadline."""

import asyncio
import logging
import math

from bot.runtime.tables import Tables
from bot.store.database import StoreError
from bot.table.deadlines import catch_up, excuse_downtime, next_deadline
from bot.table.model import Table
from bot.table.refusal import Refusal
from bot.tools.alarm import Alarm
from bot.tools.tasks import Tasks

log = logging.getLogger(__name__)

BATCH = 50
RETRY_SECONDS = 10
BLIP_SECONDS = 10  # a shorter loss of connection gives nobody a fresh clock


class DeadlineTimer:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._tasks = Tasks()
        self._checking = asyncio.Lock()
        self._alarm = Alarm(tables.clock, self._start_check)
        self._offline_since: float | None = -math.inf
        self._online_since = 0.0

    def go_online(self) -> None:
        now = self._tables.clock()
        if self._offline_since is not None and now - self._offline_since > BLIP_SECONDS:
            self._online_since = now
        self._offline_since = None
        self._alarm.ring()

    def go_offline(self) -> None:
        """While nobody can press a button, nobody's time runs out."""
        if self._offline_since is None:
            self._offline_since = self._tables.clock()

    def _start_check(self) -> None:
        self._tasks.start(self._check())

    async def watch(self, old: Table | None, new: Table) -> None:
        if deadline := next_deadline(new):
            self._set(deadline.at)

    async def close(self) -> None:
        self.go_offline()
        self._alarm.clear()
        await self._tasks.stop()

    def _set(self, at: float) -> None:
        if self._offline_since is None:
            self._alarm.set(at)

    async def _check(self) -> None:
        async with self._checking:
            try:
                for table_id in await self._tables.store.due(self._tables.clock(), BATCH):
                    if self._offline_since is None:
                        await self._catch_up(table_id)
                self._set(await self._tables.store.next_due())
            except StoreError as error:
                log.warning("Deadlines are on hold: %s", error)
                self._set(self._tables.clock() + RETRY_SECONDS)

    async def _catch_up(self, table_id: str) -> None:
        try:
            table = await self._tables.change(table_id, catch_up, self._online_since)
            if (excused := excuse_downtime(table, self._online_since)) is not table:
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
