"""Who has asked to be told of a channel's lobbies, and what they have been told of."""

from collections.abc import Iterable

from bot.store.database import Database, Transaction, write
from bot.store.erasing import erasures
from bot.table.model import FORGOTTEN, Table
from bot.table.options import DAY
from bot.table.preferences.alert import Alert, share_of_one_host
from bot.table.refusal import Refusal, Why

KEPT_SECONDS = 7 * DAY  # an alert that tells once, and the note that someone was told
MOST_EACH = 10  # channels, for one person
MOST_IN_A_CHANNEL = 500

_IN_FORCE = "(is_standing = 1 OR asked_at > ?)"


async def add(database: Database, guild_id: int, channel_id: int, user_id: int, now: float) -> None:
    """Asking again keeps the games that were chosen."""
    async with database.transaction() as transaction:
        await transaction.run(
            "INSERT INTO lobby_alerts (user_id, channel_id, guild_id, asked_at, is_standing)"
            " VALUES (?, ?, ?, ?, 1) ON CONFLICT (user_id, channel_id)"
            " DO UPDATE SET asked_at = excluded.asked_at, is_standing = 1",
            *(user_id, channel_id, guild_id, now),
        )
        if len(await _found(transaction, now, "user_id = ?", user_id)) > MOST_EACH:
            raise Refusal(Why.TOO_MANY_ALERTS, limit=MOST_EACH)
        here = "guild_id = ? AND channel_id = ?"
        if len(await _found(transaction, now, here, guild_id, channel_id)) > MOST_IN_A_CHANNEL:
            raise Refusal(Why.ALERTS_FULL, limit=MOST_IN_A_CHANNEL)


async def find(
    database: Database | Transaction, channel_id: int, user_id: int, now: float
) -> Alert | None:
    found = await _found(database, now, "user_id = ? AND channel_id = ?", user_id, channel_id)
    return found[0] if found else None


async def set_games(database: Database, alert: Alert, game_ids: Iterable[str]) -> None:
    sql = "UPDATE lobby_alerts SET games = ? WHERE user_id = ? AND channel_id = ?"
    await write(database, sql, " ".join(game_ids), alert.user_id, alert.channel_id)


async def waiting_in(database: Database, guild_id: int, at: float) -> list[Alert]:
    """Who was waiting in a server at that moment."""
    return await _found(database, at, "guild_id = ? AND asked_at <= ?", guild_id, at)


async def channels_of(database: Database, user_id: int, guild_id: int, now: float) -> list[int]:
    """In one server, or with 0 for a server, in all."""
    theirs = await _found(database, now, "user_id = ?", user_id)
    return [one.channel_id for one in theirs if guild_id in (0, one.guild_id)]


async def may_tell(
    database: Database | Transaction, user_id: int, table: Table, cap: int, now: float
) -> bool:
    """Of a lobby once, and of at most `cap` in any 24 hours, in all servers together.

    One host has only a share of those, and erasing their data earns them no more.
    """
    rows = await database.rows(
        "SELECT table_id, host_id FROM alerts_sent JOIN tables ON tables.id = table_id"
        " WHERE user_id = ? AND (sent_at > ? OR table_id = ?)",
        *(user_id, now - DAY, table.id),
    )
    hosts = [host_id for _, host_id in rows]
    theirs = hosts.count(table.host_id)
    if FORGOTTEN in hosts and await erasures.last_of(database, table.host_id):
        theirs += hosts.count(FORGOTTEN)
    is_told = any(table_id == table.id for table_id, _ in rows)
    return not is_told and len(rows) < cap and theirs < share_of_one_host(cap)


async def note_told(database: Database, alert: Alert, table: Table, cap: int, now: float) -> bool:
    """Call before telling them. False if they have stopped it, or may not be told after all."""
    user_id, channel_id = alert.user_id, alert.channel_id
    async with database.transaction() as transaction:
        # This locks their rows, so that lobbies in two processes count each other's notices.
        sql = "UPDATE lobby_alerts SET asked_at = asked_at WHERE user_id = ?"
        await transaction.run(sql, user_id)
        is_wanted = await find(transaction, channel_id, user_id, now)
        if not (is_wanted and await may_tell(transaction, user_id, table, cap, now)):
            return False
        sql = "INSERT INTO alerts_sent (table_id, user_id, sent_at) VALUES (?, ?, ?)"
        await transaction.run(sql, table.id, user_id, now)
        sql = "DELETE FROM lobby_alerts WHERE user_id = ? AND channel_id = ? AND is_standing = 0"
        await transaction.run(sql, user_id, channel_id)
    return True


async def remove(database: Database, channel_id: int, user_id: int) -> bool:
    """Returns whether there was one."""
    sql = "DELETE FROM lobby_alerts WHERE user_id = ? AND channel_id = ?"
    return bool(await write(database, sql, user_id, channel_id))


async def erase_old(database: Database, now: float) -> None:
    await write(database, f"DELETE FROM lobby_alerts WHERE NOT {_IN_FORCE}", now - KEPT_SECONDS)
    await write(database, "DELETE FROM alerts_sent WHERE sent_at <= ?", now - KEPT_SECONDS)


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


async def _found(
    database: Database | Transaction, now: float, where: str, *values: object
) -> list[Alert]:
    rows = await database.rows(
        "SELECT user_id, guild_id, channel_id, games, is_standing FROM lobby_alerts"
        f" WHERE {where} AND {_IN_FORCE} ORDER BY asked_at, user_id",
        *(*values, now - KEPT_SECONDS),
    )
    return [
        Alert(user_id, guild_id, channel_id, tuple(games.split()), bool(is_standing))
        for user_id, guild_id, channel_id, games, is_standing in rows
    ]
