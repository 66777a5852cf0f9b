"""What is done to the whole database once a day: a backup, and clearing out erased rows."""

import asyncio
import logging
import os
from collections.abc import Callable
from datetime import UTC, date, datetime

from bot.store.backups.files import BackupFiles
from bot.store.backups.keeping import has_data, keep_backups
from bot.store.database import Engine, StoreError
from bot.store.erasing import erasures
from bot.table.options import DAY
from bot.tools import metrics
from bot.tools.alarm import Alarm
from bot.tools.child import WorkerError
from bot.tools.tasks import Tasks
from bot.tools.worker import Worker

log = logging.getLogger(__name__)

HOUR = 60 * 60
LONGEST_BACKUP_SECONDS = 6 * HOUR


class Upkeep:
    def __init__(
        self,
        database: Engine,
        location: str,
        clock: Callable[[], float],
        *,
        is_first: bool,
        worker: Worker | None,
    ) -> None:
        """Of several processes, one `is_first`. The others look after their machine's files."""
        self._database = database
        self._location = location
        self._files = BackupFiles.of(location)
        self._clock = clock
        self._is_first = is_first
        self._worker = worker
        self._tasks = Tasks()
        self._working = asyncio.Lock()
        self._alarm = Alarm(clock, self.start)
        self._kept_on: date | None = None

    def start(self) -> None:
        self._tasks.start(self._do_what_is_due())

    async def note_erased(self, user_id: int, *, had_data: bool) -> None:
        erased = await erasures.record(self._database, user_id, self._clock(), had_data=had_data)
        try:
            await asyncio.to_thread(erasures.add_to_file, self._files, erased)
        except StoreError as error:
            log.error("An erasure is noted in the database alone. %s", error)
        if had_data:
            await self._database.empty_log()
            self.start()

    async def close(self) -> None:
        self._alarm.clear()
        await self._tasks.stop()

    async def _do_what_is_due(self) -> None:
        async with self._working:
            self._alarm.set(self._clock() + HOUR)  # unless all goes well
            try:
                failures = await self._keep_up(datetime.fromtimestamp(self._clock(), UTC).date())
                is_owed = self._is_first and (
                    not self._files.dailies() or await erasures.may_have_traces(self._database)
                )
            except (StoreError, WorkerError, OSError) as error:
                failures, is_owed = [f"No backup was made. {error}"], True
            for failure in failures:
                log.error("%s", failure)
            if not (failures or is_owed):
                self._alarm.clear()
                self._alarm.set((self._clock() // DAY + 1) * DAY)

    async def _keep_up(self, today: date) -> list[str]:
        has_scrubbed = self._is_first and await self._scrub()
        has_copies = bool(self._files.databases())  # which only new backups push out
        is_due = self._is_first and today not in self._files.dailies()
        is_due = is_due and (has_copies or await has_data(self._database))
        failures = []
        if is_due or has_scrubbed or (has_copies and self._kept_on != today):
            self._kept_on = today
            failures = await self._keep_backups(today if is_due else None)
        metrics.LAST_BACKUP.set(self._files.last_daily_at() or 0)
        return failures

    async def _scrub(self) -> bool:
        try:
            return await erasures.scrub_if_due(self._database, self._clock())
        except StoreError as error:
            log.error("What is left of erased rows will be cleared tomorrow. %s", error)
            return False

    async def _keep_backups(self, today: date | None) -> list[str]:
        if self._worker is None:
            return await keep_backups(self._location, today)
        try:
            return await self._worker.call(
                _keep_backups_apart, self._location, today, seconds=LONGEST_BACKUP_SECONDS
            )
        finally:
            await self._worker.stop()


def _keep_backups_apart(location: str, today: date | None) -> list[str]:
    if hasattr(os, "nice"):
        os.nice(10)  # after play
    return asyncio.run(keep_backups(location, today))
