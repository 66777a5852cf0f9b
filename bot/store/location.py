"""Where a database is: the path of an SQLite file, or a PostgreSQL URL."""

from pathlib import Path
from urllib.parse import urlsplit

from bot.store.database import StoreError


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def check_location(location: str) -> None:
    """Refuse a malformed location without repeating it, since it may hold a password."""
    if is_postgres(location):
        if not _is_well_formed(location):
            raise StoreError(
                "A PostgreSQL URL looks like postgresql://user:password@host:5432/name. "
                "In the password, write @ as %40, / as %2F, # as %23 and ? as %3F."
            )
    elif "://" in location or location.startswith("postgresql:") or location in ("", ":memory:"):
        raise StoreError("A database is the path of a file, or a URL that begins postgresql://.")


def file_of(location: str) -> Path:
    """The SQLite file, under the one name that every link to it leads to."""
    try:
        return Path(location).expanduser().resolve()
    except (OSError, RuntimeError, ValueError) as error:
        raise StoreError(f"The database {location} cannot be used: {error}") from error


def describe(location: str) -> str:
    """The location as it may be shown: without a password."""
    if not is_postgres(location):
        return str(file_of(location))
    url = urlsplit(location)
    return f"{url.scheme}://{url.netloc.rpartition('@')[2]}{url.path}"


def _is_well_formed(location: str) -> bool:
    try:
        url = urlsplit(location)
        return url.port != 0 and location.count("@") == url.netloc.count("@") <= 1
    except ValueError:
        return False
