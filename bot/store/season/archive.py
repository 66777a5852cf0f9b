"""The steps of a season's end. Each can be repeated."""

import math
from functools import partial

from bot.season.calendar import Season
from bot.store.database import Database, Transaction, write
from bot.store.season.calendar import OF_SEASON, key_of, seasons_where
from bot.store.season.earning import BATCH
from bot.store.season.seasons import LISTED, places_of
from bot.table.shards import Shards


class SeasonArchive:
    def __init__(self, database: Database, shards: Shards) -> None:
        self._database = database
        self._shards = shards

    async def ended(self, before: float) -> list[Season]:
        """Those of this process that have yet to be closed, the earliest first."""
        where = "is_closed = 0 AND ends_at <= ? ORDER BY ends_at"
        found = await seasons_where(self._database, where, before)
        return [one for one in found if self._shards.hold(one.guild_id)]

    async def next_end(self, after: float) -> float:
        sql = "SELECT MIN(ends_at) FROM seasons WHERE is_closed = 0 AND ends_at > ?"
        [(at,)] = await self._database.rows(sql, after)
        return math.inf if at is None else float(at)

    async def fix_places(self, season: Season) -> None:
        await self._database.atomically(partial(_fix_places, season))

    async def last_posting(self, season: Season) -> tuple[int, float] | None:
        """Where and when posting its podium was last tried, if it was."""
        sql = f"SELECT posting_in, posting_at FROM seasons WHERE {OF_SEASON} AND posting_in > 0"
        rows = await self._database.rows(sql, *key_of(season))
        return next(((channel_id, at) for channel_id, at in rows), None)

    async def note_posting(self, season: Season, channel_id: int, now: float) -> None:
        sql = f"UPDATE seasons SET posting_in = ?, posting_at = ? WHERE {OF_SEASON}"
        await write(self._database, sql, channel_id, now, *key_of(season))

    async def is_posted(self, season: Season) -> bool:
        sql = f"SELECT 1 FROM seasons WHERE {OF_SEASON} AND is_posted = 1"
        return bool(await self._database.rows(sql, *key_of(season)))

    async def note_posted(self, season: Season) -> None:
        sql = f"UPDATE seasons SET is_posted = 1 WHERE {OF_SEASON}"
        await write(self._database, sql, *key_of(season))

    async def close(self, season: Season) -> None:
        """Its totals are all that is kept."""
        key = key_of(season)
        some = f"SELECT DISTINCT user_id FROM season_results WHERE {OF_SEASON} LIMIT {BATCH}"
        sql = f"DELETE FROM season_results WHERE {OF_SEASON} AND user_id IN ({some})"
        while await write(self._database, sql, *key, *key):
            pass
        await write(self._database, f"UPDATE seasons SET is_closed = 1 WHERE {OF_SEASON}", *key)


async def _fix_places(season: Season, transaction: Transaction) -> None:
    key = key_of(season)
    claim = f"UPDATE seasons SET placed = 0 WHERE {OF_SEASON} AND placed IS NULL"
    if not await transaction.run(claim, *key):
        return
    rows = await transaction.rows(f"SELECT user_id, points {LISTED} ORDER BY points DESC", *key)
    places = places_of(points for _, points in rows)
    await transaction.run_many(
        f"UPDATE season_totals SET place = ? WHERE {OF_SEASON} AND user_id = ?",
        [(place, *key, user_id) for place, (user_id, _) in zip(places, rows, strict=True)],
    )
    await transaction.run(f"UPDATE seasons SET placed = ? WHERE {OF_SEASON}", len(rows), *key)
