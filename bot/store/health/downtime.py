"""When each process, or one of its servers, was offline."""

from typing import NamedTuple

from bot.store.database import Database
from bot.table.shards import Shards


class SavedSpan(NamedTuple):
    guild_id: int
    began_at: float
    ended_at: float | None


class DowntimeStore:
    def __init__(self, database: Database, shards: Shards) -> None:
        self._database = database
        self._shard = min(shards.ids)

    async def load(self) -> list[SavedSpan]:
        """A process that is new takes over the first one's, as it does some of its servers."""
        return await self._of(self._shard) or await self._of(0)

    async def save(self, spans: list[SavedSpan]) -> None:
        async with self._database.transaction() as transaction:
            await transaction.run("DELETE FROM downtime WHERE shard = ?", self._shard)
            await transaction.run_many(
                "INSERT INTO downtime (shard, guild_id, began_at, ended_at) VALUES (?, ?, ?, ?)",
                [(self._shard, *one) for one in spans],
            )

    async def last_change(self, before: float) -> float | None:
        """The only sign of when a release that noted no downtime was last running."""
        sql = "SELECT MAX(changed_at) FROM tables WHERE changed_at <= ?"
        [(at,)] = await self._database.rows(sql, before)
        return None if at is None else float(at)

    async def _of(self, shard: int) -> list[SavedSpan]:
        sql = "SELECT guild_id, began_at, ended_at FROM downtime WHERE shard = ? ORDER BY ended_at"
        return [SavedSpan(*row) for row in await self._database.rows(sql, shard)]
