"""No command passes damage on, and one that meets it changes nothing."""

import sqlite3
from contextlib import closing as closed

import pytest

from bot.store.backups import transfer
from bot.store.database import StoreError, closing
from bot.store.opening import examine, open_database, open_existing
from tests.store.test_database import add_migrations

PAGE = 4096
ZOO = """
    CREATE TABLE zoos (id BIGINT PRIMARY KEY);
    CREATE TABLE apes (zoo BIGINT REFERENCES zoos (id), name TEXT)
"""
APES = """
    INSERT INTO zoos VALUES (1000), (2000), (3000), (4000), (5000), (6000), (7000);
    INSERT INTO apes VALUES (1000, 'A secret name that is longer than thirty bytes')
"""


def run(path, sql):
    with closed(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(sql).fetchall()


def end_page_with(path, name, junk):
    [(page,)] = run(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
    with path.open("r+b") as file:
        file.seek(page * PAGE - len(junk))
        file.write(junk)


HARMS = {
    "a table that its index contradicts": lambda path: end_page_with(path, "zoos", bytes(2)),
    "an index": lambda path: end_page_with(path, "sqlite_autoindex_zoos_1", bytes(30)),
    "zeros in a text": lambda path: end_page_with(path, "apes", bytes(30)),
    "junk in a text": lambda path: end_page_with(path, "apes", b"\xff" * 30),
    "a whole page": lambda path: end_page_with(path, "apes", bytes(PAGE)),
    "the schema": lambda path: path.write_bytes(path.read_bytes().replace(b"E apes", b"\xff apes")),
    "a page cut off": lambda path: path.write_bytes(path.read_bytes()[:-PAGE]),
    "a byte cut off": lambda path: path.write_bytes(path.read_bytes()[:-1]),
    "a missing parent": lambda path: run(path, "DELETE FROM zoos"),
    "a text for a number": lambda path: run(path, "UPDATE zoos SET id = 'x' WHERE id = 7000"),
}


@pytest.fixture
async def sound(tmp_path, monkeypatch):
    add_migrations(monkeypatch, ZOO)
    await (await open_database(str(tmp_path / "sound.db"))).close()
    for statement in APES.split(";"):
        run(tmp_path / "sound.db", statement)
    return tmp_path / "sound.db"


def copy_of(sound):
    copy = sound.with_name("bad.db")
    copy.write_bytes(sound.read_bytes())
    return copy


@pytest.mark.spread(3)
@pytest.mark.parametrize("harm", HARMS)
async def test_every_command_refuses_damage_and_leaves_no_trace(sound, monkeypatch, harm):
    bad, new = copy_of(sound), str(sound.with_name("new.db"))
    HARMS[harm](bad)
    before = {file: file.read_bytes() for file in sound.parent.iterdir()}
    add_migrations(monkeypatch, "DELETE FROM apes")

    for command in (
        lambda: transfer.restore(str(bad), str(sound)),
        lambda: transfer.back_up(str(bad), new),
        lambda: transfer.move(str(bad), new),
        lambda: examine(str(bad)),
        lambda: open_database(str(bad)),
    ):
        with pytest.raises(StoreError, match=r"bad\.db is damaged") as error:
            await command()
        assert "secret" not in str(error.value)
        assert {file: file.read_bytes() for file in sound.parent.iterdir()} == before


async def test_damage_does_not_reach_an_empty_database_of_either_kind(sound, database_location):
    bad = copy_of(sound)
    HARMS["a table that its index contradicts"](bad)
    for command in (transfer.restore, transfer.move):
        with pytest.raises(StoreError, match="damaged"):
            await command(str(bad), database_location)

    await transfer.restore(str(sound), database_location)
    async with closing(await open_existing(database_location)) as database:
        assert await database.rows("SELECT MIN(id) FROM zoos") == [(1000,)]
