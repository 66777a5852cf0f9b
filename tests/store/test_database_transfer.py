"""Backing up, restoring and moving."""

import asyncio
import shutil

import pytest

from bot.store.backups import transfer
from bot.store.backups.copying import BATCH_ROWS
from bot.store.claim import claim
from bot.store.database import InUse, StoreError, closing, write
from bot.store.opening import open_database
from tests.store.test_database import add_migrations, scribble_on_last_page

# The child sorts before its parent, and neither is known to the code that copies.
LATER_MIGRATION = """
    CREATE TABLE zoos (id BIGINT PRIMARY KEY, name TEXT, opened DOUBLE PRECISION);
    CREATE TABLE apes (zoo BIGINT NOT NULL REFERENCES zoos (id), number INTEGER)
"""
APES = BATCH_ROWS + 1


@pytest.fixture(autouse=True)
def later_migration(monkeypatch):
    add_migrations(monkeypatch, LATER_MIGRATION)


async def fill(location):
    async with closing(await open_database(location)) as database, database.transaction() as tx:
        await tx.run("INSERT INTO zoos VALUES (?, ?, ?)", 2**62, "Zoë's 🦊", 1798177208.123456)
        await tx.run_many("INSERT INTO apes VALUES (?, ?)", [(2**62, n) for n in range(APES)])


async def contents(location):
    async with closing(await open_database(location)) as database:
        tables = {table for table, _ in await database.columns()}
        return {table: sorted(await database.rows(f"SELECT * FROM {table}")) for table in tables}


async def test_everything_moves_there_and_back(tmp_path, database_location):
    first, last = str(tmp_path / "first.db"), str(tmp_path / "last.db")
    await fill(first)

    counts = await transfer.move(first, database_location)
    assert (counts["zoos"], counts["apes"]) == (1, APES)
    assert await transfer.move(database_location, last) == counts
    assert await contents(last) == await contents(database_location) == await contents(first)


async def test_a_target_with_data_is_refused(tmp_path, database_location):
    await fill(str(tmp_path / "first.db"))
    await fill(database_location)
    with pytest.raises(StoreError, match="not empty"):
        await transfer.move(str(tmp_path / "first.db"), database_location)


async def test_a_source_in_use_is_refused(tmp_path, database_location):
    await fill(database_location)
    async with claim(database_location, 2, [1]):
        with pytest.raises(InUse):
            await transfer.move(database_location, str(tmp_path / "new.db"))
    assert not (tmp_path / "new.db").exists()


async def test_a_mistyped_source_is_not_made(tmp_path):
    with pytest.raises(StoreError, match="no database at"):
        await transfer.move(str(tmp_path / "typo.db"), str(tmp_path / "new.db"))
    assert not list(tmp_path.iterdir())


async def test_rows_that_do_not_arrive_undo_the_move(tmp_path):
    first, lossy = str(tmp_path / "first.db"), str(tmp_path / "lossy.db")
    await fill(first)
    async with closing(await open_database(lossy)) as database:
        await write(
            database,
            "CREATE TRIGGER lose BEFORE INSERT ON apes WHEN NEW.number = 5"
            " BEGIN SELECT RAISE(IGNORE); END",
        )
    with pytest.raises(StoreError, match=f"{APES - 1} of the {APES} rows of apes"):
        await transfer.move(first, lossy)
    assert (await contents(lossy))["zoos"] == []


@pytest.mark.spread(1)
async def test_a_backup_taken_during_play_holds_whole_transactions(tmp_path, database_location):
    async with closing(await open_database(database_location)) as database:

        async def play(number):
            async with database.transaction() as transaction:
                await transaction.run("INSERT INTO zoos (id) VALUES (?)", number)
                await transaction.run("INSERT INTO apes (zoo) VALUES (?)", number)

        await play(0)
        saving = asyncio.create_task(transfer.back_up(database_location, str(tmp_path / "copy")))
        number = 0
        while not saving.done():
            await play(number := number + 1)
        await saving

    saved = await contents(str(tmp_path / "copy"))
    assert len(saved["zoos"]) == len(saved["apes"]) > 0


async def test_a_backup_from_an_earlier_release_is_restored(
    tmp_path, database_location, monkeypatch
):
    await fill(str(tmp_path / "old.db"))
    await transfer.back_up(str(tmp_path / "old.db"), str(tmp_path / "copy"))
    add_migrations(monkeypatch, "UPDATE apes SET number = -1")

    await transfer.restore(str(tmp_path / "copy"), database_location)
    assert (await contents(database_location))["apes"] == [(2**62, -1)] * APES


async def test_restoring_after_a_crash_ignores_and_keeps_the_crashed_log(tmp_path):
    live, crashed = tmp_path / "live", tmp_path / "crashed"
    await fill(str(live / "db"))
    await transfer.back_up(str(live / "db"), str(tmp_path / "copy"))
    async with closing(await open_database(str(live / "db"))) as database:
        await write(database, "DELETE FROM apes")
        shutil.copytree(live, crashed)

    kept, _ = await transfer.restore(str(tmp_path / "copy"), str(crashed / "db"))
    assert len((await contents(str(crashed / "db")))["apes"]) == APES
    assert (await contents(str(kept)))["apes"] == []


async def test_a_damaged_backup_displaces_nothing(tmp_path):
    location, copy = str(tmp_path / "db"), tmp_path / "copy"
    await fill(location)
    await transfer.back_up(location, str(copy))
    scribble_on_last_page(copy)

    with pytest.raises(StoreError, match="malformed"):
        await transfer.restore(str(copy), location)
    assert len((await contents(location))["apes"]) == APES


async def test_a_backup_replaces_no_file(tmp_path):
    await fill(str(tmp_path / "db"))
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(StoreError, match="already exists"):
        await transfer.back_up(str(tmp_path / "db"), str(tmp_path / "notes"))
    assert (tmp_path / "notes").read_text() == "mine"
