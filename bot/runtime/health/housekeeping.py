"""Once a day, erases old games and the data of servers that the bot has left."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from bot.runtime.games.tables import Tables
from bot.store.database import StoreError
from bot.store.erasing.retention import Retention
from bot.store.people import invitations, lobby_alerts, player_calls
from bot.table.clocks.downtime import lost_since
from bot.table.options import DAY
from bot.table.shards import Shards
from bot.tools.tasks import Tasks

log = logging.getLogger(__name__)

DEAL_DAYS = 7  # for which a daily deal and its board outlast their day
GRACE_DAYS = 30  # for a server to add the bot back, while the bot is online
PROOF_SECONDS = 60 * 60


class Housekeeping:
    def __init__(
        self, tables: Tables, shards: Shards, keep_days: int, is_in: Callable[[int], bool]
    ) -> None:
        self._tables = tables
        self._shards = shards
        self._keep_days = keep_days
        self._is_in = is_in
        self._store = Retention(tables.store.database)
        self._tasks = Tasks()
        self._timer: asyncio.TimerHandle | None = None

    def start(self) -> None:
        """Call once the bot knows which servers it is in."""
        if self._timer is None:
            self._begin_round()

    async def note_removed(self, guild_id: int) -> None:
        await self._store.note_departure(guild_id, self._tables.clock())

    async def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        await self._tasks.stop()

    def _begin_round(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(DAY, self._begin_round)
        self._tasks.start(self.tidy())

    async def tidy(self) -> None:
        now = self._proven_time()
        try:
            await self._erase(partial(self._store.erase_ended, now - self._keep_days * DAY))
            await invitations.erase_old(self._tables.store.database, now)
            await lobby_alerts.erase_old(self._tables.store.database, now)
            await player_calls.erase_old(self._tables.store.database, now)
            await self._store.erase_ended_nights(now - self._keep_days * DAY)
            await self._store.erase_old_deals(now - DEAL_DAYS * DAY)
            await self._review_servers(self._tables.clock())
        except StoreError as error:
            log.warning("Old data stays for another day: %s", error)

    def _proven_time(self) -> float:
        """The time, less an outage that has only just ended: one reading of it erases nothing."""
        now = self._tables.clock()
        latest = [one for one in self._tables.downtime(0) if now - one.ended_at < PROOF_SECONDS]
        return now - lost_since(latest, 0)

    async def _review_servers(self, now: float) -> None:
        departures, downtime = await self._store.departures(), self._tables.downtime(0)
        for guild_id in filter(self._shards.hold, await self._store.servers() | departures.keys()):
            if self._is_in(guild_id):
                if guild_id in departures:
                    await self._store.cancel_departure(guild_id)
            elif guild_id not in departures:
                await self._store.note_departure(guild_id, now)
            elif now - (at := departures[guild_id]) - lost_since(downtime, at) >= GRACE_DAYS * DAY:
                await self._erase(partial(self._store.erase_games_of, guild_id))
                await self._store.erase_server(guild_id)

    async def _erase(self, batch: Callable[[], Awaitable[list[str]]]) -> None:
        while table_ids := await batch():
            for table_id in table_ids:
                self._tables.forget(table_id)
