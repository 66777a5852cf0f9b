"""Who has asked to be told of the next lobby in a channel."""

from bot.store.database import Database, write
from bot.table.options import DAY
from bot.table.refusal import Refusal, Why

KEPT_SECONDS = 7 * DAY
MOST_EACH = 10  # channels, for one person
MOST_IN_A_CHANNEL = 50


async def add(database: Database, guild_id: int, channel_id: int, user_id: int, now: float) -> None:
    async with database.transaction() as transaction:
        await transaction.run(
            "INSERT INTO lobby_alerts (user_id, channel_id, guild_id, asked_at) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (user_id, channel_id) DO UPDATE SET asked_at = excluded.asked_at",
            *(user_id, channel_id, guild_id, now),
        )
        rows = await transaction.rows(
            "SELECT user_id, channel_id FROM lobby_alerts"
            " WHERE (user_id = ? OR (guild_id = ? AND channel_id = ?)) AND asked_at > ?",
            *(user_id, guild_id, channel_id, now - KEPT_SECONDS),
        )
        if sum(who == user_id for who, _ in rows) > MOST_EACH:
            raise Refusal(Why.TOO_MANY_ALERTS, limit=MOST_EACH)
        if sum(where == channel_id for _, where in rows) > MOST_IN_A_CHANNEL:
            raise Refusal(Why.ALERTS_FULL, limit=MOST_IN_A_CHANNEL)


async def waiting_in(database: Database, guild_id: int, at: float) -> list[tuple[int, int]]:
    """Who was waiting in a server at that moment, and for which channel."""
    rows = await database.rows(
        "SELECT user_id, channel_id FROM lobby_alerts"
        " WHERE guild_id = ? AND asked_at > ? AND asked_at <= ? ORDER BY asked_at",
        *(guild_id, at - KEPT_SECONDS, at),
    )
    return [(user_id, channel_id) for user_id, channel_id in rows]


async def channels_of(database: Database, user_id: int, guild_id: int, now: float) -> list[int]:
    """In one server, or with 0 for a server, in all."""
    rows = await database.rows(
        "SELECT guild_id, channel_id FROM lobby_alerts"
        " WHERE user_id = ? AND asked_at > ? ORDER BY asked_at",
        *(user_id, now - KEPT_SECONDS),
    )
    return [channel_id for server, channel_id in rows if guild_id in (0, server)]


async def remove(database: Database, channel_id: int, user_id: int) -> bool:
    """True for one caller only, so that two lobbies at once tell them once."""
    sql = "DELETE FROM lobby_alerts WHERE user_id = ? AND channel_id = ?"
    return bool(await write(database, sql, user_id, channel_id))


async def erase_old(database: Database, now: float) -> None:
    await write(database, "DELETE FROM lobby_alerts WHERE asked_at <= ?", now - KEPT_SECONDS)


async def erase_person(database: Database, guild_id: int, user_id: int) -> None:
    sql = "DELETE FROM lobby_alerts WHERE guild_id = ? AND user_id = ?"
    await write(database, sql, guild_id, user_id)


async def erase_channel(database: Database, guild_id: int, channel_id: int) -> None:
    sql = "DELETE FROM lobby_alerts WHERE guild_id = ? AND channel_id = ?"
    await write(database, sql, guild_id, channel_id)


async def erase_server(database: Database, guild_id: int) -> None:
    await write(database, "DELETE FROM lobby_alerts WHERE guild_id = ?", guild_id)


async def channels(database: Database) -> set[tuple[int, int]]:
    """Each server and channel in which someone is waiting."""
    rows = await database.rows("SELECT DISTINCT guild_id, channel_id FROM lobby_alerts")
    return {(guild_id, channel_id) for guild_id, channel_id in rows}
