"""Gets finished games ready to be watched, away from the event loop."""

import asyncio
import time
from bisect import bisect_left
from collections.abc import Mapping, Sequence

from cachetools import TTLCache

from bot.runtime.games.tables import Clock
from bot.store.games.tables import TableStore
from bot.table.model import Phase, Table
from bot.table.refusal import Refusal, Why
from bot.tools.locks import Locks
from bot.tools.worker import Worker
from render import Look, Player, Scene, animate
from rules.record import Record
from rules.replay import Hand, Reel, spread

KEPT_SECONDS = 10 * 60
MOST_KEPT = 200
MOST_FRAMES = 48

Seatings = Mapping[int, Sequence[Player]]  # by the move of a hand from which each holds


class Replays:
    def __init__(self, store: TableStore, clock: Clock, worker: Worker) -> None:
        self._clock = clock
        self._store = store
        self._worker = worker
        self._locks = Locks[str]()
        self._reels = TTLCache[str, Reel](MOST_KEPT, KEPT_SECONDS, time.monotonic)
        self._hands = TTLCache[tuple[str, int], Hand](MOST_KEPT, KEPT_SECONDS, time.monotonic)

    async def record(self, table: Table) -> Record:
        """The one way to a table's seed and hidden cards, and open only once it is finished."""
        table.require_unsealed(self._clock())
        if table.phase is not Phase.FINISHED:
            raise Refusal(Why.NOT_OVER)
        moves = await self._store.moves(table.id, 0, table.revision)
        if len(moves) != table.revision:
            raise Refusal(Why.TABLE_GONE)
        return Record.of(table.dealt, (move.notation for move in moves))

    async def reel(self, table: Table) -> Reel:
        async with self._locks[table.id]:
            if (reel := self._reels.get(table.id)) is None:
                reel = await self._worker.call(Reel.of, await self.record(table), table.game)
                self._reels[table.id] = reel
        return reel

    async def hand(self, table: Table, index: int) -> Hand:
        reel = await self.reel(table)
        async with self._locks[table.id]:
            if (hand := self._hands.get((table.id, index))) is None:
                hand = self._hands[table.id, index] = await asyncio.to_thread(reel.hand, index)
        return hand

    async def film(self, table: Table, seatings: Seatings, look: Look, scene: Scene) -> bytes:
        """A GIF of the last hand."""
        return await self._worker.call(_film, await self.reel(table), seatings, look, scene)


def _film(reel: Reel, seatings: Seatings, look: Look, scene: Scene) -> bytes:
    hand = reel.hand(len(reel.deals) - 1)
    shown = spread(len(hand.moves), MOST_FRAMES)
    changes = {bisect_left(shown, made): seatings[made] for made in sorted(seatings)}
    return animate(map(hand.views, shown), seatings[0], look, scene, changes=changes)
