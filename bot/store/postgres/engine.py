"""The PostgreSQL database, behind a pool that replaces the connections it loses."""

import asyncio
import itertools
import re
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Collection, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from functools import cache, lru_cache, partial
from typing import Self, TypeVar, cast

import asyncpg
from asyncpg.pool import PoolConnectionProxy

from bot.store.database import (
    Row,
    Steps,
    StoreError,
    Transaction,
    Write,
    telling_of_failure,
    write_within,
)
from bot.store.location import describe
from bot.store.postgres.connecting import Connector, Session
from bot.store.postgres.errors import TIMEOUT_SECONDS, explained
from bot.store.postgres.seal import Seal
from bot.store.postgres.session import KeptSession

T = TypeVar("T")

POOL_SIZE = 8
MOST_ROWS_AT_ONCE = 8  # in one statement; each count is another to prepare
LONGEST_VACUUM_SECONDS = 60 * 60
_SCHEMA_LOCK = 0x434E00

# As these, Supabase and Neon serve tables on the web. A grant to any other role is the host's own.
_WEB_ROLES = ["anon", "anonymous", "authenticated"]


class Connection:
    def __init__(self, connection: PoolConnectionProxy, url: str) -> None:
        self._connection = connection
        self._url = url

    @property
    def backend(self) -> int:
        return cast(Session, self._connection).backend

    async def rows(self, sql: str, *values: object) -> list[Row]:
        with explained(self._url):
            return [tuple(row) for row in await self._connection.fetch(_numbered(sql), *values)]

    async def run(self, sql: str, *values: object) -> int:
        with explained(self._url):
            status = await self._connection.execute(_numbered(sql), *values)
        count = status.rpartition(" ")[2]
        return int(count) if count.isdigit() else 0

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with explained(self._url):
            await self._connection.executemany(_numbered(sql), list(rows))

    async def batches(self, sql: str, size: int) -> AsyncGenerator[list[Row], None]:
        await self.run(f"DECLARE batches CURSOR FOR {sql}")
        with explained(self._url):
            # Not a cached statement, which would remember the columns of an earlier cursor.
            fetching = await self._connection.prepare(f"FETCH {size} FROM batches")
            while batch := await fetching.fetch():
                yield [tuple(row) for row in batch]
        await self.run("CLOSE batches")

    async def commit(self) -> None:
        with explained(self._url):
            status = await self._connection.execute("COMMIT")
        # After a failed statement, PostgreSQL answers COMMIT by quietly rolling back.
        if status != "COMMIT":
            raise StoreError("Nothing was saved, since a statement in the transaction failed.")


