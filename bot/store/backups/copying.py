"""Copying every row from one database to another, whichever kind each is."""

from contextlib import aclosing
from graphlib import TopologicalSorter

from bot.store.database import Engine, StoreError
from bot.store.schema import LEDGER, migrate, schema_version

BATCH_ROWS = 2000


async def copy_rows(source: Engine, target: Engine) -> dict[str, int]:
    """Fill an empty target with everything or with nothing, and return each table's count."""
    version = await schema_version(source)
    if await schema_version(target) > version or await _has_rows(target):
        raise StoreError(f"The database {target.name} is not empty. Use a new one.")
    # The rows fit the source's schema. The bot applies any later migration when it starts.
    await migrate(target, up_to=version)
    layout = await _layout(source)
    counts = {}
    async with target.transaction() as writing, source.snapshot() as reading:
        for table, columns in layout.items():
            names = ", ".join(f'"{column}"' for column in columns)
            insert = f'INSERT INTO "{table}" ({names}) VALUES ({", ".join("?" * len(columns))})'
            select = f'SELECT {names} FROM "{table}"'
            async with aclosing(reading.batches(select, BATCH_ROWS)) as batches:
                async for batch in batches:
                    await writing.run_many(insert, batch)
            [(expected,)] = await reading.rows(f'SELECT COUNT(*) FROM "{table}"')
            [(counts[table],)] = await writing.rows(f'SELECT COUNT(*) FROM "{table}"')
            if counts[table] != expected:
                raise StoreError(
                    f"{counts[table]} of the {expected} rows of {table} arrived. Nothing was kept."
                )
    return counts


async def _has_rows(database: Engine) -> bool:
    for table in await _layout(database):
        if await database.rows(f'SELECT 1 FROM "{table}" LIMIT 1'):
            return True
    return False


async def _layout(database: Engine) -> dict[str, list[str]]:
    """The columns of each table of data, with a table after those that it points at."""
    columns: dict[str, list[str]] = {}
    for table, column in await database.columns():
        columns.setdefault(table, []).append(column)
    order = TopologicalSorter[str](dict.fromkeys(columns, ()))
    for child, parent in await database.references():
        if child != parent:
            order.add(child, parent)
    return {table: columns[table] for table in order.static_order() if table != LEDGER}
