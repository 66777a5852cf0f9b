"""What the store needs from a database. Statements take `?` and suit SQLite and PostgreSQL."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol

Row = tuple[Any, ...]


class StoreError(Exception):
    """The database cannot be used just now. The message is fit to show to the host."""


class Conflict(StoreError):
    """A write would have broken a unique index."""


class Transaction(Protocol):
    async def rows(self, sql: str, *values: object) -> list[Row]: ...

    async def run(self, sql: str, *values: object) -> int:
        """Run one statement, and return how many rows it changed."""

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None: ...


class Database(Protocol):
    shared: bool
    """Whether other processes may be using it too."""

    async def rows(self, sql: str, *values: object) -> list[Row]:
        """Read committed data, without waiting for writers."""

    def transaction(self) -> AbstractAsyncContextManager[Transaction]:
        """Commit on leaving, or on any exception roll back."""

    async def notify(self, payload: str) -> None:
        """Tell every listening process, this one included. A notice can be missed."""

    async def listen(self, callback: Callable[[str], None]) -> None:
        """Call `callback` with each notice from now on. Unless `shared`, there are none."""

    async def close(self) -> None: ...


async def write(database: Database, sql: str, *values: object) -> int:
    """Run one statement in a transaction of its own."""
    async with database.transaction() as transaction:
        return await transaction.run(sql, *values)
