"""What a host does with a whole database: back it up, restore it, move it."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.store.backups.checksum import remove_checksum
from bot.store.backups.copying import copy_rows
from bot.store.backups.drafts import draft_for, publish
from bot.store.backups.files import LOGS, BackupFiles, hand_over, make_folder, set_aside
from bot.store.backups.places import note_folder, note_origin
from bot.store.backups.writing import copy_to, refuse_damage, write_backup
from bot.store.claim import claim_whole
from bot.store.database import Database, StoreError, closing
from bot.store.erasing import erasures
from bot.store.location import check_location, describe, file_of, is_address, is_postgres
from bot.store.opening import connect, open_existing
from bot.store.sqlite import SQLite
from bot.store.sqlite.errors import Damaged, explained


class Restored(NamedTuple):
    kept: Path | None  # the SQLite file that was there
    erased_again: int  # people who had asked for that since the backup


async def back_up(location: str, file: str) -> None:
    """Safe while the bot runs."""
    if is_address(file):
        raise StoreError("A backup is a file. Name one, such as backup.db.")
    if os.access(file_of(file), os.F_OK):
        raise StoreError(f"{file} already exists. Name a new file.")
    async with closing(await open_existing(location)) as database:
        files = BackupFiles.of(location)
        note_folder(files, file_of(file).parent)
        await write_backup(database, files, file_of(file))


async def restore(file: str, location: str) -> Restored:
    """Put a backup in the database's place, less those who have been erased since."""
    _check_distinct(file, location)
    files = BackupFiles.of(location)
    try:
        async with closing(await open_existing(file)) as backup:
            origin = await refuse_damage(backup)
            async with claim_whole(location):
                erased = await _erasures_of(location, origin)
                with explained(files.stem):
                    make_folder(files.stem.parent)
                # Written in full first, so that a full disk displaces nothing.
                with draft_for(files.stem) as draft:
                    await copy_to(backup, draft)
                    count = await _make_ready(draft, erased)
                    kept = await _put_in_place(draft, location)
                erasures.add_to_file(files, erasures.later_than(erasures.in_file(files), erased))
                if origin and origin != files.stem and await _came_from(backup, origin):
                    note_origin(files, BackupFiles(origin))
                return Restored(kept, count)
    except Damaged as error:
        raise StoreError(f"{error.finding} Nothing was restored. Try another backup.") from error


async def _erasures_of(location: str, origin: Path | None) -> dict[str, float]:
    """From wherever they can be read, since the database is often lost or damaged by now."""
    files = BackupFiles.of(location)
    found = [erasures.in_file(files)]
    if origin and os.access(BackupFiles(origin).erasures, os.R_OK):
        found.append(erasures.in_file(BackupFiles(origin)))
    for place in (location, *map(str, files.databases()[-1:])):
        with suppress(StoreError):
            async with closing(await open_existing(place)) as database:
                found.append(await erasures.in_database(database))
    return erasures.latest(found)


async def _came_from(backup: Database, origin: Path) -> bool:
    """If it was taken on another machine, that path may be another bot's on this one."""
    sql = "SELECT id FROM tables"
    for file in (origin, *reversed(BackupFiles(origin).databases())):
        with suppress(StoreError):
            async with closing(await open_existing(str(file))) as database:
                if {*await database.rows(sql)} & {*await backup.rows(sql)}:
                    return True
    return False


async def _make_ready(draft: Path, erased: dict[str, float]) -> int:
    async with closing(await SQLite.open(draft)) as database:
        async with database.transaction() as transaction:
            await remove_checksum(transaction)
        if count := await erasures.catch_up(database, erased):
            await erasures.note_scrubbed(database)
            await database.scrub()
    return count


async def _put_in_place(draft: Path, location: str) -> Path | None:
    if is_postgres(location):
        async with (
            closing(await SQLite.open(draft)) as source,
            closing(await connect(location)) as database,
        ):
            await copy_rows(source, database)
        return None
    if (path := file_of(location)).is_dir():
        raise StoreError(f"{path} is a folder, not a database.")
    hand_over(draft, like=path)
    # A log left by a crash goes with its own file: applied to another, it would ruin it.
    kept = set_aside(path, ("", *LOGS))
    publish(draft, path)
    return kept if kept.exists() else None


async def move(origin: str, destination: str) -> dict[str, int]:
    """Copy everything to an empty database, and return each table's count. The origin is kept."""
    _check_distinct(origin, destination)
    async with closing(await open_existing(origin)) as source:
        await refuse_damage(source)
    async with (
        claim_whole(origin),
        claim_whole(destination),
        closing(await open_existing(origin)) as source,
    ):
        is_new_file = not is_postgres(destination) and not file_of(destination).exists()
        async with closing(await connect(destination)) as target:
            if is_new_file:
                hand_over(file_of(destination), like=file_of(destination).parent)
            counts = await copy_rows(source, target)
    note_origin(BackupFiles.of(destination), BackupFiles.of(origin))
    return counts


def _check_distinct(origin: str, destination: str) -> None:
    check_location(origin)
    check_location(destination)
    if describe(origin) == describe(destination):
        raise StoreError(f"{describe(origin)} cannot be copied onto itself.")
