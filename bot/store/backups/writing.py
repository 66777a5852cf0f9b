"""A backup is an SQLite file, whichever kind of database it was taken from."""

import asyncio
from pathlib import Path

from bot.store.backups.checksum import add_checksum, verify_checksum
from bot.store.backups.copying import copy_rows
from bot.store.backups.drafts import draft_for, publish
from bot.store.backups.files import BackupFiles, hand_over, make_folder
from bot.store.database import Engine, StoreError, closing
from bot.store.sqlite import SQLite


async def write_backup(database: Engine, files: BackupFiles, file: Path) -> None:
    """Save the database as it is at one moment."""
    await refuse_damage(database)
    with draft_for(file) as draft:
        await copy_to(database, draft)
        async with closing(await SQLite.open(draft)) as backup:
            await add_checksum(backup, files.stem)
        await asyncio.to_thread(publish, draft, file)


async def write_own_backup(database: Engine, files: BackupFiles, file: Path) -> None:
    """One that the bot keeps for itself, and so must be able to read."""
    try:
        make_folder(file.parent)
    except OSError as error:
        raise StoreError(f"Cannot make {file.parent} for backups: {error.strerror}.") from error
    await write_backup(database, files, file)
    hand_over(file, like=files.stem)


async def refuse_damage(database: Engine) -> Path | None:
    """Call before copying from a database. Returns its origin, if it is a backup that has one."""
    if not isinstance(database, SQLite):
        return None  # PostgreSQL reports its own damage as it is read
    await database.check()
    return await verify_checksum(database)


async def copy_to(database: Engine, draft: Path) -> None:
    if isinstance(database, SQLite):
        await database.copy_to(draft)
    else:
        async with closing(await SQLite.open(draft, may_create=True)) as copy:
            await copy_rows(database, copy)
