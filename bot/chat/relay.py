"""Hands a table over to the process that runs it. Clicks in DMs all arrive at shard 0."""

import asyncio
import json
import logging
from contextlib import suppress

from bot.chat.director import Director
from bot.chat.easel import Easel
from bot.pages.messages import Key, Kind
from bot.store.database import Database, StoreError
from bot.table.model import Table
from bot.table.refusal import Refusal
from bot.table.shards import Shards
from bot.table.tables import Tables
from bot.tools.tasks import Tasks

log = logging.getLogger(__name__)

SWEEP_SECONDS = 5  # the longest that a missed notice delays a table
LONGEST_BACKLOG = 20


class Relay:
    def __init__(
        self, database: Database, shards: Shards, tables: Tables, director: Director, easel: Easel
    ) -> None:
        self._database = database
        self._shards = shards
        self._tables = tables
        self._director = director
        self._easel = easel
        self._tasks = Tasks()
        self._timer: asyncio.TimerHandle | None = None
        self._is_started = False

    async def start(self) -> None:
        """Take up what was left owing, and from then on what other processes change."""
        if not self._is_started:
            self._is_started = True
            self._start_sweep(age=0)
            await self._database.listen(self._start_hearing)

    def tell(self, table: Table, user_id: int = 0, step: tuple[int, str] | None = None) -> None:
        """Say that a table changed, or that someone pressed their DM panel of it."""
        self._tasks.start(self._notify(json.dumps([table.guild_id, table.id, user_id, step])))

    async def close(self) -> None:
        await self._tasks.stop()
        if self._timer:
            self._timer.cancel()

    async def _notify(self, notice: str) -> None:
        with suppress(StoreError):
            await self._database.notify(notice)

    def _start_hearing(self, notice: str) -> None:
        self._tasks.start(self._hear(notice))

    async def _hear(self, notice: str) -> None:
        guild_id, table_id, user_id, step = json.loads(notice)
        if not self._shards.hold(guild_id):
            return
        with suppress(Refusal, StoreError):
            if not user_id:
                await self._tables.wake(table_id)
                return
            stage = await self._director.stage(await self._tables.get(table_id))
            key = stage.focus[user_id] = Key(Kind.DM, user_id)
            stage.screen(key).was_pressed = True
            if step:
                stage.screen(key).step = (step[0], step[1])
            await self._tables.wake(table_id)
            stage.refresh(key)

    def _start_sweep(self, age: float = SWEEP_SECONDS) -> None:
        self._tasks.start(self._sweep(age))

    async def _sweep(self, age: float) -> None:
        has_failed = False
        try:
            for table_id in await self._tables.store.pending(self._tables.clock() - age):
                while self._easel.gate.backlog > LONGEST_BACKLOG:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
                with suppress(Refusal):
                    await self._tables.wake(table_id)
        except StoreError as error:
            log.warning("Could not look for tables left waiting: %s", error)
            has_failed = True
        if has_failed or self._database.shared:
            self._timer = asyncio.get_running_loop().call_later(SWEEP_SECONDS, self._start_sweep)
