"""From the `CARDNIGHT_DATABASE` setting to a database that is ready to use."""

import os
from pathlib import Path

from bot.store.backups.checksum import remove_checksum, verify_checksum
from bot.store.backups.drafts import remove_abandoned
from bot.store.backups.files import BackupFiles
from bot.store.backups.writing import write_own_backup
from bot.store.database import Engine, StoreError, closing
from bot.store.erasing import erasures
from bot.store.location import check_location, file_of, is_postgres
from bot.store.schema import migrate, migrations, schema_version
from bot.store.sqlite import SQLite
from bot.store.sqlite.errors import explained
from bot.store.sqlite.watch import set_aside_stray_log


async def open_database(location: str) -> Engine:
    """The database, made if it is missing and brought up to date."""
    check_location(location)
    files = BackupFiles.of(location)
    if not is_postgres(location):
        _check_writable(file_of(location))
        _refuse_if_lost(files, is_empty=not _size_of(files.stem))
    database = await connect(location)
    try:
        version = await schema_version(database)
        _refuse_if_lost(files, is_empty=version == 0)
        if 0 < version < len(migrations()):
            await write_own_backup(database, files, files.before_upgrade(version))
        if isinstance(database, SQLite):
            await _take_up(database, files)
        await migrate(database)
        # It may be a backup that was put in place by hand.
        await erasures.catch_up(database, erasures.in_file(files))
    except BaseException:
        await database.close()
        raise
    return database


async def _take_up(database: SQLite, files: BackupFiles) -> None:
    await verify_checksum(database)
    async with database.transaction() as transaction:
        await remove_checksum(transaction)
    await database.use_for_play()
    remove_abandoned(files.stem.parent)


def _refuse_if_lost(files: BackupFiles, *, is_empty: bool) -> None:
    """A fresh start would hide the loss, and in a week its backups would have replaced these."""
    if is_empty and (backups := files.databases()):
        raise StoreError(
            "The database is missing or empty, but it has backups. "
            f"To bring back the latest, run: cardnight restore {backups[-1]}\n"
            f"To start with nothing, move {files.stem}.* to another folder."
        )


def _size_of(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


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
            _refuse_if_lost(BackupFiles(path), is_empty=True)
            return f"{path} will be made at the first start."
    async with closing(await connect(location)) as database:
        version = await schema_version(database)
        _refuse_if_lost(BackupFiles.of(location), is_empty=version == 0)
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
    with explained(path := file_of(location)):
        set_aside_stray_log(path)
    return await SQLite.open(path, may_create=True)
