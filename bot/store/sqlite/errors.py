"""SQLite's errors, in words that tell a host what to do."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.store.database import Conflict, StoreError

CURES = {
    "SQLITE_NOTADB": "The file was left as it is. Name another.",
    "SQLITE_READONLY": "This user must be able to write to the file and its folder.",
    "SQLITE_CANTOPEN": "This user must be able to write to the file and its folder.",
    "SQLITE_BUSY": "Close any other program that has it open.",
    "SQLITE_FULL": "Free some space on its disk.",
}


class Damaged(StoreError):
    def __init__(self, path: Path, reason: str) -> None:
        self.finding = f"The database {path} is damaged: {reason}."
        super().__init__(f"{self.finding} Bring back a backup with: cardnight restore FILE")


def is_busy(error: Exception) -> bool:
    return getattr(error.__cause__, "sqlite_errorname", "").startswith("SQLITE_BUSY")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Conflict(str(error)) from error
    except UnicodeDecodeError:  # SQLite's own message quoted damaged bytes
        raise Damaged(path, "its file is malformed") from None
    except sqlite3.Error as error:
        kind = getattr(error, "sqlite_errorname", "")
        if kind.startswith("SQLITE_CORRUPT"):
            raise Damaged(path, "its file is malformed") from error
        if str(error).startswith("Could not decode"):  # and goes on to quote a game's secrets
            raise Damaged(path, "a saved value is malformed") from None
        cure = "".join(f" {cure}" for name, cure in CURES.items() if kind.startswith(name))
        raise StoreError(f"The database {path} cannot be used: {error}.{cure}") from error
    except OSError as error:
        raise StoreError(f"The database {path} cannot be used: {error.strerror}.") from error
