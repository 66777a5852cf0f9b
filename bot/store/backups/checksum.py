"""The checksum that a backup carries of its own contents.

It is a view, since an earlier release would take a table for data and fail to restore it. Such a
release also leaves the view in the live database, and so in its own backups. But any copy by
VACUUM has a new `schema_version`, and the checksum holds only for the one that it names.
"""

import hashlib
import os
from contextlib import aclosing
from pathlib import Path

from bot.store.database import Snapshot, Transaction
from bot.store.sqlite import SQLite
from bot.store.sqlite.errors import Damaged

VIEW = "cardnight_backup"
BATCH_ROWS = 2000


async def add_checksum(backup: SQLite, origin: Path) -> None:
    """The `origin` is the stem of the files beside the database that it was taken from."""
    async with backup.transaction() as transaction:
        await remove_checksum(transaction)
        await transaction.run("PRAGMA user_version = 0")  # see `FileWatch`
        [(version,)] = await transaction.rows("PRAGMA schema_version")
        await transaction.run(
            f"CREATE VIEW {VIEW} AS SELECT '{await _digest(transaction)}' AS sha256,"
            f" {version + 1} AS schema_version, x'{os.fsencode(origin).hex()}' AS origin"
        )


async def remove_checksum(transaction: Transaction) -> None:
    await transaction.run(f"DROP VIEW IF EXISTS {VIEW}")


async def verify_checksum(backup: SQLite) -> Path | None:
    """Returns its origin. A copy that has no checksum has none, and passes."""
    async with backup.snapshot() as snapshot:
        if not await snapshot.rows("SELECT 1 FROM sqlite_master WHERE name = ?", VIEW):
            return None
        for digest, origin in await snapshot.rows(
            f"SELECT sha256, origin FROM {VIEW} JOIN pragma_schema_version USING (schema_version)"
        ):
            if digest != await _digest(snapshot):
                raise Damaged(Path(backup.name), "its contents do not match its checksum")
            return Path(os.fsdecode(origin))
    return None


async def _digest(database: Snapshot) -> str:
    digest = hashlib.sha256()
    for kind, name, *rest in await database.rows(
        "SELECT type, name, tbl_name, sql FROM sqlite_master WHERE type != 'view' ORDER BY name"
    ):
        digest.update(ascii((kind, name, *rest)).encode())
        if kind == "table":
            select = 'SELECT * FROM "{}" NOT INDEXED'.format(name.replace('"', '""'))
            async with aclosing(database.batches(select, BATCH_ROWS)) as batches:
                async for batch in batches:
                    # Unlike `repr`, `ascii` does not change with Python's Unicode tables.
                    digest.update("".join(map(ascii, batch)).encode())
    return digest.hexdigest()
