"""Where a database is: the path of an SQLite file, or a PostgreSQL URL."""

import os
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from bot.store.database import StoreError

_ADDRESS = re.compile(
    r"""
      ^\W* [a-z][\w+.-]+ \s* : \s* [/\\]                   # postgers:/host, but not C:/cards
    | ^\W* (post|pg|psql|jdbc) [a-z+]* \d? \s* ([:;]|//)   # postgresql//host
    | ^[^/\\]+ : (?![/\\]) .* @  |  : [^/\\]* @            # user:password@host
    | ^[^/\\]+ @ [\w.-]+ /                                 # user@host/name
    | ^[^/\\]+ : \d{4,5} ([/:?]|$)                         # host:5432/name
    | (^|[\s;?&'"]) (host|hostaddr|server|service|dbname|database|user|password|pwd) \s* =
    | %3A%2F%2F
    """,
    re.IGNORECASE | re.VERBOSE,
)


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def is_address(location: str) -> bool:
    """Whether it was meant for a server, however mistyped. What is on disk may have any name."""
    if "://" in location:
        return True
    path = os.path.expanduser(location)  # noqa: PTH111  (a Path would drop the second slash of //)
    if os.path.exists(path):  # noqa: PTH110  (a Path raises on some names)
        return False
    folder, name = os.path.split(path)
    return bool(_ADDRESS.search(name if os.path.isdir(folder) else location))  # noqa: PTH112


def check_location(location: str) -> None:
    """Refuse a malformed location without repeating it, since it may hold a password."""
    if is_postgres(location):
        if not _is_well_formed(location):
            raise StoreError(
                "A PostgreSQL URL looks like postgresql://user:password@host:5432/name. "
                "In the password, write @ as %40, / as %2F, # as %23, ? as %3F, "
                "[ as %5B and ] as %5D."
            )
    elif is_address(location) or location.strip() in ("", ":memory:"):
        raise StoreError(
            "A database is the path of a file, or a URL that begins postgresql://, "
            "such as postgresql://user:password@host:5432/name."
        )


def file_of(location: str) -> Path:
    """The SQLite file, under the one name that every link to it leads to."""
    try:
        path = Path(location).expanduser().resolve()
        # What is left is a name that the system cannot hold, such as one that is too long.
        with suppress(FileNotFoundError, NotADirectoryError, PermissionError):
            path.stat()
        return path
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
        parse_qs(url.query, strict_parsing=True)
        # Errors show these parts, so a password must not have strayed into one.
        strayed = re.search(r"[=;&\s]", f"{url.username}{url.hostname}") or re.search(
            r"[=;&:]", url.path
        )
        hosts = url.netloc.rpartition("@")[2].split(",")
        ports = [urlsplit(f"//{host}").port for host in hosts]
        return not strayed and 0 not in ports and location.count("@") == url.netloc.count("@") <= 1
    except ValueError:
        return False
