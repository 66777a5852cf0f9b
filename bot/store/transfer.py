"""What a host does with a whole database: back it up, restore it, move it."""

import os
from datetime import datetime
from pathlib import Path

from bot.store.backup import refuse_damage, write_backup
from bot.store.claim import claim
from bot.store.copying import copy_rows
from bot.store.database import Engine, StoreError, closing
from bot.store.location import check_location, describe, file_of, is_address, is_postgres
from bot.store.opening import connect, open_existing
from bot.store.sqlite_errors import Damaged


async def back_up(location: str, file: str) -> None:
    """Safe while the bot runs."""
    if is_address(file):
        raise StoreError("A backup is a file. Name one, such as backup.db.")
    if os.access(file_of(file), os.F_OK):
        raise StoreError(f"{file} already exists. Name a new file.")
    async with closing(await open_existing(location)) as database:
        await write_backup(database, file_of(file))


async def restore(file: str, location: str) -> Path | None:
    """Put a backup in the database's place. An SQLite file that was there is kept, and returned."""
    _check_distinct(file, location)
    try:
        async with closing(await open_existing(file)) as backup:
            await refuse_damage(backup)
            async with claim(location):
                return await _put_in_place(backup, location)
    except Damaged as error:
        raise StoreError(f"{error.finding} Nothing was restored. Try another backup.") from error


async def _put_in_place(backup: Engine, location: str) -> Path | None:
    if is_postgres(location):
        async with closing(await connect(location)) as database:
            await copy_rows(backup, database)
        return None
    # Written in full first, so that a full disk displaces nothing.
    restored = file_of(f"{file_of(location)}.restoring")
    await write_backup(backup, restored)
    try:
        return _swap_in(restored, file_of(location))
    finally:
        restored.unlink(missing_ok=True)


async def move(origin: str, destination: str) -> dict[str, int]:
    """Copy everything to an empty database, and return each table's count. The origin is kept."""
    _check_distinct(origin, destination)
    async with closing(await open_existing(origin)) as source:
        await refuse_damage(source)
        async with claim(origin), claim(destination), closing(await connect(destination)) as target:
            return await copy_rows(source, target)


def _check_distinct(origin: str, destination: str) -> None:
    check_location(origin)
    check_location(destination)
    if describe(origin) == describe(destination):
        raise StoreError(f"{describe(origin)} cannot be copied onto itself.")


def _swap_in(restored: Path, path: Path) -> Path | None:
    if path.is_dir():
        raise StoreError(f"{path} is a folder, not a database.")
    kept = Path(f"{path}.replaced-{datetime.now():%Y%m%d-%H%M%S-%f}")
    try:
        # A log left by a crash goes with its own file: applied to another, it would ruin it.
        for ending in ("", "-wal", "-shm", "-journal"):
            if (old := Path(f"{path}{ending}")).exists():
                old.rename(f"{kept}{ending}")
        restored.rename(path)
    except OSError as error:
        raise StoreError(f"Cannot replace {path}: {error.strerror}.") from error
    return kept if kept.exists() else None