class Postgres:
    shared = True

    def __init__(self, url: str, pool: asyncpg.Pool, connect_seconds: int) -> None:
        self.name = describe(url)
        self._url = url
        self._pool = pool
        self._wait_seconds = max(connect_seconds, TIMEOUT_SECONDS)
        self._sessions: list[KeptSession] = []
        self._seal_of = cache(Seal)
        self.on_failure: Callable[[StoreError], None] = lambda error: None

    @classmethod
    async def open(cls, url: str) -> Self:
        connector = Connector(url)
        with explained(url):
            pool = await asyncpg.create_pool(
                connect=lambda *_, **__: connector.connect(),
                min_size=1,
                max_size=POOL_SIZE,
                init=_read_sums_as_sqlite_does,
                reset=_skip_reset,
            )
        return cls(url, pool, connector.target.timeout)

    async def rows(self, sql: str, *values: object) -> list[Row]:
        async with self._borrowed() as connection:
            return await connection.rows(sql, *values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        with telling_of_failure(self):
            async with self._transaction("BEGIN") as connection:
                yield connection

    async def atomically(self, steps: Steps[T]) -> T:
        async with self.transaction() as transaction:
            return await steps(transaction)

    async def write(self, write: Write) -> int:
        """As one statement, which takes one trip to the server where a transaction takes four."""
        if len(write.rows) > MOST_ROWS_AT_ONCE:
            return await self.atomically(partial(write_within, write=write))
        with telling_of_failure(self):
            async with self._borrowed() as connection:
                if not write.rows:
                    return await connection.run(write.sql, *write.values)
                values = itertools.chain(write.values, *write.rows)
                return len(await connection.rows(_as_one(write), *values))

    def snapshot(self) -> AbstractAsyncContextManager[Connection]:
        return self._transaction("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")

    async def notify(self, text: str, secret: str) -> None:
        seal = self._seal_of(secret)
        async with self._borrowed() as connection:
            payload = seal.close(text, connection.backend)
            await connection.rows("SELECT pg_notify(?, ?)", seal.channel, payload)

    async def listen(self, callback: Callable[[str], None], secret: str) -> None:
        seal = self._seal_of(secret)

        def hear(_connection: object, backend: int, _channel: str, payload: object) -> None:
            if (text := seal.open(str(payload), backend)) is not None:
                callback(text)

        session = KeptSession(self._url, lambda one: one.add_listener(seal.channel, hear))
        await session.open()
        self._sessions.append(session)

    async def columns(self) -> list[Row]:
        return await self.rows(
            "SELECT relname, attname FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid"
            " JOIN pg_namespace ON pg_namespace.oid = relnamespace"
            " WHERE nspname = current_schema() AND relkind = 'r'"
            " AND attnum > 0 AND NOT attisdropped ORDER BY relname, attnum"
        )

    async def references(self) -> list[Row]:
        return await self.rows(
            "SELECT child.relname, parent.relname FROM pg_constraint"
            " JOIN pg_class child ON child.oid = conrelid"
            " JOIN pg_class parent ON parent.oid = confrelid"
            " JOIN pg_namespace ON pg_namespace.oid = connamespace"
            " WHERE nspname = current_schema() AND contype = 'f'"
        )

    async def lock_schema(self, transaction: Transaction) -> None:
        await transaction.run("SELECT pg_advisory_xact_lock(?, 0)", _SCHEMA_LOCK)

    async def keep_private(self, transaction: Transaction, tables: Collection[str]) -> None:
        """Our tables hold every hand, and some servers open each new table to all comers."""
        grants = await transaction.rows(
            "SELECT DISTINCT relname, COALESCE(rolname, 'PUBLIC')"
            " FROM pg_class CROSS JOIN aclexplode(relacl)"
            " LEFT JOIN pg_roles ON pg_roles.oid = grantee"
            " WHERE relname = ANY(?) AND pg_table_is_visible(pg_class.oid)"
            " AND grantee <> relowner AND (grantee = 0 OR rolname = ANY(?))",
            list(tables),
            _WEB_ROLES,
        )
        for table, role in grants:
            await transaction.run(f"REVOKE ALL ON {table} FROM {role}")

    async def check(self) -> None:
        if await self.rows(
            "SELECT has_schema_privilege(current_schema(), 'CREATE') AND NOT pg_is_in_recovery()"
        ) != [(True,)]:
            raise StoreError(
                f"This user cannot make tables in {self.name}. "
                "Make it the database's owner, and connect to the primary server."
            )

    async def check_in_place(self) -> None:
        """The server looks after its own files."""

    async def empty_log(self) -> None:
        """The server's log is its own."""

    async def scrub(self) -> None:
        for table in sorted({table for table, _ in await self.columns()}):
            with explained(self._url):
                await self._pool.execute(f'VACUUM "{table}"', timeout=LONGEST_VACUUM_SECONDS)

    async def close(self) -> None:
        while self._sessions:
            await self._sessions.pop().close()
        # When its wait is cut short, the pool drops its connections at once.
        with suppress(StoreError), explained(self._url):
            await asyncio.wait_for(self._pool.close(), TIMEOUT_SECONDS)

    @asynccontextmanager
    async def _transaction(self, begin: str) -> AsyncIterator[Connection]:
        async with self._borrowed() as connection:
            try:
                await connection.run(begin)
                yield connection
                await connection.commit()
            except BaseException:
                with suppress(StoreError):
                    await connection.run("ROLLBACK")
                raise

    @asynccontextmanager
    async def _borrowed(self) -> AsyncIterator[Connection]:
        with explained(self._url):
            connection = await self._pool.acquire(timeout=self._wait_seconds)
        try:
            yield Connection(connection, self._url)
        finally:
            # The pool discards a connection that it cannot take back, and the work is done.
            with suppress(StoreError), explained(self._url):
                await self._pool.release(connection)


def _as_one(write: Write) -> str:
    """A statement that gives a row for each that it changed."""
    insert = f"INSERT INTO {write.into} SELECT {write.blanks} WHERE EXISTS (SELECT FROM changed)"
    inserts = "".join(f", row_{number} AS ({insert})" for number in range(len(write.rows)))
    return f"WITH changed AS ({write.sql} RETURNING 1){inserts} SELECT * FROM changed"


@lru_cache(maxsize=1024)
def _numbered(sql: str) -> str:
    """Turn each `?` outside quotes into `$1`, `$2` and so on."""
    numbers = itertools.count(1)
    return re.sub(
        r"'[^']*'|\?", lambda found: f"${next(numbers)}" if found[0] == "?" else found[0], sql
    )


async def _read_sums_as_sqlite_does(connection: asyncpg.Connection) -> None:
    """SUM and AVG would otherwise arrive as Decimal."""
    await connection.set_type_codec(
        "numeric",
        schema="pg_catalog",
        encoder=str,
        decoder=lambda text: float(text) if "." in text else int(text),
    )


async def _skip_reset(_connection: asyncpg.Connection) -> None:
    """Pooled connections keep no session state, so the usual round trip is saved."""
