"""Advisory locks that keep two processes off one shard."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

import asyncpg

from bot.store.database import InUse
from bot.store.location import describe
from bot.store.postgres.session import KeptSession

# An advisory lock is two numbers. The first says what kind of thing the second is.
_SHARD = 0x434E01
_SHARD_COUNT = 0x434E02
_OTHER_ROLE = (
    "SELECT usename FROM pg_locks JOIN pg_stat_activity USING (pid)"
    " WHERE datname = current_database() AND locktype = 'advisory' AND classid = ANY($1)"
    " AND usename <> session_user"
)


@asynccontextmanager
async def hold_shards(
    url: str, count: int | None, ids: Sequence[int] | None, on_lost: Callable[[InUse], None]
) -> AsyncIterator[None]:
    """Hold some shards, or without a count the whole database, across restarts of the server."""
    held = False

    async def take(connection: asyncpg.Connection) -> None:
        try:
            # Long enough for the server to notice that a process has just been killed.
            await connection.execute("SET lock_timeout = '1s'")
            await _lock(connection, describe(url), count or 0, ids or range(count or 1))
        except InUse as error:
            if held:
                on_lost(error)
            raise

    session = KeptSession(url, take)
    await session.open()
    held = True
    try:
        yield
    finally:
        await session.close()


async def _lock(connection: asyncpg.Connection, name: str, count: int, ids: Sequence[int]) -> None:
    try:
        await _agree_on_count(connection, name, count)
        for shard in ids:
            await _lock_shard(connection, name, shard)
    except (InUse, asyncpg.LockNotAvailableError):
        # Whoever may connect may take any advisory lock, and need not be a Card Night.
        if role := await connection.fetchval(_OTHER_ROLE, [_SHARD, _SHARD_COUNT]):
            raise InUse(
                f"The role {role!r} holds Card Night's locks in {name}. If that is another "
                "Card Night, stop it. If not, end its sessions, and keep it out with: "
                "REVOKE CONNECT ON DATABASE name FROM PUBLIC"
            ) from None
        raise


async def _agree_on_count(connection: asyncpg.Connection, name: str, count: int) -> None:
    """Under different counts, different shards would hold the same servers."""
    await connection.execute("SELECT pg_advisory_lock_shared($1, $2)", _SHARD_COUNT, count)
    other = await connection.fetchval(
        "SELECT objid FROM pg_locks JOIN pg_database ON pg_database.oid = database"
        " WHERE datname = current_database() AND locktype = 'advisory' AND objsubid = 2"
        " AND classid = $1 AND objid <> $2",
        _SHARD_COUNT,
        count,
    )
    if other is None:
        return
    if other and count:
        raise InUse(
            f"Another Card Night is using {name} with a shard count of {other}, not {count}. "
            "Stop every process before changing the count."
        )
    raise InUse(f"Another Card Night is using {name}. Stop it first.")


async def _lock_shard(connection: asyncpg.Connection, name: str, shard: int) -> None:
    try:
        await connection.execute("SELECT pg_advisory_lock($1, $2)", _SHARD, shard)
    except asyncpg.LockNotAvailableError:
        raise InUse(
            f"Another Card Night is using shard {shard} of {name}. Stop it first."
        ) from None
