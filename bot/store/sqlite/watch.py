"""Noticing that an open database's files are no longer the ones on the disk.

SQLite goes on writing to a file that has been deleted or written over, and says nothing.
"""

import os
import secrets
import sqlite3
from contextlib import closing
from enum import Enum
from pathlib import Path

from bot.store.backups.drafts import draft_for, publish
from bot.store.backups.files import BackupFiles, hand_over, make_folder, set_aside
from bot.store.database import StoreError
from bot.store.sqlite.connection import Connection
from bot.store.sqlite.errors import explained, is_busy

_USES_LOG = slice(18, 20)  # in the header, from "Database File Format" in SQLite's manual
_USER_VERSION = slice(60, 64)
_HEADER_BYTES = 100
_WRITE_AHEAD_LOG = ("-wal", "-shm")
_MOST_UNSEEN_STEPS = 1000
_SEE_DOCTOR = (
    "Stop the bot and run `cardnight doctor`. "
    "If the file is sound, start the bot. If not, restore a backup."
)


class Harm(Enum):
    GONE = "was deleted or moved"
    REPLACED = "was replaced by another file"
    OVERWRITTEN = "was written over"
    LOG_GONE = "lost its -wal file"
    LOG_OVERWRITTEN = "had its -wal file written over"


class FileWatch:
    """The header's `user_version` begins at random, and is raised after each checkpoint.

    So any other file that is copied over this one has another number, even an earlier copy of it.
    And a log that shrinks before the next number has reached the file was not emptied by SQLite.
    Close this last: on POSIX, closing a file drops all of the process's locks on it.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file = path.open("rb", buffering=0)
        self._identity, self._log_identity = (
            _identity(_status(path)),
            _identity(_status(path, "-wal")),
        )
        self._step = self._step_on_disk()
        self._is_step_owed = True
        self._log_size = 0

    @staticmethod
    def first_step() -> int:
        return _MOST_UNSEEN_STEPS + secrets.randbelow(2**30)

    def harm(self) -> Harm | None:
        if (identity := _identity(_status(self._path))) != self._identity:
            return Harm.REPLACED if identity else Harm.GONE
        log = _status(self._path, "-wal")  # first, as another program may checkpoint meanwhile
        step = self._step_on_disk()
        if not self._step <= step < self._step + _MOST_UNSEEN_STEPS:
            return Harm.OVERWRITTEN
        if step > self._step:
            self._step, self._is_step_owed = step, True
        if _identity(log) != self._log_identity:
            return Harm.LOG_GONE
        log_size = log.st_size if log else 0
        if not self._is_step_owed and log_size < self._log_size:
            return Harm.LOG_OVERWRITTEN
        self._log_size = 0 if self._is_step_owed else log_size
        return None

    async def rescue(self, harm: Harm, writer: Connection) -> str:
        """Save what can still be read, and return what the host should do."""
        if harm is Harm.LOG_OVERWRITTEN:
            return _SEE_DOCTOR
        try:
            if _identity(_status(self._path, "-wal")) == self._log_identity:
                set_aside(self._path, _WRITE_AHEAD_LOG)  # it would ruin any other file of that name
            if harm is Harm.OVERWRITTEN:
                return _SEE_DOCTOR
            await writer.rows("PRAGMA wal_checkpoint(FULL)")
            if harm is Harm.LOG_GONE:
                return "Every move is kept. Restart the bot."
            if harm is Harm.GONE:
                await self._copy(writer, self._path)
                return "It has been put back, with every move. Restart the bot."
            await self._copy(writer, kept := BackupFiles(self._path).replaced())
        except (StoreError, OSError) as error:
            return f"It could not be saved ({error}). Stop the bot, and restore a backup."
        return (
            "Restart the bot to use the new file. "
            f"To keep the games that were being played, stop it and run: cardnight restore {kept}"
        )

    async def take_step(self, writer: Connection) -> None:
        """Write the next number, once the last has reached the file."""
        if self._is_step_owed:
            await writer.rows(f"PRAGMA user_version = {self._step + 1}")
            self._is_step_owed = False

    def close(self) -> None:
        self._file.close()

    async def _copy(self, writer: Connection, file: Path) -> None:
        make_folder(file.parent)
        with draft_for(file) as draft:
            await writer.copy_to(draft)
            hand_over(draft, like=self._path)
            publish(draft, file)

    def _step_on_disk(self) -> int:
        self._file.seek(0)
        return int.from_bytes(self._file.read(_HEADER_BYTES)[_USER_VERSION])


def set_aside_stray_log(path: Path) -> None:
    """After a crash, a backup that is copied into place would be ruined by the old file's log."""
    if path.is_file() and _status(path, "-wal"):
        with path.open("rb") as file:
            if file.read(_HEADER_BYTES)[_USES_LOG] == b"\1\1":
                set_aside(path, _WRITE_AHEAD_LOG)


def is_open(path: Path) -> bool:
    """Whether any program has the database open. SQLite's own lock cannot be deleted."""
    if not (path.is_file() and _status(path, "-wal")):
        return False
    with explained(path):
        set_aside_stray_log(path)
    try:
        with explained(path), closing(sqlite3.connect(path, timeout=0)) as database:
            database.execute("PRAGMA locking_mode = EXCLUSIVE")
            database.execute("BEGIN EXCLUSIVE")
    except StoreError as error:
        return is_busy(error)
    return False


def _status(path: Path, ending: str = "") -> os.stat_result | None:
    try:
        return os.stat(f"{path}{ending}")  # noqa: PTH116
    except (FileNotFoundError, NotADirectoryError):
        return None


def _identity(status: os.stat_result | None) -> tuple[int, int] | None:
    return (status.st_dev, status.st_ino) if status else None
