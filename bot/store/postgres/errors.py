"""asyncpg's failures, as the store's own."""

import re
import ssl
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
        message = f"The database {describe(url)} cannot be used: {_reason(error, url)}"
        raise StoreError(message if message.endswith("?") else f"{message}.") from error


def _reason(error: Exception, url: str) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        return (
            f"its certificate is not trusted ({error.verify_message.rstrip('.')}). "
            "sslmode=verify-full and channel_binding=require both have it checked. "
            "Add sslrootcert=FILE to the URL, with your provider's certificate in that file"
        )
    if isinstance(error, FileNotFoundError) and re.search("ssl(rootcert|cert|key|crl)=", url):
        return "a file that sslrootcert, sslcert, sslkey or sslcrl names is missing"
    return str(error).partition("\n")[0].rstrip(".") or "the server did not answer in time"
