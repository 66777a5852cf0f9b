"""The SQLite database: one connection writes, and another reads without waiting for it."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite

from bot.store.damage import find_damage
from bot.store.database import Row, Steps, StoreError, Transaction, Write, write_within
from bot.store.sqlite_commits import GroupCommit
from bot.store.sqlite_errors import CURES, Damaged, explained

T = TypeVar("T")

LOCK_WAIT_SECONDS = 2
SMALLEST_FILE_BYTES = 512
LARGEST_REWRITE_BYTES = 64 * 2**20  # a larger file would hold up every move for too long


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
            await self._connection.executemany(sql, list(rows))

    async def commit_all(self, group: list[Steps[object]]) -> list[object]:
        """In one trip to the connection's thread, for which aiosqlite has no public way."""
        commit = GroupCommit(self._connection._conn, self._path).outcomes
        outcomes: list[object] = await self._connection._execute(commit, group)  # type: ignore[no-untyped-call]
        return outcomes

    async def batches(self, sql: str, size: int) -> AsyncGenerator[list[Row], None]:
        with explained(self._path):
            async with self._connection.execute(sql) as cursor:
                while batch := await cursor.fetchmany(size):
                    yield [tuple(row) for row in batch]


class SQLite:
    shared = False

    def __init__(
        self, path: Path, writer: Connection, reader: Connection, closers: AsyncExitStack
    ) -> None:
        self.name = str(path)
        self._path = path
        self._writer = writer
        self._reader = reader
        self._closers = closers
        self._writing = asyncio.Lock()
        self._waiting: dict[asyncio.Future[Any], Steps[object]] = {}
        self._committing: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Connect without changing the file, which may turn out to be someone else's."""
        async with AsyncExitStack() as closers:
            writer = await _connect(path, closers)
            await writer.rows("PRAGMA foreign_keys = ON")
            # So that what /forget-me erases does not linger in the file's free pages.
            await writer.rows("PRAGMA secure_delete = ON")
            return cls(path, writer, await _connect(path, closers), closers.pop_all())

    async def use_write_ahead_log(self) -> None:
        await self._writer.rows("PRAGMA journal_mode = WAL")
        # In WAL mode this survives any crash of the bot, without an fsync for every move.
        await self._writer.rows("PRAGMA synchronous = NORMAL")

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

    async def write(self, write: Write) -> int:
        return await self.atomically(partial(write_within, write=write))

    async def atomically(self, steps: Steps[T]) -> T:
        """Those that come while others are being committed share the next commit."""
        outcome = asyncio.Future[T]()
        self._waiting[outcome] = steps
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        return await outcome

    async def _commit_waiting(self) -> None:
        while self._waiting:
            async with self._writing:
                group = {one: steps for one, steps in self._waiting.items() if not one.done()}
                self._waiting = {}
                try:
                    outcomes = await self._writer.commit_all([*group.values()])
                except ValueError as error:  # the connection is closed
                    outcomes = [error] * len(group)
            for waiter, outcome in zip(group, outcomes, strict=True):
                if waiter.done():
                    continue
                if isinstance(outcome, Exception):
                    waiter.set_exception(outcome)
                else:
                    waiter.set_result(outcome)

    async def scrub(self) -> None:
        """Leave no copy of an erased row, in the gaps of a page or in the write-ahead log."""
        async with self._writing:
            [(size,)] = await self._writer.rows(
                "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            )
            try:
                if size <= LARGEST_REWRITE_BYTES:
                    await self._writer.rows("PRAGMA temp_store = MEMORY")
                    await self._writer.rows("VACUUM")
            finally:
                [(is_busy, *_)] = await self._writer.rows("PRAGMA wal_checkpoint(TRUNCATE)")
        if is_busy:
            raise StoreError(f"Another program is reading the database {self.name}.")

    async def notify(self, payload: str) -> None:
        """There is no other process to tell."""

    async def listen(self, callback: Callable[[str], None]) -> None:
        """There is no other process to hear from."""

    async def columns(self) -> list[Row]:
        return await self.rows(
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'"
        )

    async def references(self) -> list[Row]:
        return await self.rows(
            'SELECT t.name, k."table" FROM sqlite_master t, pragma_foreign_key_list(t.name) k'
        )

    async def lock_schema(self, transaction: Transaction) -> None:
        """Any transaction already has the whole file to itself."""

    async def check(self) -> None:
        async with self.snapshot() as snapshot:
            if reason := await find_damage(snapshot):
                raise Damaged(self._path, reason)
            [(page_size,)] = await snapshot.rows("PRAGMA page_size")
        # SQLite reads the missing part of a last page as zeros.
        if self._path.stat().st_size % page_size:
            raise Damaged(self._path, "its file is cut short")

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Connection]:
        async with AsyncExitStack() as closers:
            connection = await _connect(self._path, closers)
            await connection.run("BEGIN")
            yield connection

    async def close(self) -> None:
        if self._committing:
            await asyncio.wait([self._committing])
        await self._closers.aclose()


async def _connect(path: Path, closers: AsyncExitStack) -> Connection:
    with explained(path):
        _check_path(path)
        opening = aiosqlite.connect(path, isolation_level=None, timeout=LOCK_WAIT_SECONDS)
        return Connection(await closers.enter_async_context(opening), path)


def _check_path(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_dir():
        raise StoreError(f"{path} is a folder. Name a file, such as {path / 'cardnight.db'}.")
    if not path.exists():
        # It holds every player's cards, so it is for its owner's eyes.
        path.touch(mode=0o600)
    # SQLite would take a file of one byte for an empty database, and write over it.
    if 0 < path.stat().st_size < SMALLEST_FILE_BYTES:
        raise StoreError(f"{path} is not a database. {CURES['SQLITE_NOTADB']}")
