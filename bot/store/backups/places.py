"""The other places where a database has left copies of itself."""

import json
from contextlib import suppress
from pathlib import Path

from bot.store.backups.files import BackupFiles, hand_over, make_folder


def note_origin(files: BackupFiles, origin: BackupFiles) -> None:
    for one in (origin, *earlier_places(origin)):
        if one != files:
            _add(files, files.earlier, one.stem)


def earlier_places(files: BackupFiles) -> list[BackupFiles]:
    return [BackupFiles(stem) for stem in _read(files.earlier) if stem != files.stem]


def note_folder(files: BackupFiles, folder: Path) -> None:
    if folder != files.stem.parent:
        _add(files, files.folders, folder)


def other_folders(files: BackupFiles) -> list[Path]:
    return _read(files.folders)


def _read(listing: Path) -> list[Path]:
    paths = []
    with suppress(OSError):
        for line in listing.read_bytes().splitlines():
            with suppress(ValueError, TypeError):
                paths.append(Path(json.loads(line)))
    return paths


def _add(files: BackupFiles, listing: Path, path: Path) -> None:
    if path not in _read(listing):
        with suppress(OSError):  # a backup to another disk matters most when this one is full
            make_folder(listing.parent)
            with listing.open("a", encoding="ascii") as file:
                hand_over(listing, like=files.stem)
                file.write(f"\n{json.dumps(str(path))}")
