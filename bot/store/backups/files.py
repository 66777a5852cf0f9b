"""The files that the bot keeps beside a database, and who owns them."""

import glob
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

from bot.store.location import describe, file_of, is_postgres

LOGS = ("-wal", "-shm", "-journal")  # the endings of the files that SQLite keeps beside its own


@dataclass(frozen=True)
class BackupFiles:
    stem: Path  # each file's name is this with an ending

    @classmethod
    def of(cls, location: str) -> Self:
        if not is_postgres(location):
            return cls(file_of(location))
        name = re.sub(r"\W+", "-", describe(location).partition("://")[2])
        return cls(user_data_path("cardnight", appauthor=False) / f"postgres-{name}")

    @property
    def erasures(self) -> Path:
        return Path(f"{self.stem}.erasures")

    @property
    def earlier(self) -> Path:
        """Lists the stems that this database had before it was moved or restored here."""
        return Path(f"{self.stem}.earlier")

    @property
    def folders(self) -> Path:
        """Lists the other folders that backups were written to, and so may hold a draft."""
        return Path(f"{self.stem}.folders")

    @property
    def ages(self) -> Path:
        return Path(f"{self.stem}.ages")

    @property
    def lock(self) -> Path:
        return Path(f"{self.stem}.backup-lock")

    def daily(self, day: date) -> Path:
        return Path(f"{self.stem}.daily-{day}.backup")

    def before_upgrade(self, version: int) -> Path:
        return Path(f"{self.stem}.schema-{version}.backup")

    def replaced(self) -> Path:
        return Path(f"{self.stem}.replaced-{datetime.now():%Y%m%d-%H%M%S-%f}")

    def dailies(self) -> dict[date, Path]:
        found = {}
        for file in self._ending(".daily-????-??-??.backup"):
            with suppress(ValueError):
                found[date.fromisoformat(file.stem[-10:])] = file
        return found

    def last_daily_at(self) -> float | None:
        return max((file.stat().st_mtime for file in self.dailies().values()), default=None)

    def databases(self) -> list[Path]:
        """Every copy that the bot made, the one that was taken last at the end."""
        endings = (".schema-[0-9]*.backup", ".replaced-[0-9]*[0-9]", ".restoring")
        others = [file for ending in endings for file in self._ending(ending)]
        return sorted([*self.dailies().values(), *others], key=lambda file: file.stat().st_mtime)

    def replaced_logs(self) -> list[Path]:
        return [log for ending in LOGS for log in self._ending(f".replaced-[0-9]*{ending}")]

    def _ending(self, pattern: str) -> list[Path]:
        return list(self.stem.parent.glob(glob.escape(self.stem.name) + pattern))


def set_aside(path: Path, endings: tuple[str, ...]) -> Path:
    kept = BackupFiles(path).replaced()
    for ending in endings:
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{kept}{ending}")
    return kept


def make_folder(folder: Path) -> None:
    for one in reversed([folder, *folder.parents]):
        if not one.is_dir():
            one.mkdir(exist_ok=True)
            hand_over(one, like=one.parent)


def hand_over(new: Path, like: Path) -> None:
    """Under sudo, what is made for a service goes to the owner of `like`, or of its folder."""
    if os.name == "posix" and os.geteuid() == 0:
        owner = next(one for one in (like, *like.parents) if one.exists()).stat()
        with suppress(PermissionError):  # a disk that has no owners
            os.chown(new, owner.st_uid, owner.st_gid, follow_symlinks=False)


def flush_folder(folder: Path) -> None:
    """Until then, a power cut can undo a rename."""
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
