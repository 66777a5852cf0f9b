"""What erased rows leave behind on the disk of a host who uses SQLite."""

import asyncio
import glob
import logging
from pathlib import Path

from bot.store.database import Database, StoreError
from bot.store.forgetting import Forgetting
from bot.store.sqlite import SQLite

log = logging.getLogger(__name__)


async def erase_traces(database: Database, user_id: int, stand_in: str) -> None:
    """Clear the live file and its log, and the backups that upgrades made beside it."""
    if not isinstance(database, SQLite):
        return
    try:
        await database.scrub()
    except StoreError as error:
        log.warning("Erased data stays in the database's log until it is written over: %s", error)
    for path in await asyncio.to_thread(glob.glob, f"{glob.escape(database.name)}.schema-*.backup"):
        try:
            await _erase_from_backup(Path(path), user_id, stand_in)
        except StoreError as error:
            log.warning("Erased data stays in %s, which you should delete: %s", path, error)


async def _erase_from_backup(path: Path, user_id: int, stand_in: str) -> None:
    backup = await SQLite.open(path)
    try:
        forgetting = Forgetting(backup, user_id, stand_in)
        for table_id in await forgetting.games():
            await forgetting.clear_game(table_id)
        await forgetting.clear_the_rest(only={table for table, _ in await backup.columns()})
        await backup.scrub()
    finally:
        await backup.close()
