"""Mends what a clock that ran ahead has stored, once the true time is known."""

import logging
from collections.abc import Callable
from contextlib import suppress

from bot.night import downtime
from bot.runtime.games.tables import Tables
from bot.runtime.night.nights import Nights
from bot.store.database import StoreError
from bot.store.health import future_times
from bot.table.clocks.future_times import LONGEST_WAIT, SLACK_SECONDS, brought_back
from bot.table.refusal import Refusal
from bot.table.shards import Shards
from bot.tools.clock import CheckedClock
from bot.tools.tasks import Tasks

log = logging.getLogger(__name__)


class FutureTimes:
    def __init__(
        self,
        clock: CheckedClock,
        tables: Tables,
        nights: Nights,
        shards: Shards,
        on_mended: Callable[[], None],
    ) -> None:
        self._clock = clock
        self._tables = tables
        self._nights = nights
        self._shards = shards
        self._on_mended = on_mended
        self._tasks = Tasks()
        self._is_owed = True
        self._longest_wait = LONGEST_WAIT
        clock.watchers.insert(0, self._note_jump)  # before whatever calls `look`

    def look(self) -> None:
        """Call whenever the bot is back, or its clock has been set."""
        if self._clock.is_checked and self._is_owed:
            self._is_owed = False
            self._tasks.start(self._mend())

    async def close(self) -> None:
        self._clock.watchers.remove(self._note_jump)
        await self._tasks.stop()

    def _note_jump(self, was: float, now: float) -> None:
        if now < was - SLACK_SECONDS:
            self._is_owed, self._longest_wait = True, 0  # any deadline may have been set too late

    async def _mend(self) -> None:
        try:
            await future_times.bring_back(self._tables.store.database, self._clock())
            await self._mend_tables()
            for saved in await self._nights.store.unfinished():
                with suppress(Refusal):
                    await self._nights.change(saved.night.id, downtime.brought_back)
        except StoreError as error:
            log.warning("Could not look for times that lie in the future: %s", error)
            self._is_owed = True
        else:
            self._on_mended()

    async def _mend_tables(self) -> None:
        store = self._tables.store
        ahead = await future_times.tables_ahead(store.database, self._clock(), self._longest_wait)
        for table_id in (one for one, guild_id in ahead if self._shards.hold(guild_id)):
            with suppress(Refusal):
                await store.correct_deadline(await self._tables.change(table_id, brought_back))
