"""Numbered migrations, each applied once and in a transaction."""

import re
from importlib.resources import files

from bot.store.database import Engine, StoreError

# Having this table is what marks a database as ours.
LEDGER = "cardnight_migrations"


def migrations() -> list[str]:
    """The scripts in order. A released one is never edited: add another."""
    folder = files("bot.store") / "migrations"
    names = sorted(entry.name for entry in folder.iterdir() if entry.name.endswith(".sql"))
    return [(folder / name).read_text(encoding="utf-8") for name in names]


async def schema_version(database: Engine) -> int:
    """How many migrations a database has had. Refuses one that this program must not write to."""
    tables = {table for table, _ in await database.columns()}
    if not tables:
        return 0
    if LEDGER not in tables:
        raise StoreError(
            f"The database {database.name} belongs to another program, and was left as it is. "
            "Give Card Night a database of its own."
        )
    [(version,)] = await database.rows(f"SELECT COUNT(*) FROM {LEDGER}")
    if version > len(migrations()):
        raise StoreError(
            f"The database {database.name} is from a newer Card Night. "
            "Upgrade Card Night to use it."
        )
    return int(version)


async def migrate(database: Engine, up_to: int | None = None) -> None:
    """Apply the missing migrations: all of them, or on a failure none."""
    async with database.transaction() as transaction:
        await database.lock_schema(transaction)
        await transaction.run(f"CREATE TABLE IF NOT EXISTS {LEDGER} (number INTEGER PRIMARY KEY)")
        [(applied,)] = await transaction.rows(f"SELECT COUNT(*) FROM {LEDGER}")
        for number, script in enumerate(migrations()[applied:up_to], start=applied + 1):
            for statement in filter(str.strip, re.sub(r"--.*", "", script).split(";")):
                await transaction.run(statement)
            await transaction.run(f"INSERT INTO {LEDGER} (number) VALUES (?)", number)
        tables = re.findall(r"CREATE TABLE (\w+)", "".join(migrations()))
        await database.keep_private(transaction, [LEDGER, *tables])
