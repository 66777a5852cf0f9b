"""What the store needs from a database. Statements take `?` and suit SQLite and PostgreSQL."""

from collections.abc import (
    AsyncGenerator,
    AsyncIterator,
    Callable,
    Collection,
    Coroutine,
    Iterable,
    Iterator,
    Sequence,
)
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from typing import Any, NamedTuple, Protocol, TypeVar

T = TypeVar("T")
E = TypeVar("E", bound="Engine")
Row = tuple[Any, ...]


class StoreError(Exception):
    """The database cannot be used just now. The message is fit to show to the host."""


class Conflict(StoreError):
    """A write would have broken a unique index."""


class Lost(StoreError):
    """The database's file was taken from under this process, which will save nothing more."""


class InUse(StoreError):
    """Another process holds the database, or the same shard of it."""


class Write(NamedTuple):
    """One statement, and rows to insert with it if it changes anything."""

    sql: str
    values: Sequence[object]
    into: str = ""  # a table and its columns
    rows: Sequence[Row] = ()

    @property
    def insert(self) -> str:
        return f"INSERT INTO {self.into} VALUES ({self.blanks})"

    @property
    def blanks(self) -> str:
        return ", ".join("?" * len(self.rows[0]))


class Transaction(Protocol):
    async def rows(self, sql: str, *values: object) -> list[Row]: ...

    async def run(self, sql: str, *values: object) -> int:
        """Run one statement, and return how many rows it changed."""

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None: ...


Steps = Callable[[Transaction], Coroutine[Any, Any, T]]


class Database(Protocol):
    shared: bool
    """Whether other processes may be using it too."""

    async def rows(self, sql: str, *values: object) -> list[Row]:
        """Read committed data, without waiting for writers."""

    def transaction(self) -> AbstractAsyncContextManager[Transaction]:
        """Commit on leaving, or on any exception roll back."""

    async def atomically(self, steps: Steps[T]) -> T:
        """A transaction that holds up other writers less.

        The steps may be taken twice, in any thread, and so must await and change nothing else.
        """

    async def write(self, write: Write) -> int:
        """Commit it whole, at less cost than a transaction. Returns the rows that it changed."""

    async def notify(self, text: str, secret: str) -> None:
        """Tell only the processes that listen with this secret. A notice can be missed."""

    async def listen(self, callback: Callable[[str], None], secret: str) -> None:
        """Call `callback` with each notice from now on. Unless `shared`, there are none."""

    async def close(self) -> None: ...


class Snapshot(Protocol):
    async def rows(self, sql: str, *values: object) -> list[Row]: ...

    def batches(self, sql: str, size: int) -> AsyncGenerator[list[Row], None]:
        """A result that may be too large for memory, a part at a time."""


class Engine(Database, Protocol):
    """What migrating and copying need besides, which each kind of database words its own way."""

    name: str
    """Where it is, without any password."""

    on_failure: Callable[[StoreError], None]
    """Called whenever a write fails, for any reason but a `Conflict`."""

    async def columns(self) -> list[Row]:
        """The table and the name of every column."""

    async def references(self) -> list[Row]:
        """A pair of tables for each foreign key: the one that has it, and the one it points at."""

    async def lock_schema(self, transaction: Transaction) -> None:
        """Keep other processes from migrating until the transaction ends."""

    async def keep_private(self, transaction: Transaction, tables: Collection[str]) -> None:
        """Take back what the server granted to all comers when it made these tables."""

    async def check(self) -> None:
        """Raise what would stop the bot sooner or later, as far as can be told without writing."""

    def snapshot(self) -> AbstractAsyncContextManager[Snapshot]:
        """The data as it is at one moment, whatever is written meanwhile."""

    async def check_in_place(self) -> None:
        """Raise `Lost` if what is written would not be there after a restart."""

    async def empty_log(self) -> None:
        """Drop the earlier versions of rows that were just erased, if that is quick."""

    async def scrub(self) -> None:
        """Clear what is left of erased rows. It takes as long as reading everything."""


async def write(database: Database, sql: str, *values: object) -> int:
    """Run one statement in a transaction of its own."""
    return await database.write(Write(sql, values))


async def write_within(transaction: Transaction, write: Write) -> int:
    changed = await transaction.run(write.sql, *write.values)
    if changed and write.rows:
        await transaction.run_many(write.insert, write.rows)
    return changed


@contextmanager
def telling_of_failure(database: Engine) -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        if not isinstance(error, Conflict):
            database.on_failure(error)
        raise


@asynccontextmanager
async def closing(database: E) -> AsyncIterator[E]:
    try:
        yield database
    finally:
        await database.close()
