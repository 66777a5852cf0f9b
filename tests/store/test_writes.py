"""The quick ways to commit and to read a move keep the promises of the slow ones."""

import asyncio
from functools import partial

import pytest

from bot.store.database import Conflict, Write, closing, write, write_within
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


async def play_and_count(game, ids, transaction):
    await write_within(transaction, plays(game, 0, ids))
    [(count,)] = await transaction.rows("SELECT COUNT(*) FROM plays WHERE id / 10 = ?", game)
    return 6 // count


@pytest.mark.parametrize(("ids", "error"), [([20, 20], Conflict), ([99], ZeroDivisionError)])
async def test_steps_see_their_own_writes_and_fail_whole_and_alone(database, ids, error):
    games = {1: [10, 11], 2: ids, 3: [30]}
    saves = (database.atomically(partial(play_and_count, *one)) for one in games.items())

    first, second, third = await asyncio.gather(*saves, return_exceptions=True)

    assert (first, type(second), third) == (3, error, 6)
    assert await database.rows("SELECT version FROM games ORDER BY id") == [(1,), (0,), (1,)]
    assert await database.rows("SELECT id FROM plays ORDER BY id") == [(10,), (11,), (30,)]


async def test_on_sqlite_steps_that_wait_for_anything_else_are_undone(tmp_path):
    async def dawdle(transaction):
        await transaction.run("INSERT INTO synced_commands VALUES (1, '')")
        await asyncio.sleep(0)

    async with closing(await open_database(str(tmp_path / "games.db"))) as database:
        with pytest.raises(RuntimeError, match="nothing but their transaction"):
            await database.atomically(dawdle)
        assert await database.rows("SELECT * FROM synced_commands") == []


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


async def test_a_move_brings_back_a_table_that_was_set_aside(database_location, errors, luck):
    async with open_room(database_location) as room:
        await room.start("frogs")
        await room.alice.press(room.table, "My hand")
        table, store = await room.saved(), table_store(room.bot.database)
        await store.set_aside(table.id)
        assert await store.live_in(table.channel_id) is None

        await room.alice.move(room.alice.panel)

        assert await store.live_in(table.channel_id) == table.id
        assert (await room.saved()).revision > table.revision
