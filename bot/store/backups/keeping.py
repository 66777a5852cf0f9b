"""The bot's own backups: one a day, a week of them, and nobody in them who has been erased."""

import shutil
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from datetime import date, datetime
from pathlib import Path

from filelock import FileLock, Timeout

from bot.store.backups.checksum import add_checksum
from bot.store.backups.drafts import draft_for, publish, remove_abandoned
from bot.store.backups.expiry import expire
from bot.store.backups.files import BackupFiles, hand_over, make_folder
from bot.store.backups.places import earlier_places, other_folders
from bot.store.backups.writing import refuse_damage, write_own_backup
from bot.store.claim import claim_whole
from bot.store.database import Database, Engine, InUse, StoreError, closing
from bot.store.erasing import erasures
from bot.store.location import is_postgres
from bot.store.opening import connect
from bot.store.sqlite import SQLite
from bot.store.sqlite.errors import Damaged

SPARE_BYTES = 50 * 2**20  # that a backup must leave free for play

_WORTH_KEEPING = ("tables", "standings", "profiles", "house_rules", "nights", "bars")


async def has_data(database: Database) -> bool:
    any_row = " OR ".join(f"EXISTS (SELECT 1 FROM {table})" for table in _WORTH_KEEPING)
    return bool(await database.rows(f"SELECT 1 WHERE {any_row}"))


async def keep_backups(location: str, today: date | None) -> list[str]:
    """Take erased people out of every copy, and make the one for `today`. Returns what failed."""
    files, failures = BackupFiles.of(location), []
    try:
        async with _alone(files), closing(await _open(location, files)) as database:
            erased = await erasures.known(database, files)
            failures += await _clear_copies(files, erased)
            for place in earlier_places(files):
                failures += await _clear_earlier(place, erased)
            if today:
                _check_space(files)
                await write_own_backup(database, files, files.daily(today))
                failures += _expire(files, today)
    except Timeout:
        pass  # another process on this machine is at it
    except StoreError as error:
        failures.append(f"No backup was made. {error}")
    except OSError as error:
        failures.append(f"No backup was made in {files.stem.parent}: {error.strerror}.")
    return failures


async def examine_backups(location: str) -> str:
    """Say which is the latest, or raise what is wrong with it."""
    files = BackupFiles.of(location)
    _check_space(files)
    if not (dailies := files.dailies()):
        return f"None yet. Once there is a game, the bot makes one a day in {files.stem.parent}"
    latest = max(dailies.values(), key=lambda file: file.stat().st_mtime)
    try:
        async with closing(await SQLite.open(latest)) as backup:
            await refuse_damage(backup)
    except Damaged as error:
        raise StoreError(f"{error.finding} Delete it, and the bot makes another.") from error
    taken = datetime.fromtimestamp(latest.stat().st_mtime)
    return f"The latest of {len(dailies)} is from {taken:%Y-%m-%d %H:%M}, and sound:\n{latest}"


@asynccontextmanager
async def _alone(files: BackupFiles) -> AsyncIterator[None]:
    make_folder(files.stem.parent)
    with FileLock(files.lock, blocking=False):
        hand_over(files.lock, like=files.stem)
        for folder in (files.stem.parent, *other_folders(files)):
            remove_abandoned(folder)
        yield


async def _open(location: str, files: BackupFiles) -> Engine:
    # `connect` reads the file's header, and closing a file drops this process's locks on it.
    return await (connect(location) if is_postgres(location) else SQLite.open(files.stem))


def _check_space(files: BackupFiles) -> None:
    sizes = [file.stat().st_size for file in (files.stem, *files.databases()[-1:]) if file.exists()]
    if sizes and shutil.disk_usage(files.stem.parent).free < max(sizes) + SPARE_BYTES:
        raise StoreError(f"A backup would fill the disk. Free some space in {files.stem.parent}.")


def _expire(files: BackupFiles, today: date) -> list[str]:
    try:
        expire(files, today)
    except OSError as error:
        return [f"Old backups were not all deleted. {error}"]
    return []


async def _clear_copies(files: BackupFiles, erased: Mapping[str, float]) -> list[str]:
    failures = []
    for file in files.databases() if erased else ():
        try:
            await _clear(file, files, erased)
        except StoreError as error:
            failures.append(f"{file} may hold erased people, and goes within a week. {error}")
    return failures


async def _clear_earlier(place: BackupFiles, erased: Mapping[str, float]) -> list[str]:
    """Where the database was before a move or a restore, unless a bot is using that again.

    Nothing is deleted there, since this one may be only a trial of a backup.
    """
    failures = []
    try:
        if erased and (place.stem.is_file() or place.databases()):
            async with claim_whole(str(place.stem)), _alone(place):
                failures += await _clear_copies(place, erased)
                if place.stem.is_file():
                    await _clear(place.stem, place, erased)
    except (InUse, Timeout):
        pass
    except (StoreError, OSError) as error:
        failures.append(f"{place.stem} and its backups may hold erased people. {error}")
    return failures


async def _clear(file: Path, files: BackupFiles, erased: Mapping[str, float]) -> None:
    with draft_for(file) as draft:
        async with closing(await SQLite.open(file)) as copy:
            people = await erasures.still_named(copy, erased)
            if not people and not await erasures.may_have_traces(copy):
                return
            await refuse_damage(copy)  # or a new checksum would vouch for the damage
            await copy.copy_to(draft)
        async with closing(await SQLite.open(draft)) as cleared:
            await erasures.repeat(cleared, people, erased)
            await erasures.note_scrubbed(cleared)
            await cleared.scrub()
            await add_checksum(cleared, files.stem)
        shutil.copystat(file, draft)  # its date says when it was taken
        hand_over(draft, like=file)
        publish(draft, file)
