"""Rows that were saved by a clock that ran ahead. Left alone, each would last that much longer."""

from bot.season.calendar import LENGTHS, month_at
from bot.store.database import Database, write
from bot.store.games.tables import NEVER
from bot.table.clocks.future_times import LONGEST_DAY, SLACK_SECONDS

_ENDED = "live = 0 AND due_at IS NULL"
_HAPPENED = (
    ("nights", "changed_at"),
    ("departures", "noticed_at"),
    ("invitations", "sent_at"),
    ("lobby_alerts", "asked_at"),
    ("alerts_sent", "sent_at"),
    ("player_calls", "called_at"),
    ("dm_channels", "closed_at"),
)


async def tables_ahead(
    database: Database, now: float, longest_wait: float
) -> list[tuple[str, int]]:
    """The id and server of each unfinished table that may hold such times."""
    rows = await database.rows(
        "SELECT id, guild_id FROM tables WHERE due_at < ? AND (due_at > ? OR changed_at > ?)",
        *(NEVER, now + longest_wait, now + SLACK_SECONDS),
    )
    return [(table_id, guild_id) for table_id, guild_id in rows]


async def bring_back(database: Database, now: float) -> None:
    """Whatever has yet to happen is taken to have happened now."""
    later = now + SLACK_SECONDS
    ended = f"SELECT id FROM tables WHERE {_ENDED} AND changed_at > ?"
    await write(
        database, f"UPDATE results SET ended_at = ? WHERE table_id IN ({ended})", now, later
    )
    await write(database, f"UPDATE tables SET changed_at = ? WHERE id IN ({ended})", now, later)
    for name, column in _HAPPENED:
        await write(database, f"UPDATE {name} SET {column} = ? WHERE {column} > ?", now, later)
    await _erase_deals_ahead(database, now)
    await _erase_seasons_ahead(database, now)
    await write(database, "UPDATE daily_deals SET is_closed = 0 WHERE ends_at > ?", later)


async def _erase_deals_ahead(database: Database, now: float) -> None:
    """No date is dealt twice, so one of these would be the deal of every day until its own."""
    ahead = "SELECT guild_id, day FROM daily_deals WHERE ends_at > ?"
    for name in ("daily_marks", "daily_tries", "daily_deals"):
        sql = f"DELETE FROM {name} WHERE (guild_id, day) IN ({ahead})"
        await write(database, sql, now + LONGEST_DAY)


async def _erase_seasons_ahead(database: Database, now: float) -> None:
    """Nor does a month come twice. One that follows a season which ended too soon is kept."""
    furthest = month_at(now + LONGEST_DAY, "UTC") + max(LENGTHS)
    if await database.rows("SELECT 1 FROM seasons WHERE season > ? LIMIT 1", furthest):
        for name in ("season_results", "season_totals", "seasons"):
            await write(database, f"DELETE FROM {name} WHERE season > ?", furthest)
