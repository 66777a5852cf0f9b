"""asyncpg's failures, as the store's own."""

from collections.abc import Iterator
from contextlib import contextmanager

import asyncpg

from bot.store.database import Conflict, StoreError
from bot.store.location import describe

# How long the server may take over a connection or a statement.
TIMEOUT_SECONDS = 10

_FAILURES = (
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    OSError,
    ValueError,
)


@contextmanager
def explained(url: str) -> Iterator[None]:
    try:
        yield
    except asyncpg.IntegrityConstraintViolationError as error:
        # The lines after the first quote the row, which may hold a game's secrets.
        raise Conflict(str(error).partition("\n")[0]) from None
    except _FAILURES as error:
        reason = str(error).partition("\n")[0].rstrip(".") or "the server did not answer in time"
        raise StoreError(f"The database {describe(url)} cannot be used: {reason}.") from error
