"""One set of promises, kept by SQLite and PostgreSQL alike."""

import asyncio
import sqlite3
from contextlib import closing as closing_file
from pathlib import Path

import pytest

from bot.store import schema
from bot.store.claim import claim
from bot.store.database import Conflict, InUse, StoreError, closing, write
from bot.store.opening import connect, examine, open_database, open_existing


@pytest.fixture
async def database(database_location):
    async with closing(await open_database(database_location)) as database:
        await write(database, "CREATE TABLE notes (id BIGINT PRIMARY KEY, text TEXT)")
        yield database


async def test_what_is_written_is_there_after_a_restart(database, database_location):
    async with database.transaction() as transaction:
        await transaction.run_many("INSERT INTO notes VALUES (?, ?)", [(2**62, "🐸"), (1, None)])

    async with closing(await open_database(database_location)) as again:
        assert await again.rows("SELECT * FROM notes ORDER BY id") == [(1, None), (2**62, "🐸")]


async def test_a_question_mark_in_quotes_is_text(database):
    await write(database, "INSERT INTO notes (text, id) VALUES ('who''s next?', ?)", 7)
    assert await database.rows("SELECT text FROM notes WHERE id = ?", 7) == [("who's next?",)]


async def test_sums_are_plain_numbers(database):
    await write(database, "INSERT INTO notes (id) VALUES (1), (2)")
    [(total, mean)] = await database.rows("SELECT SUM(id), AVG(id) FROM notes")
    assert (repr(total), repr(mean)) == ("3", "1.5")


async def test_of_many_writers_who_read_the_same_version_one_wins(database):
    await write(database, "INSERT INTO notes (id) VALUES (1)")
    attempts = [write(database, "UPDATE notes SET id = 2 WHERE id = 1") for _ in range(20)]
    assert sorted(await asyncio.gather(*attempts)) == [0] * 19 + [1]


async def test_a_conflict_undoes_its_whole_transaction(database):
    with pytest.raises(Conflict):
        async with database.transaction() as transaction:
            await transaction.run("INSERT INTO notes (id) VALUES (1)")
            await transaction.run("INSERT INTO notes (id) VALUES (1)")
    assert await database.rows("SELECT * FROM notes") == []


async def test_a_cancelled_transaction_is_never_seen_and_blocks_nobody(database):
    written = asyncio.Event()

    async def dawdle():
        async with database.transaction() as transaction:
            await transaction.run("INSERT INTO notes (id) VALUES (1)")
            written.set()
            await asyncio.Event().wait()

    dawdling = asyncio.create_task(dawdle())
    await written.wait()
    assert await database.rows("SELECT * FROM notes") == []
    dawdling.cancel()
    assert await write(database, "INSERT INTO notes (id) VALUES (1)") == 1


async def test_a_database_from_a_newer_version_is_refused(database, database_location):
    await write(database, f"INSERT INTO {schema.LEDGER} VALUES (999)")
    with pytest.raises(StoreError, match="newer Card Night"):
        await open_database(database_location)


async def test_another_programs_database_gains_no_tables(database_location):
    async with closing(await connect(database_location)) as theirs:
        await write(theirs, "CREATE TABLE migrations (number INTEGER)")
        with pytest.raises(StoreError, match="another program"):
            await open_database(database_location)
        assert await theirs.columns() == [("migrations", "number")]


async def test_a_failed_upgrade_changes_nothing(database, database_location, monkeypatch):
    before = await database.columns()
    add_migrations(monkeypatch, "CREATE TABLE early (id INTEGER)", "CREATE NONSENSE")
    with pytest.raises(StoreError):
        await open_database(database_location)
    assert await database.columns() == before


async def test_a_second_claim_is_refused_until_the_first_ends(database_location):
    async with claim(database_location):
        with pytest.raises(InUse, match="Another Card Night"):
            async with claim(database_location):
                pass
    async with claim(database_location):
        pass


async def test_a_link_to_the_file_is_the_same_database(tmp_path):
    (tmp_path / "link.db").symlink_to(tmp_path / "real.db")
    async with claim(str(tmp_path / "real.db")):
        with pytest.raises(InUse):
            async with claim(str(tmp_path / "link.db")):
                pass


async def test_an_sqlite_file_is_backed_up_before_an_upgrade(tmp_path, monkeypatch):
    location = str(tmp_path / "cardnight.db")
    version = len(schema.migrations())
    async with closing(await open_database(location)) as database:
        await write(database, "INSERT INTO synced_commands VALUES (1, 'digest')")
    assert not list(tmp_path.glob("*.backup"))

    add_migrations(monkeypatch, "DELETE FROM synced_commands")
    async with closing(await open_database(location)) as upgraded:
        assert await upgraded.rows("SELECT * FROM synced_commands") == []
    async with closing(await open_existing(f"{location}.schema-{version}.backup")) as backup:
        assert await backup.rows("SELECT * FROM synced_commands") == [(1, "digest")]


@pytest.mark.parametrize("content", [b"x", b"shopping list\n", b"\x89PNG" * 2000, "recipes"])
async def test_a_file_that_is_not_ours_is_left_byte_for_byte(tmp_path, content):
    path = tmp_path / "precious"
    if isinstance(content, bytes):
        path.write_bytes(content)
    else:
        with closing_file(sqlite3.connect(path)) as theirs:
            theirs.execute(f"CREATE TABLE {content} (name)")
    before = path.read_bytes()

    with pytest.raises(StoreError, match="left as it is"):
        await open_database(str(path))
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


async def test_examining_makes_nothing_and_finds_damage(tmp_path):
    location = str(tmp_path / "new" / "cardnight.db")
    assert "will be made" in await examine(location)
    assert not list(tmp_path.iterdir())

    await (await open_database(location)).close()
    assert "is sound" in await examine(location)

    scribble_on_last_page(Path(location))
    with pytest.raises(StoreError, match="cardnight restore"):
        await examine(location)


def scribble_on_last_page(path):
    path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096)


def add_migrations(monkeypatch, *scripts):
    """Stand in for the next release, which ships more migration files."""
    shipped = [*schema.migrations(), *scripts]
    for module in ("schema", "opening"):
        monkeypatch.setattr(f"bot.store.{module}.migrations", lambda: shipped)
