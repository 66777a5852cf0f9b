"""The one way to read or change a table: check, commit, and only then tell the watchers."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Concatenate, ParamSpec

from bot.runtime.games.table_cache import TableCache
from bot.store.games.tables import ChannelBusy, RulesMissing, TableStore, Unreadable
from bot.table.clocks.downtime import Downtime
from bot.table.clocks.excusing import excused
from bot.table.model import Happening, Phase, Table
from bot.table.refusal import Refusal, Why
from bot.table.seats import seating
from bot.table.seats.giving_way import give_way
from bot.tools.locks import Locks

log = logging.getLogger(__name__)

P = ParamSpec("P")
Clock = Callable[[], float]
Watcher = Callable[[Table | None, Table], Awaitable[None]]

MAX_HOSTED = 20
FEWEST_STOPPED = 100
CACHE_SECONDS = 20 * 60


class Tables:
    def __init__(self, store: TableStore, clock: Clock) -> None:
        self.store = store
        self.clock = clock
        self.downtime: Callable[[int], Downtime] = lambda guild_id: ()
        self.watchers: list[Watcher] = []
        self._cache = TableCache[Table](CACHE_SECONDS, clock, FEWEST_STOPPED)
        self._locks = Locks[str]()

    async def get(self, table_id: str) -> Table:
        async with self._locks[table_id]:
            return await self._newest(table_id)

    def last_seen(self, table_id: str) -> Table | None:
        """A live table as this process last had it. Another may have changed it since."""
        return self._cache.in_use(table_id)

    def excused(self, table: Table) -> Table:
        """With downtime added to its deadlines, which is not saved until one of them comes."""
        return excused(table, self.downtime(table.guild_id))

    async def in_channel(self, channel_id: int) -> Table | None:
        """The lobby or game that holds a channel."""
        table_id = await self.store.live_in(channel_id)
        return await self.get(table_id) if table_id else None

    async def make_way(self, channel_id: int, user_id: int) -> Table | None:
        """For someone who wants a channel: the table that holds it, unless that one gives way."""
        if (table_id := await self.store.live_in(channel_id)) is None:
            return None
        table = await self.change(table_id, self._give_way, user_id)
        return table if table.is_live else None

    async def readable(self, table_ids: list[str]) -> list[Table]:
        """These tables, less any that cannot be read."""
        found = []
        for table_id in table_ids:
            try:
                found.append(await self.get(table_id))
            except Refusal:
                continue
        return found

    async def naming(self, user_id: int, *phases: Phase) -> list[Table]:
        """The tables where someone sits or sat, by phase and then the latest first."""
        found = [one for phase in phases for one in await self.store.naming(user_id, phase)]
        return await self.readable(found)

    async def check_room(self, host_id: int) -> None:
        if await self.store.count_hosted(host_id) >= MAX_HOSTED:
            raise Refusal(Why.TOO_MANY_TABLES, limit=MAX_HOSTED)

    async def open(self, table: Table) -> None:
        if not table.tag:
            await self.check_room(table.host_id)
        async with self._locks[table.id]:
            await self._save(None, table)
            await self._announce(None, table)

    async def change(
        self,
        table_id: str,
        transition: Callable[Concatenate[Table, float, P], Table],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Table:
        """Commit `transition(table, now, ...)`, which may refuse or leave the table as it is."""
        async with self._locks[table_id]:
            # A commit checks the version itself, so the copy in memory is worth a try unasked.
            if self.store.database.shared and (old := self.last_seen(table_id)):
                with suppress(Refusal):
                    new = transition(old, self.clock(), *args, **kwargs)
                    if new is not old and (saved := await self._commit(old, new)):
                        return saved
            while True:
                old = await self._newest(table_id)
                new = transition(old, self.clock(), *args, **kwargs)
                if new is old:
                    return old
                # This fails only if another process got in first. Then judge by its table.
                if saved := await self._commit(old, new):
                    return saved

    async def put_away(self, table_ids: list[str], why: Happening) -> None:
        for table_id in table_ids:
            with suppress(Refusal):
                await self.change(table_id, seating.put_away, why)

    async def review_games(self) -> None:
        """Bring back the tables whose game is installed again, and set aside those whose is not."""
        for table in await self.readable(await self.store.awaiting_rules()):
            try:
                await self.change(table.id, Table.with_fresh_clock)
            except Refusal:  # another table has its channel now
                await self.put_away([table.id], Happening.IDLE)
        await self.readable(await self.store.of_missing_games())

    async def wake(self, table_id: str) -> None:
        """Tell the watchers of a table that changed before a restart or in another process."""
        async with self._locks[table_id]:
            old = self.last_seen(table_id)
            await self._announce(old, await self._newest(table_id))

    def forget(self, table_id: str) -> None:
        """Drop the copy in memory, after the store was changed by other means."""
        self._cache.drop(table_id)

    def _give_way(self, table: Table, now: float, user_id: int) -> Table:
        later = give_way(fair := self.excused(table), now, user_id)
        return table if later is fair else later

    async def _commit(self, old: Table, new: Table) -> Table | None:
        if saved := await self._save(old, new.but(version=old.version + 1)):
            await self._announce(old, saved)
        return saved

    async def _announce(self, old: Table | None, new: Table) -> None:
        """Watchers are told under the table's lock, and so in order. They only start work."""
        for watcher in self.watchers:
            try:
                await watcher(old, new)
            except Exception:
                log.exception("Table %s: a change was saved but could not be followed up", new.id)

    async def _newest(self, table_id: str) -> Table:
        table = self._cache.get(table_id)
        if table and await self.store.is_current(table):
            self._remember(table)  # for as long again
            return table
        self.forget(table_id)
        try:
            table = await self.store.load(table_id, known=table)
        except Unreadable as error:
            log.warning("Table %s cannot be read and is set aside: %s", table_id, error)
            is_missing = isinstance(error, RulesMissing)
            await (self.store.await_rules if is_missing else self.store.set_aside)(table_id)
            raise Refusal(Why.UNREADABLE) from error
        if table is None:
            raise Refusal(Why.TABLE_GONE)
        self._remember(table)
        return table

    async def _save(self, old: Table | None, new: Table) -> Table | None:
        # Dropped first: after an error, nobody knows whether the commit went through.
        self.forget(new.id)
        try:
            saved = await self.store.save(old, new, self.clock())
        except ChannelBusy as error:
            raise Refusal(Why.CHANNEL_BUSY) from error
        if saved:
            self._remember(saved.but(new_moves=()))
        return saved

    def _remember(self, table: Table) -> None:
        self._cache.keep(table.id, table, is_in_use=table.is_live)
