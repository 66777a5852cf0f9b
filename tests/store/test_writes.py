"""The quick ways to commit and to read a move keep the promises of the slow ones."""

import asyncio

import pytest

from bot.store.database import Conflict, Write, closing, write
from bot.store.opening import open_database
from tests.harness.room import open_room
from tests.packs import table_store


@pytest.fixture
async def database(database_location):
    async with closing(await open_database(database_location)) as database:
        await write(database, "CREATE TABLE games (id BIGINT PRIMARY KEY, version BIGINT)")
        await write(database, "CREATE TABLE plays (id BIGINT PRIMARY KEY, user_id BIGINT)")
        await write(database, "INSERT INTO games VALUES (1, 0), (2, 0), (3, 0)")
        yield database


def plays(game, version, ids):
    sql = "UPDATE games SET version = version + 1 WHERE id = ? AND version = ?"
    return Write(sql, (game, version), "plays (id, user_id)", [(one, None) for one in ids])


@pytest.mark.parametrize("count", [1, 3, 50])
async def test_rows_go_in_only_with_the_version_that_they_were_made_against(database, count):
    assert await database.write(plays(1, 0, range(count))) == 1
    assert await database.write(plays(1, 0, range(100, 100 + count))) == 0
    assert await database.rows("SELECT COUNT(*), MAX(id) FROM plays") == [(count, count - 1)]


async def test_a_write_that_fails_is_undone_whole_and_costs_its_neighbours_nothing(database):
    writes = [plays(1, 0, [10]), plays(2, 0, [20, 20]), plays(3, 0, [30])]

    first, second, third = await asyncio.gather(
        *map(database.write, writes), return_exceptions=True
    )

    assert (first, type(second), third) == (1, Conflict, 1)
    assert await database.rows("SELECT version FROM games ORDER BY id") == [(1,), (0,), (1,)]
    assert await database.rows("SELECT id FROM plays ORDER BY id") == [(10,), (30,)]


async def test_an_earlier_copy_catches_up_to_the_same_table(database_location, errors, luck):
    async with open_room(database_location) as room:
        await room.start("frogs")
        earlier = await room.saved()
        await room.alice.press(room.table, "My hand")
        await room.alice.move(room.alice.panel)
        now = await room.saved()

        caught_up = await table_store(room.bot.database).load(now.id, known=earlier)

        assert now.revision > earlier.revision
        assert caught_up == now
