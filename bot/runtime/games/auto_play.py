"""Keeps a game moving between people's turns: AI moves, standing orders and the next deal."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.runtime.games.ai_players import AiPlayers
from bot.runtime.games.tables import Tables
from bot.store.database import StoreError
from bot.table.model import Table
from bot.table.moves import play
from bot.table.refusal import Refusal
from bot.tools import metrics
from bot.tools.priority import FirstComeWaiter, PrioritySemaphore
from bot.tools.tasks import Tasks, backoff
from rules import Move

log = logging.getLogger(__name__)

COMMITS_AT_ONCE = 24  # which SQLite makes as one
SHARED_COMMITS_AT_ONCE = 6  # each takes one of a few connections, and people need the rest
FULL_BACKLOG = 40  # frames and AI turns; more than one table could ever have waiting
SEEN_SECONDS = (10, 20, 40, 80, 160, 320)  # waits for one frame; the later only under pressure
MOVES_AT_A_STRETCH = 10  # before other tables get a look in
SHORTEST_RUN = 60  # moves in a frame, when everyone lets the game run


class AutoPlay:
    def __init__(
        self,
        tables: Tables,
        ai: AiPlayers,
        beat: float,
        seen: Callable[[Table, float], Awaitable[bool]],
        drawing: PrioritySemaphore,
    ) -> None:
        self._tables = tables
        self._ai = ai
        self._beat = beat
        self._seen = seen
        self._drawing = drawing
        self._tasks = Tasks()
        # With few at the database at once, a person's move never queues behind many an AI's.
        at_once = SHARED_COMMITS_AT_ONCE if tables.store.database.shared else COMMITS_AT_ONCE
        self._committing = PrioritySemaphore(at_once)
        self._waiting: dict[str, tuple[object, asyncio.Task[None]]] = {}

    def pressure(self) -> float:
        """From 1 the process is behind, and AI turns that need not be seen share one frame."""
        return (self._drawing.backlog + self._committing.backlog) / FULL_BACKLOG

    async def watch(self, old: Table | None, new: Table) -> None:
        """Each position gets its own short task, which a newer position calls off."""
        position = (new.revision, new.sheet, play.goes_on_by_itself(new))
        if new.id in self._waiting and self._waiting[new.id][0] == position:
            return
        if waiting := self._waiting.pop(new.id, None):
            waiting[1].cancel()
        if play.goes_on_by_itself(new):
            self._waiting[new.id] = position, self._tasks.start(self._pause_and_go_on(new))

    async def close(self) -> None:
        await self._tasks.stop()

    async def _pause_and_go_on(self, table: Table) -> None:
        beats = play.hold(table)
        if beats:
            await self._wait_to_be_seen(table)
        await asyncio.sleep(self._beat * (beats or 1))
        # From here on the task may be committing, and must not be cancelled.
        del self._waiting[table.id]
        for delay in backoff():
            try:
                return await self._go_on(table)
            except Refusal:
                return None
            except StoreError as error:
                log.warning(
                    "Table %s: a move was not saved, and will be again: %s", table.id, error
                )
                await asyncio.sleep(delay)
        return None

    async def _wait_to_be_seen(self, table: Table) -> None:
        """A frame that is only queueing will come. Going on would pile up more behind it."""
        for seconds in SEEN_SECONDS:
            if await self._seen(table, seconds) or self.pressure() < 1:
                return

    async def _go_on(self, seen: Table) -> None:
        table = self._tables.last_seen(seen.id) or await self._tables.get(seen.id)
        while True:
            is_same = (table.revision, table.sheet) == (seen.revision, seen.sheet)
            if not (is_same and play.goes_on_by_itself(table)):
                return
            now = self._tables.clock()
            after = play.put_sheet_down(table, now) if table.sheet else await self._one_frame(table)
            # If anything changed while the AI thought, such as its seat's owner returning,
            # the moves are thrown away and worked out again.
            async with self._committing.place(FirstComeWaiter()):
                table = await self._tables.change(table.id, _if_still, table, after)
            if table.new_moves:
                return

    async def _one_frame(self, table: Table) -> Table:
        """An AI's whole turn, or a long run when everyone has left a standing order."""
        mover, start, now = table.turn, table.revision, self._tables.clock()
        while True:
            table = play.play_unasked(table, now, await self._next_move(table))
            if table.turn is None or play.waits_for_person(table):
                return table
            if play.is_running(table):
                # Frames grow with the game, so that even the longest needs few of them.
                if table.revision - start >= max(SHORTEST_RUN, start):
                    return table
            elif play.hold(table):
                return table
            elif table.turn != mover:
                if self.pressure() < 1 or table.revision - start >= SHORTEST_RUN:
                    return table
                mover = table.turn
                metrics.FRAMES_DROPPED.inc()
            if table.revision % MOVES_AT_A_STRETCH == 0:
                await asyncio.sleep(0)

    async def _next_move(self, table: Table) -> Move:
        return play.unasked_move(table) or await self._ai.choose(table)


def _if_still(current: Table, now: float, before: Table, after: Table) -> Table:
    return after.but(clock_at=now) if current.version == before.version else current
