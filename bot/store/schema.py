"""Numbered migrations, each applied once and in a transaction."""

import re
from importlib.resources import files

from bot.store.database import Database, StoreError, write


def migrations() -> list[str]:
    """The scripts in order. A released one is never edited: add another."""
    folder = files("bot.store") / "migrations"
    names = sorted(entry.name for entry in folder.iterdir() if entry.name.endswith(".sql"))
    return [(folder / name).read_text(encoding="utf-8") for name in names]


async def migrate(database: Database) -> None:
    await write(database, "CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY)")
    [(applied,)] = await database.rows("SELECT COUNT(*) FROM migrations")
    scripts = migrations()
    if applied > len(scripts):
        raise StoreError("The database is from a newer Card Night. Upgrade Card Night to use it.")
    for number, script in enumerate(scripts[applied:], start=applied + 1):
        async with database.transaction() as transaction:
            for statement in filter(str.strip, re.sub(r"--.*", "", script).split(";")):
                await transaction.run(statement)
            await transaction.run("INSERT INTO migrations (number) VALUES (?)", number)
