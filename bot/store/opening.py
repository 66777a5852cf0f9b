"""From the `CARDNIGHT_DATABASE` setting to a database that is ready to use."""

import os
from pathlib import Path

from bot.store.backup import write_backup
from bot.store.database import Engine, StoreError, closing
from bot.store.location import check_location, file_of, is_postgres
from bot.store.schema import migrate, migrations, schema_version
from bot.store.sqlite import SQLite


async def open_database(location: str) -> Engine:
    """The database, made if it is missing and brought up to date."""
    check_location(location)
    if not is_postgres(location):
        _check_writable(file_of(location))
    database = await connect(location)
    try:
        version = await schema_version(database)
        if isinstance(database, SQLite):
            if 0 < version < len(migrations()):
                await write_backup(database, file_of(f"{database.name}.schema-{version}.backup"))
            await database.use_write_ahead_log()
        await migrate(database)
    except BaseException:
        await database.close()
        raise
    return database


async def open_existing(location: str) -> Engine:
    """A database that Card Night has used, left exactly as it is."""
    check_location(location)
    if not is_postgres(location) and not os.access(file_of(location), os.F_OK):
        raise StoreError(f"There is no database at {file_of(location)} that can be read.")
    database = await connect(location)
    try:
        if await schema_version(database) == 0:
            raise StoreError(f"The database {database.name} has never been used by Card Night.")
    except BaseException:
        await database.close()
        raise
    return database


async def examine(location: str) -> str:
    """Say how a database is, or raise what is wrong with it. Nothing is made or changed."""
    check_location(location)
    if not is_postgres(location):
        path = file_of(location)
        _check_writable(path)
        if not path.exists():
            return f"{path} will be made at the first start."
    async with closing(await connect(location)) as database:
        version = await schema_version(database)
        await database.check()
    state = "is sound" if version == len(migrations()) else "will be brought up to date at start"
    return f"{database.name} {state}."


def _check_writable(path: Path) -> None:
    folder = next(parent for parent in path.parents if os.access(parent, os.F_OK))
    if not folder.is_dir() or not os.access(folder, os.W_OK | os.X_OK):
        raise StoreError(
            f"{folder} is not a folder that this user can write to. "
            "Change its owner, or set CARDNIGHT_DATABASE to another place."
        )
    if path.exists() and not os.access(path, os.R_OK | os.W_OK):
        raise StoreError(f"This user cannot write to {path}. Change its owner or permissions.")


async def connect(location: str) -> Engine:
    check_location(location)
    if is_postgres(location):
        from bot.store.postgres import Postgres

        return await Postgres.open(location)
    return await SQLite.open(file_of(location))
