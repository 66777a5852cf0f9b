"""Who has been erased, so that no copy of the database brings them back.

Each erasure is a row, by which a backup knows the ones that it has had. It is also a line in a
file beside the backups, for when the database itself is lost. Both hold a hash, and no id.
"""

import hashlib
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import aclosing

from bot.store.backups.files import BackupFiles, hand_over, make_folder
from bot.store.database import Database, Engine, StoreError, Transaction, write
from bot.store.erasing.forgetting import Forgetting
from bot.table.options import DAY

BATCH_ROWS = 500

_LINE = re.compile(r"^([0-9a-f]{32}) (\d+\.\d+)$", re.MULTILINE)
_PERSON_COLUMNS = ("user_id", "other_id", "host_id", "inviter_id", "guest_id")


def mark_of(user_id: int) -> str:
    return hashlib.sha256(f"cardnight erased {user_id}".encode()).hexdigest()[:32]


async def last_of(database: Database | Transaction, user_id: int) -> float | None:
    rows = await database.rows("SELECT erased_at FROM erasures WHERE mark = ?", mark_of(user_id))
    return rows[0][0] if rows else None


async def record(
    database: Database, user_id: int, now: float, *, had_data: bool
) -> dict[str, float]:
    """Call once they are erased, or a backup taken meanwhile would pass for clear of them."""
    last = await last_of(database, user_id)
    if last is not None and not had_data:
        return {}
    erased = {mark_of(user_id): round(max(now, (last or 0) + 1), 3)}  # whatever the clock says
    await _insert(database, erased, is_scrubbed=not had_data)
    return erased


async def in_database(database: Engine) -> dict[str, float]:
    if not await _has_table(database):
        return {}
    return dict(await database.rows("SELECT mark, erased_at FROM erasures"))


def in_file(files: BackupFiles) -> dict[str, float]:
    try:
        text = files.erasures.read_text("ascii", errors="replace")
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise StoreError(f"Cannot read {files.erasures}: {error.strerror}.") from error
    return latest({mark: float(at)} for mark, at in _LINE.findall(text))


def add_to_file(files: BackupFiles, erased: Mapping[str, float]) -> None:
    if not erased:
        return
    try:
        make_folder(files.erasures.parent)
        files.erasures.touch(mode=0o600)
        hand_over(files.erasures, like=files.stem)
        with files.erasures.open("a", encoding="ascii") as file:
            # Each begins its line, as a crash may have cut the last one short.
            file.writelines(f"\n{mark} {at:.3f}" for mark, at in erased.items())
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise StoreError(f"Cannot write {files.erasures}: {error.strerror}.") from error


async def known(database: Engine, files: BackupFiles) -> dict[str, float]:
    """All of them. The file learns of those that were made on other machines."""
    written, stored = in_file(files), await in_database(database)
    add_to_file(files, later_than(written, stored))
    return latest([written, stored])


def latest(lists: Iterable[Mapping[str, float]]) -> dict[str, float]:
    return dict(sorted(pair for one in lists for pair in one.items()))


def later_than(had: Mapping[str, float], erased: Mapping[str, float]) -> dict[str, float]:
    return {mark: at for mark, at in erased.items() if at > had.get(mark, 0)}


async def catch_up(database: Engine, erased: Mapping[str, float]) -> int:
    """Make the erasures that a database has not had. Returns how many people it named."""
    people = await still_named(database, erased)
    await repeat(database, people, erased)
    return len(people)


async def still_named(database: Engine, erased: Mapping[str, float]) -> list[int]:
    """Those who were erased after this copy was taken."""
    if not (owed := later_than(await in_database(database), erased)):
        return []
    return [user_id for user_id in await _everyone(database) if mark_of(user_id) in owed]


async def repeat(database: Engine, people: list[int], erased: Mapping[str, float]) -> None:
    for user_id in people:
        await Forgetting(database, user_id).clear_copy({one for one, _ in await database.columns()})
    if await _has_table(database):
        owed = later_than(await in_database(database), erased)
        await _insert(database, owed, is_scrubbed=not people)


async def may_have_traces(database: Engine) -> bool:
    sql = "SELECT 1 FROM erasures WHERE is_scrubbed = 0 LIMIT 1"
    return await _has_table(database) and bool(await database.rows(sql))


async def scrub_if_due(database: Engine, now: float) -> bool:
    """Leave no stray copy of an erased row. It costs as much as the database, so once a day."""
    owed = await database.rows("SELECT mark, erased_at FROM erasures WHERE is_scrubbed = 0")
    recent = "SELECT 1 FROM erasures WHERE scrubbed_at > ? AND scrubbed_at < ? LIMIT 1"
    if not owed or await database.rows(recent, now - DAY, now + DAY):
        return False
    await write(database, "UPDATE erasures SET scrubbed_at = ? WHERE is_scrubbed = 0", now)
    await database.scrub()
    async with database.transaction() as transaction:
        sql = "UPDATE erasures SET is_scrubbed = 1 WHERE mark = ? AND erased_at = ?"
        await transaction.run_many(sql, owed)
    return True


async def note_scrubbed(database: Engine) -> None:
    if await _has_table(database):
        await write(database, "UPDATE erasures SET is_scrubbed = 1")


async def _has_table(database: Engine) -> bool:
    """A backup from an earlier release has none."""
    return ("erasures", "mark") in await database.columns()


async def _insert(database: Database, erased: Mapping[str, float], *, is_scrubbed: bool) -> None:
    if erased:
        async with database.transaction() as transaction:
            await transaction.run_many(
                "INSERT INTO erasures (mark, erased_at, is_scrubbed) VALUES (?, ?, ?)"
                " ON CONFLICT (mark) DO UPDATE SET erased_at = excluded.erased_at,"
                " is_scrubbed = erasures.is_scrubbed * excluded.is_scrubbed",
                [(mark, at, int(is_scrubbed)) for mark, at in erased.items()],
            )


async def _everyone(database: Engine) -> set[int]:
    """Every number that may be a person's id. Whoever made a move has a sitting."""
    found: set[int] = set()
    columns = await database.columns()
    async with database.snapshot() as snapshot:
        for table, column in columns:
            if column in _PERSON_COLUMNS and table != "moves":
                rows = await snapshot.rows(f'SELECT DISTINCT {column} FROM "{table}"')
                found.update(user_id for (user_id,) in rows)
            elif column == "state":
                batches = snapshot.batches(f'SELECT state FROM "{table}"', BATCH_ROWS)
                async with aclosing(batches):
                    async for batch in batches:
                        text = " ".join(state for (state,) in batch)
                        found.update(map(int, re.findall(r"[0-9]{15,20}", text)))
    return found
