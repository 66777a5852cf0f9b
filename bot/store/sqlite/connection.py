"""One connection to an SQLite file. It is the only user of aiosqlite and of its private names."""

import os
from collections.abc import AsyncGenerator, Iterable, Sequence
from contextlib import AsyncExitStack
from pathlib import Path

import aiosqlite

from bot.store.backups.files import make_folder
from bot.store.database import Row, Steps, StoreError
from bot.store.sqlite.commits import GroupCommit
from bot.store.sqlite.errors import CURES, explained

LOCK_WAIT_SECONDS = 2
SMALLEST_FILE_BYTES = 512


class Connection:
    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self._connection = connection
        self._path = path

    async def rows(self, sql: str, *values: object) -> list[Row]:
        with explained(self._path):
            return [tuple(row) for row in await self._connection.execute_fetchall(sql, values)]

    async def run(self, sql: str, *values: object) -> int:
        with explained(self._path):
            return (await self._connection.execute(sql, values)).rowcount

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with explained(self._path):
            cursor = await self._connection.executemany(sql, list(rows))
            await cursor.close()  # or it would keep the file open after its connection

    async def commit_all(self, group: list[Steps[object]]) -> list[object]:
        """In one trip to the connection's thread, for which aiosqlite has no public way."""
        commit = GroupCommit(self._connection._conn, self._path).outcomes
        outcomes: list[object] = await self._connection._execute(commit, group)  # type: ignore[no-untyped-call]
        return outcomes

    async def copy_to(self, file: Path) -> None:
        # As bytes, since a path need not be UTF-8.
        await self.rows("VACUUM INTO CAST(? AS TEXT)", os.fsencode(file))

    async def close(self) -> None:
        await self._connection.close()

    async def batches(self, sql: str, size: int) -> AsyncGenerator[list[Row], None]:
        with explained(self._path):
            async with self._connection.execute(sql) as cursor:
                while batch := await cursor.fetchmany(size):
                    yield [tuple(row) for row in batch]


async def connect(path: Path, closers: AsyncExitStack, mode: str = "rw") -> Connection:
    """Only the mode `rwc` makes a file that is missing."""
    with explained(path):
        if mode == "rwc":
            _make(path)
        _check_path(path)
        address = f"{path.as_uri()}?mode={mode}"
        opening = aiosqlite.connect(
            address, uri=True, isolation_level=None, timeout=LOCK_WAIT_SECONDS
        )
        return Connection(await closers.enter_async_context(opening), path)


def _make(path: Path) -> None:
    make_folder(path.parent)
    if not path.exists():
        # It holds every player's cards, so it is for its owner's eyes.
        path.touch(mode=0o600)


def _check_path(path: Path) -> None:
    if path.is_dir():
        raise StoreError(f"{path} is a folder. Name a file, such as {path / 'cardnight.db'}.")
    # SQLite would take a file of one byte for an empty database, and write over it.
    if 0 < path.stat().st_size < SMALLEST_FILE_BYTES:
        raise StoreError(f"{path} is not a database. {CURES['SQLITE_NOTADB']}")
