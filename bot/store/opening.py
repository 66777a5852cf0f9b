"""From the `CARDNIGHT_DATABASE` setting to a database that is ready to use."""

from pathlib import Path

from bot.store.database import Database
from bot.store.schema import migrate
from bot.store.sqlite import SQLite


async def open_database(location: str) -> Database:
    database = await SQLite.open(Path(location))
    try:
        await migrate(database)
    except BaseException:
        await database.close()
        raise
    return database
