"""Where a copy is written until it is whole, and what a killed process leaves there."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from bot.store.backups.files import flush_folder, hand_over
from bot.store.database import StoreError

_PREFIX = ".cardnight-"
_LOCK = "draft.lock"


@contextmanager
def draft_for(file: Path) -> Iterator[Path]:
    """A new path on the same disk. Whatever is left there afterwards is deleted."""
    try:
        remove_abandoned(file.parent)
        with (
            tempfile.TemporaryDirectory(dir=file.parent, prefix=_PREFIX) as folder,
            FileLock(Path(folder, _LOCK)),
        ):
            for made in (Path(folder, _LOCK), Path(folder)):
                hand_over(made, like=file.parent)
            yield Path(folder, "draft.db")
    except StoreError as error:
        # SQLite's error does not say which of its files had no room.
        if getattr(error.__cause__, "sqlite_errorname", "") == "SQLITE_FULL":
            raise StoreError(f"Cannot write {file}: its disk is full. Free some space.") from error
        raise
    except OSError as error:
        raise StoreError(f"Cannot write {file}: {error.strerror}.") from error


def publish(draft: Path, file: Path) -> None:
    """The file appears whole or not at all."""
    draft.chmod(0o600)
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    draft.replace(file)
    flush_folder(file.parent)


def remove_abandoned(parent: Path) -> None:
    """They hold whole databases, with people who may have been erased since."""
    for folder in parent.glob(f"{_PREFIX}????????"):
        with suppress(OSError):  # as when its lock is held
            names = {file.name for file in folder.iterdir()}
            if names - {_LOCK} and all(name.startswith("draft.") for name in names):
                with FileLock(folder / _LOCK, blocking=False):
                    pass
                shutil.rmtree(folder)
