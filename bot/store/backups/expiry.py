"""Deleting the copies that have been kept for a week.

A week is seven later daily backups. So no wrong clock deletes a copy, and none goes while the
database cannot be backed up.
"""

import json
from contextlib import suppress
from datetime import date

from bot.store.backups.files import BackupFiles, hand_over

DAYS_KEPT = 7


def expire(files: BackupFiles, today: date) -> None:
    """Call once the backup for `today` is made."""
    dailies = files.dailies()
    for day in sorted(dailies, key=lambda day: abs(day - today))[DAYS_KEPT:]:
        dailies[day].unlink()
    _expire_others(files, today)


def _expire_others(files: BackupFiles, today: date) -> None:
    """Those from upgrades and restores."""
    before, ages = _read_ages(files), {}
    for file in {*files.databases(), *files.replaced_logs()} - {*files.dailies().values()}:
        name = f"{file} {file.stat().st_mtime:.0f}"  # a later copy may take the same name
        ages[name] = sorted({*before.get(name, ()), str(today)})
        if len(ages[name]) >= DAYS_KEPT:
            file.unlink()
    if ages != before:
        files.ages.write_text(json.dumps(ages), "ascii")
        hand_over(files.ages, like=files.stem)


def _read_ages(files: BackupFiles) -> dict[str, list[str]]:
    """For each copy, the days on which a backup was made since."""
    with suppress(FileNotFoundError, ValueError):
        return dict(json.loads(files.ages.read_bytes()))
    return {}
