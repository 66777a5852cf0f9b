"""Keeps a game moving between people's turns: AI moves, standing orders and the next deal."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.runtime.games.ai_players import AiPlayers
from bot.runtime.games.pacing import Pacing
from bot.runtime.games.tables import Tables
from bot.store.database import StoreError
from bot.table.model import Phase, Table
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
SHORTEST_RUN = 60  # moves in a frame of a run, if the game holds none sooner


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
        self._pacings: dict[str, Pacing] = {}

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
        if new.phase is not Phase.PLAYING:
            self._pacings.pop(new.id, None)
            return
        pacing = self._pacings.setdefault(new.id, Pacing())
        pacing.note_position(new, self._now())
        if play.goes_on_by_itself(new):
            self._waiting[new.id] = position, self._tasks.start(self._pause_and_go_on(new, pacing))

    async def close(self) -> None:
        await self._tasks.stop()

    def _now(self) -> float:
        """In beats. What Discord and the AI take is part of a wait too."""
        return asyncio.get_running_loop().time() / self._beat if self._beat else 0

    async def _pause_and_go_on(self, table: Table, pacing: Pacing) -> None:
        if play.hold(table):
            await self._wait_to_be_seen(table)
        first = await self._think_during(table, pacing.pause_once_saved(table, self._now()))
        # From here on the task may be committing, and must not be cancelled.
        del self._waiting[table.id]
        for delay in backoff():
            try:
                return await self._go_on(table, pacing, first)
            except Refusal:
                return None
            except StoreError as error:
                log.warning(
                    "Table %s: a move was not saved, and will be again: %s", table.id, error
                )
                await asyncio.sleep(delay)
        return None

    async def _think_during(self, table: Table, beats: float) -> Move | None:
        """Pause, and work out the next move meanwhile, so that a search adds nothing to a wait."""
        until = self._now() + beats
        move = await self._next_move(table) if self._beat and not table.sheet else None
        await asyncio.sleep(self._beat * (until - self._now()))
        return move

    async def _wait_to_be_seen(self, table: Table) -> None:
        """A frame that is only queueing will come. Going on would pile up more behind it."""
        for seconds in SEEN_SECONDS:
            if await self._seen(table, seconds) or self.pressure() < 1:
                return

    async def _go_on(self, seen: Table, pacing: Pacing, first: Move | None) -> None:
        table = self._tables.last_seen(seen.id) or await self._tables.get(seen.id)
        while True:
            is_same = (table.revision, table.sheet) == (seen.revision, seen.sheet)
            if not (is_same and play.goes_on_by_itself(table)):
                return
            if table.sheet:
                after = play.put_sheet_down(table, self._tables.clock())
            else:
                first = first if table.version == seen.version else None
                after = await self._one_frame(table, pacing, first or await self._next_move(table))
            # If anything changed while the AI thought, such as its seat's owner returning,
            # the moves are thrown away and worked out again.
            async with self._committing.place(FirstComeWaiter()):
                table = await self._tables.change(table.id, _if_still, table, after)
            if table.new_moves:
                return

    async def _one_frame(self, table: Table, pacing: Pacing, move: Move) -> Table:
        """This move, and those up to the next position that there is time and reason to show."""
        start, now = table.revision, self._tables.clock()
        is_running = play.is_running(table)
        while True:
            mover = table.turn
            if not is_running:  # a run is not paced, and has hundreds of moves
                pacing.note_move(table)
            table = play.play_unasked(table, now, move)
            if table.turn is None or play.waits_for_person(table):
                return table
            made = table.revision - start
            if is_running := play.is_running(table):
                # A run is a show, which gives way to people who wait for a turn. Without the show
                # frames grow with the game, so that even the longest needs few of them.
                is_shown = self._beat and self.pressure() < 1 and play.hold(table)
                if is_shown or made >= max(SHORTEST_RUN, start):
                    return table
            elif self._is_worth_a_frame(table, pacing, mover, made):
                return table
            if table.revision % MOVES_AT_A_STRETCH == 0:
                await asyncio.sleep(0)
            move = await self._next_move(table)

    def _is_worth_a_frame(self, table: Table, pacing: Pacing, mover: int | None, made: int) -> bool:
        is_held = play.hold(table) > 0
        if table.is_choosing or (table.turn == mover and not is_held):
            return False
        if not is_held and self.pressure() >= 1 and made < SHORTEST_RUN:
            metrics.FRAMES_DROPPED.inc()
            return False
        return not self._beat or pacing.pause(table, self._now()) > 0

    async def _next_move(self, table: Table) -> Move:
        return play.unasked_move(table) or await self._ai.choose(table)


def _if_still(current: Table, now: float, before: Table, after: Table) -> Table:
    return after.but(clock_at=now) if current.version == before.version else current
