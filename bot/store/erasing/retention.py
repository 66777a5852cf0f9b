"""Erasing what has been kept for long enough, in batches so that play goes on meanwhile."""

from bot.store.database import Database, write

BATCH = 20  # games, each with all of its moves
PEOPLE_BATCH = 200

_TOTALS = ("standings", "against_ai", "head_to_head", "nights_won", "absences")
_IN_SEASONS = ("season_results", "season_totals", "roles_given")
_DAILY = ("daily_marks", "daily_tries", "daily_deals")


class Retention:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def erase_ended(self, before: float) -> list[str]:
        """Erase a batch of the games that are over or set aside, and return their ids."""
        return await self._erase_games("live = 0 AND due_at IS NULL AND changed_at <= ?", before)

    async def erase_ended_nights(self, before: float) -> None:
        sql = "DELETE FROM nights WHERE is_open = 0 AND changed_at <= ?"
        await write(self._database, sql, before)

    async def erase_old_deals(self, before: float) -> None:
        """Their games are erased like any others."""
        old = "SELECT guild_id, day FROM daily_deals WHERE ends_at <= ?"
        for name in _DAILY:
            await write(
                self._database, f"DELETE FROM {name} WHERE (guild_id, day) IN ({old})", before
            )

    async def erase_games_of(self, guild_id: int) -> list[str]:
        """Erase a batch of a server's games, and return their ids."""
        return await self._erase_games("guild_id = ?", guild_id)

    async def erase_server(self, guild_id: int) -> None:
        """Erase all that is left of a server once its games are gone."""
        for name in (*_TOTALS, *_IN_SEASONS):
            some = f"SELECT user_id FROM {name} WHERE guild_id = ? LIMIT {PEOPLE_BATCH}"
            sql = f"DELETE FROM {name} WHERE guild_id = ? AND user_id IN ({some})"
            while await write(self._database, sql, guild_id, guild_id):
                pass
        await write(self._database, "DELETE FROM house_rules WHERE guild_id = ?", guild_id)
        await write(self._database, "DELETE FROM bars WHERE guild_id = ?", guild_id)
        await write(self._database, "DELETE FROM nights WHERE guild_id = ?", guild_id)
        for name in (*_DAILY, "seasons", "season_settings"):
            await write(self._database, f"DELETE FROM {name} WHERE guild_id = ?", guild_id)
        await write(self._database, "DELETE FROM lobby_alerts WHERE guild_id = ?", guild_id)
        await write(self._database, "DELETE FROM player_calls WHERE guild_id = ?", guild_id)
        await self.cancel_departure(guild_id)

    async def servers(self) -> set[int]:
        """Every server of which anything is stored."""
        found: set[int] = set()
        for name in (
            "tables",
            "daily_deals",
            "nights",
            "nights_won",
            "standings",
            "house_rules",
            "bars",
            "absences",
            "seasons",
            "season_settings",
            "lobby_alerts",
        ):
            rows = await self._database.rows(f"SELECT DISTINCT guild_id FROM {name}")
            found |= {guild_id for (guild_id,) in rows if guild_id}
        return found

    async def departures(self) -> dict[int, float]:
        """When the bot first found itself gone from each server."""
        rows = await self._database.rows("SELECT guild_id, noticed_at FROM departures")
        return {row[0]: row[1] for row in rows}

    async def note_departure(self, guild_id: int, now: float) -> None:
        await write(
            self._database,
            "INSERT INTO departures (guild_id, noticed_at) VALUES (?, ?)"
            " ON CONFLICT (guild_id) DO UPDATE SET noticed_at = excluded.noticed_at",
            *(guild_id, now),
        )

    async def cancel_departure(self, guild_id: int) -> None:
        await write(self._database, "DELETE FROM departures WHERE guild_id = ?", guild_id)

    async def _erase_games(self, where: str, value: object) -> list[str]:
        rows = await self._database.rows(
            f"SELECT id FROM tables WHERE {where} LIMIT {BATCH}", value
        )
        if rows:
            async with self._database.transaction() as transaction:
                await transaction.run_many("DELETE FROM tables WHERE id = ?", sorted(rows))
        return [table_id for (table_id,) in rows]
