"""Which servers know someone, and from which of them they are gone."""

from bot.store.database import Database, write

_SERVERS_OF = (
    "SELECT guild_id FROM standings WHERE user_id = ?"
    " UNION SELECT guild_id FROM nights_won WHERE user_id = ?"
    " UNION SELECT guild_id FROM season_totals WHERE user_id = ?"
    " UNION SELECT guild_id FROM daily_tries WHERE user_id = ?"
    " UNION SELECT guild_id FROM tables JOIN sittings ON table_id = id WHERE user_id = ?"
    " UNION SELECT guild_id FROM nights WHERE is_open = 1 AND state LIKE ?"
)


def is_in_sql(listing: str, table: str) -> str:
    """A condition on a table's row: that its server and person are in `absences`, or `bars`."""
    return (
        f"EXISTS (SELECT 1 FROM {listing}"
        f" WHERE {listing}.guild_id = {table}.guild_id AND {listing}.user_id = {table}.user_id)"
    )


async def servers_of(database: Database, user_id: int) -> list[int]:
    """Where they have played or signed up. 0 stands for DMs."""
    rows = await database.rows(_SERVERS_OF, *[user_id] * 5, f"%{user_id}%")
    return sorted(guild_id for (guild_id,) in rows)


async def absent_from(database: Database, guild_id: int) -> frozenset[int]:
    rows = await database.rows("SELECT user_id FROM absences WHERE guild_id = ?", guild_id)
    return frozenset(user_id for (user_id,) in rows)


async def note_gone(database: Database, guild_id: int, user_id: int) -> None:
    """Nothing is stored of someone who never played there, or has been forgotten."""
    if guild_id in await servers_of(database, user_id):
        sql = "INSERT INTO absences (guild_id, user_id) VALUES (?, ?) ON CONFLICT DO NOTHING"
        await write(database, sql, guild_id, user_id)


async def note_back(database: Database, guild_id: int, user_id: int) -> None:
    sql = "DELETE FROM absences WHERE guild_id = ? AND user_id = ?"
    await write(database, sql, guild_id, user_id)
