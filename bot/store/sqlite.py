"""The SQLite database: one connection writes, and another reads without waiting for it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Self

import aiosqlite

from bot.store.database import Conflict, Row, StoreError

LOCK_WAIT_SECONDS = 2


class Connection:
    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self._connection = connection
        self._path = path

    async def rows(self, sql: str, *values: object) -> list[Row]:
        with _explained(self._path):
            return [tuple(row) for row in await self._connection.execute_fetchall(sql, values)]

    async def run(self, sql: str, *values: object) -> int:
        with _explained(self._path):
            return (await self._connection.execute(sql, values)).rowcount

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with _explained(self._path):
            await self._connection.executemany(sql, list(rows))


class SQLite:
    shared = False

    def __init__(self, writer: Connection, reader: Connection, closers: AsyncExitStack) -> None:
        self._writer = writer
        self._reader = reader
        self._closers = closers
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        async with AsyncExitStack() as closers:
            writer = await _connect(path, closers)
            await writer.rows("PRAGMA journal_mode = WAL")
            # In WAL mode this survives any crash of the bot, without an fsync for every move.
            await writer.rows("PRAGMA synchronous = NORMAL")
            await writer.rows("PRAGMA foreign_keys = ON")
            return cls(writer, await _connect(path, closers), closers.pop_all())

    async def rows(self, sql: str, *values: object) -> list[Row]:
        return await self._reader.rows(sql, *values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        async with self._writing:
            try:
                await self._writer.run("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.run("COMMIT")
            except BaseException:
                # There may be nothing to undo: a full disk rolls back by itself.
                with suppress(StoreError):
                    await self._writer.run("ROLLBACK")
                raise

    async def notify(self, payload: str) -> None:
        """There is no other process to tell."""

    async def listen(self, callback: Callable[[str], None]) -> None:
        """There is no other process to hear from."""

    async def close(self) -> None:
        await self._closers.aclose()


async def _connect(path: Path, closers: AsyncExitStack) -> Connection:
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        opening = aiosqlite.connect(path, isolation_level=None, timeout=LOCK_WAIT_SECONDS)
        return Connection(await closers.enter_async_context(opening), path)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Conflict(str(error)) from error
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"The database {path} cannot be used: {error}.") from error
