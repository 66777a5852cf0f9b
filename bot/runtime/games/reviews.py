"""Has finished games reviewed, in a process that no live table waits for."""

import time
from collections.abc import Awaitable, Callable

from cachetools import TTLCache

from bot.games.pack import Packs
from bot.runtime.allowance import Allowance
from bot.runtime.games.replays import KEPT_SECONDS, Replays
from bot.runtime.games.searches import IDLE_SECONDS
from bot.runtime.games.tables import Tables
from bot.table.model import Table
from bot.table.refusal import Refusal, Why
from bot.table.results.review import OwnMoves, Review, review
from bot.tools.worker import Worker

MOST_KEPT = 200
MOST_WAITING = 40  # about two minutes of work
NICENESS = 3  # a third of a core that it must share, as someone is waiting for it too
LONGEST_SECONDS = 90
QUICK_MOVES = 40  # a review of no more is ready before a notice could be read


class Reviews:
    def __init__(self, packs: Packs, tables: Tables, replays: Replays) -> None:
        self._packs = packs
        self._store = tables.store
        self._replays = replays
        self._worker = Worker("reviews", niceness=NICENESS, idle_seconds=IDLE_SECONDS)
        self._allowance = Allowance(tables.clock, at_once=6, then_every=30)  # by person
        self._kept = TTLCache[tuple[str, OwnMoves], Review](MOST_KEPT, KEPT_SECONDS, time.monotonic)

    async def of(
        self, table: Table, user_id: int, if_slow: Callable[[], Awaitable[None]] | None = None
    ) -> Review:
        """Who may have it is checked each time, so a kept one is no way round a seal or erasure."""
        record = await self._replays.record(table)
        if (judge := self._packs[table.game.id].ai.judge) is None:
            raise Refusal(Why.NO_REVIEW)
        own = await self._own_moves(table, user_id)
        if kept := self._kept.get((table.id, own)):
            return kept
        if self._worker.backlog >= MOST_WAITING:
            raise Refusal(Why.REVIEWS_BUSY)
        self._allowance.spend(user_id)
        if if_slow and (self._worker.backlog or len(own.numbers) > QUICK_MOVES):
            await if_slow()
        found = self._kept[table.id, own] = await self._worker.call(
            review, record, table.game, table.pace, judge, own, seconds=LONGEST_SECONDS
        )
        return found

    async def close(self) -> None:
        await self._worker.stop()

    async def _own_moves(self, table: Table, user_id: int) -> OwnMoves:
        moves = await self._store.moves(table.id, 0, table.revision)
        if not (numbers := frozenset(at for at, one in enumerate(moves) if one.user_id == user_id)):
            raise Refusal(Why.NO_OWN_MOVES)
        hints = ((at, one) for at, seat in enumerate(table.seats) for one in seat.hints)
        return OwnMoves(numbers, frozenset(hints))
