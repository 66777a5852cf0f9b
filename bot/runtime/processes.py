"""Which process runs a table, and how the others reach it. Clicks in DMs all arrive at shard 0."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

from pydantic import BaseModel

from bot.runtime.forwarded import ForwardedRequest
from bot.runtime.games.tables import Tables, Watcher
from bot.store.database import StoreError
from bot.table.model import Table
from bot.table.refusal import Refusal
from bot.table.shards import Shards
from bot.tools.priority import PrioritySemaphore
from bot.tools.tasks import Tasks

log = logging.getLogger(__name__)

SWEEP_SECONDS = 5  # the longest that a missed notice delays a table
LONGEST_BACKLOG = 20


class Notice(BaseModel):
    guild_id: int
    table_id: str
    request: ForwardedRequest | None = None


RequestHandler = Callable[[str, ForwardedRequest], Awaitable[None]]


class Processes:
    def __init__(
        self, tables: Tables, shards: Shards, drawing: PrioritySemaphore, secret: str
    ) -> None:
        """The `secret` is one that all of the bot's processes have, and its database does not."""
        self._secret = secret
        self._tables = tables
        self._database = tables.store.database
        self._shards = shards
        self._drawing = drawing
        self._tasks = Tasks()
        self._timer: asyncio.TimerHandle | None = None
        self._is_started = False
        self._has_reviewed = False

    def runs(self, table: Table) -> bool:
        """Whether this process has the table's AI, timers and messages."""
        return self._shards.hold(table.guild_id)

    def watch(self, watchers: Sequence[Watcher]) -> None:
        """Tell these of each change to a table that runs here, and other processes of the rest."""
        self._tables.watchers += [*map(self._if_run_here, watchers), self._pass_on_change]

    async def start(self, on_request: RequestHandler) -> None:
        """Take up what was left owing, and from then on what other processes change."""
        if not self._is_started:
            self._is_started = True
            self._start_sweep(age=0)
            await self._database.listen(partial(self._start_hearing, on_request), self._secret)

    def forward(self, table: Table, request: ForwardedRequest) -> None:
        self._tasks.start(self._notify(table, request))

    async def close(self) -> None:
        await self._tasks.stop()
        if self._timer:
            self._timer.cancel()

    def _if_run_here(self, watcher: Watcher) -> Watcher:
        async def watch(old: Table | None, new: Table) -> None:
            if self.runs(new):
                await watcher(old, new)

        return watch

    async def _pass_on_change(self, old: Table | None, new: Table) -> None:
        if not self.runs(new):
            self._tasks.start(self._notify(new))

    async def _notify(self, table: Table, request: ForwardedRequest | None = None) -> None:
        notice = Notice(guild_id=table.guild_id, table_id=table.id, request=request)
        with suppress(StoreError):
            await self._database.notify(notice.model_dump_json(), self._secret)

    def _start_hearing(self, on_request: RequestHandler, text: str) -> None:
        notice = Notice.model_validate_json(text)
        if self._shards.hold(notice.guild_id):
            self._tasks.start(self._hear(notice, on_request))

    async def _hear(self, notice: Notice, on_request: RequestHandler) -> None:
        with suppress(Refusal, StoreError):
            if notice.request:
                await on_request(notice.table_id, notice.request)
            else:
                await self._tables.wake(notice.table_id)

    def _start_sweep(self, age: float = SWEEP_SECONDS) -> None:
        self._tasks.start(self._sweep(age))

    async def _sweep(self, age: float) -> None:
        has_failed = False
        try:
            if not self._has_reviewed:
                await self._tables.review_games()
                self._has_reviewed = True
            for table_id in await self._tables.store.pending(self._tables.clock() - age):
                while self._drawing.backlog > LONGEST_BACKLOG:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
                with suppress(Refusal):
                    await self._tables.wake(table_id)
        except StoreError as error:
            log.warning("Could not look for tables left waiting: %s", error)
            has_failed = True
        if has_failed or self._database.shared:
            self._timer = asyncio.get_running_loop().call_later(SWEEP_SECONDS, self._start_sweep)
