"""The SQLite database: one connection writes, and another reads without waiting for it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

from bot.store.database import (
    Lost,
    Row,
    Steps,
    StoreError,
    Transaction,
    Write,
    telling_of_failure,
    write_within,
)
from bot.store.sqlite.connection import LOCK_WAIT_SECONDS, Connection, connect
from bot.store.sqlite.damage import find_damage
from bot.store.sqlite.errors import Damaged, explained
from bot.store.sqlite.watch import FileWatch

T = TypeVar("T")

BRIEF_WAIT_MILLISECONDS = 50  # for a reader, while every move waits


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
        self._watch: FileWatch | None = None
        self._lost: str | None = None
        self.on_failure: Callable[[StoreError], None] = lambda error: None

    @classmethod
    async def open(cls, path: Path, *, may_create: bool = False) -> Self:
        """Connect without changing the file, which may turn out to be someone else's."""
        async with AsyncExitStack() as closers:
            writer = await connect(path, closers, mode="rwc" if may_create else "rw")
            await writer.rows("PRAGMA foreign_keys = ON")
            # So that what /forget-me erases does not linger in the file's free pages.
            await writer.rows("PRAGMA secure_delete = ON")
            # A move is shown once it is committed, so a power cut must not undo a commit.
            await writer.rows("PRAGMA synchronous = FULL")
            await writer.rows("PRAGMA fullfsync = ON")  # without which macOS does not flush
            reader = await connect(path, closers, mode="ro")
            return cls(path, writer, reader, closers.pop_all())

    async def use_for_play(self) -> None:
        """With a write-ahead log, and a watch on the files."""
        await self._writer.rows("PRAGMA journal_mode = WAL")
        if await self.rows("PRAGMA user_version") == [(0,)]:
            await self._writer.rows(f"PRAGMA user_version = {FileWatch.first_step()}")
        await self._writer.rows("PRAGMA wal_checkpoint(FULL)")
        with explained(self._path):
            self._watch = FileWatch(self._path)

    async def rows(self, sql: str, *values: object) -> list[Row]:
        if self._lost:
            raise Lost(self._lost)
        return await self._reader.rows(sql, *values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        async with self._writing:
            with telling_of_failure(self):
                await self._check_files()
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
        with telling_of_failure(self):
            return await outcome

    async def _commit_waiting(self) -> None:
        while self._waiting:
            async with self._writing:
                group = {one: steps for one, steps in self._waiting.items() if not one.done()}
                self._waiting = {}
                try:
                    await self._check_files()
                    outcomes = await self._writer.commit_all([*group.values()])
                except (StoreError, ValueError) as error:  # the second if it is closed
                    outcomes = [error] * len(group)
            for waiter, outcome in zip(group, outcomes, strict=True):
                if waiter.done():
                    continue
                if isinstance(outcome, Exception):
                    waiter.set_exception(outcome)
                else:
                    waiter.set_result(outcome)

    async def check_in_place(self) -> None:
        async with self._writing:
            with telling_of_failure(self):
                await self._check_files()

    async def _check_files(self) -> None:
        if self._watch and not self._lost:
            with explained(self._path):
                harm = self._watch.harm()
            if harm:
                self._lost = f"The database {self._path} {harm.value} while the bot ran."
                self._lost += f" {await self._watch.rescue(harm, self._writer)}"
            else:
                await self._watch.take_step(self._writer)
        if self._lost:
            raise Lost(self._lost)

    async def copy_to(self, file: Path) -> None:
        await self._reader.copy_to(file)

    async def empty_log(self) -> None:
        async with self._writing:
            await self._check_files()
            await self._writer.rows(f"PRAGMA busy_timeout = {BRIEF_WAIT_MILLISECONDS}")
            try:
                await self._writer.rows("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await self._writer.rows(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000}")

    async def scrub(self) -> None:
        """A row that has moved leaves a copy in the gaps of its old page, and in the log."""
        async with self._writing:
            await self._check_files()
            try:
                await self._writer.rows("VACUUM")
            finally:
                [(is_busy, *_)] = await self._writer.rows("PRAGMA wal_checkpoint(TRUNCATE)")
        if is_busy:
            raise StoreError(f"Another program is reading the database {self.name}.")

    async def notify(self, text: str, secret: str) -> None:
        """There is no other process to tell."""

    async def listen(self, callback: Callable[[str], None], secret: str) -> None:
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

    async def keep_private(self, transaction: Transaction, tables: Collection[str]) -> None:
        """The file's permissions see to that."""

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
            connection = await connect(self._path, closers)
            await connection.run("BEGIN")
            yield connection

    async def close(self) -> None:
        if self._committing:
            await asyncio.wait([self._committing])
        if self._watch:
            with suppress(StoreError, ValueError):
                await self._check_files()
        if self._lost:
            # If it closed last, it would copy its log into a file that is no longer ours.
            await self._writer.close()
        await self._closers.aclose()
        if self._watch:
            self._watch.close()
