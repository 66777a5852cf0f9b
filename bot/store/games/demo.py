"""What the demo asks of a database that it keeps between runs."""

from bot.store.database import Database, write


async def applications(database: Database) -> set[int]:
    """Every Discord application that has used this database."""
    return {row[0] for row in await database.rows("SELECT application_id FROM synced_commands")}


async def live_tables(database: Database) -> list[str]:
    return [row[0] for row in await database.rows("SELECT id FROM tables WHERE live = 1")]


async def forget_messages(database: Database) -> None:
    await write(database, "DELETE FROM messages")
    await write(database, "UPDATE nights SET message_id = NULL")
