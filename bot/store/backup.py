"""A backup is an SQLite file, whichever kind of database it was taken from."""

import os
import tempfile
from pathlib import Path

from bot.store.copying import copy_rows
from bot.store.database import Engine, StoreError, closing
from bot.store.sqlite import SQLite


async def write_backup(database: Engine, file: Path) -> None:
    """Save the database as it is at one moment. The file appears whole or not at all."""
    await refuse_damage(database)
    try:
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".cardnight-") as folder:
            draft = Path(folder) / "draft.db"
            await _fill(database, draft)
            _publish(draft, file)
    except OSError as error:
        raise StoreError(f"Cannot write {file}: {error.strerror}.") from error


async def refuse_damage(database: Engine) -> None:
    """Call before copying from a database. PostgreSQL reports its own damage as it is read."""
    if isinstance(database, SQLite):
        await database.check()


async def _fill(database: Engine, draft: Path) -> None:
    if isinstance(database, SQLite):
        # As bytes, since a path need not be UTF-8.
        await database.rows("VACUUM INTO CAST(? AS TEXT)", os.fsencode(draft))
    else:
        async with closing(await SQLite.open(draft)) as copy:
            await copy_rows(database, copy)


def _publish(draft: Path, file: Path) -> None:
    draft.chmod(0o600)
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    draft.replace(file)
