"""Finding damage in an SQLite database, so that no copy passes it on."""

from contextlib import aclosing

from bot.store.database import Snapshot

BATCH_ROWS = 2000


async def find_damage(database: Snapshot) -> str | None:
    """What is wrong, if anything. It reads everything, and quotes nothing that it read."""
    # `quick_check` would not compare each index with its table.
    if await database.rows("PRAGMA integrity_check(1)") != [("ok",)]:
        return "its file is malformed"
    if await database.rows("SELECT 1 FROM pragma_foreign_key_check LIMIT 1"):
        return "a row belongs to another that is missing"
    tables = await database.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
    for (table,) in [("sqlite_master",), *tables]:
        if not await _values_are_whole(database, table):
            return "a saved value is malformed"
    return None


async def _values_are_whole(database: Snapshot, table: str) -> bool:
    """SQLite's own checks do not look inside a value that no index holds."""
    columns = await database.rows("SELECT upper(type) FROM pragma_table_info(?)", table)
    kinds = [kind for (kind,) in columns]
    quoted = table.replace('"', '""')
    async with aclosing(database.batches(f'SELECT * FROM "{quoted}"', BATCH_ROWS)) as batches:
        async for batch in batches:
            for kind, values in zip(kinds, zip(*batch, strict=True), strict=False):
                if not all(_fits(one, kind) for one in set(values)):  # most values repeat
                    return False
    return True


def _fits(value: object, kind: str) -> bool:
    if value is None:
        return True
    if kind == "TEXT":
        return isinstance(value, str) and "\0" not in value
    return kind not in ("INTEGER", "BIGINT", "DOUBLE PRECISION") or isinstance(value, int | float)
