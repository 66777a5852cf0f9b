"""Who is barred from the bot in which server."""

from bot.store.database import Database, write


async def barred_in(database: Database, guild_id: int) -> frozenset[int]:
    rows = await database.rows("SELECT user_id FROM bars WHERE guild_id = ?", guild_id)
    return frozenset(user_id for (user_id,) in rows)


async def set_barred(database: Database, guild_id: int, user_id: int, *, is_barred: bool) -> bool:
    """Returns whether that changed anything."""
    bar = "INSERT INTO bars (guild_id, user_id) VALUES (?, ?) ON CONFLICT DO NOTHING"
    unbar = "DELETE FROM bars WHERE guild_id = ? AND user_id = ?"
    return bool(await write(database, bar if is_barred else unbar, guild_id, user_id))
