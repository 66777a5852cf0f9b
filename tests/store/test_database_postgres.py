"""What only several processes on PostgreSQL need."""

import asyncio
from contextlib import suppress

import pytest

from bot.store.claim import claim
from bot.store.database import Conflict, InUse, StoreError, closing, write
from bot.store.opening import open_database
from bot.store.schema import migrations, schema_version
from tests.databases import free_port
from tests.loopback.waiting import until

SHARD_HOLDERS = "SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND mode = 'ExclusiveLock'"


async def test_processes_that_start_together_migrate_once(postgres_location):
    databases = await asyncio.gather(*(open_database(postgres_location) for _ in range(5)))
    assert await schema_version(databases[0]) == len(migrations())
    for database in databases:
        await database.close()


async def test_a_swallowed_conflict_cannot_pass_for_a_commit(postgres_location):
    async with closing(await open_database(postgres_location)) as database:
        with pytest.raises(StoreError, match="Nothing was saved"):
            async with database.transaction() as transaction:
                for _ in range(2):
                    with suppress(Conflict):
                        await transaction.run("INSERT INTO synced_commands VALUES (1, '')")


@pytest.mark.parametrize(
    ("count", "ids", "refusal"),
    [(4, [1, 2], "shard 1"), (8, [7], "shard count of 4, not 8"), (None, None, "Stop it first")],
)
async def test_shards_that_could_overlap_are_refused(postgres_location, count, ids, refusal):
    async with claim(postgres_location, 4, [0, 1]):
        with pytest.raises(InUse, match=refusal):
            async with claim(postgres_location, count, ids):
                pass
        async with claim(postgres_location, 4, [2, 3]):
            pass


async def test_everything_comes_back_after_the_server_restarts(own_postgres):
    url, heard, lost = own_postgres.url, [], []
    async with (
        closing(await open_database(url)) as owner,
        closing(await open_database(url)) as other,
        claim(url, 2, [1], lost.append),
    ):
        await owner.listen(heard.append, "secret")
        await other.notify("before", "secret")
        await until(lambda: heard == ["before"], "the first notice")

        await asyncio.to_thread(own_postgres.stop)
        with pytest.raises(StoreError, match="cannot be used"):
            await write(other, "INSERT INTO synced_commands VALUES (1, '')")
        await asyncio.to_thread(own_postgres.start)

        async def is_heard():
            await other.notify("after", "secret")
            return "after" in heard

        assert await write(other, "INSERT INTO synced_commands VALUES (1, '')") == 1
        await until(is_heard, "a notice after the restart")
        await until(lambda: other.rows(SHARD_HOLDERS), "the shard to be taken again")
        assert lost == []


async def test_a_process_learns_that_its_shard_was_taken(postgres_location):
    lost = []
    here = " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
    async with (
        closing(await open_database(postgres_location)) as database,
        claim(postgres_location, 2, [1], lost.append),
    ):
        [(holder,)] = await database.rows(SHARD_HOLDERS + here)
        rival = claim(postgres_location, 2, [1])
        queueing = asyncio.create_task(rival.__aenter__())
        await until(lambda: database.rows(f"{SHARD_HOLDERS}{here} AND NOT granted"), "a rival")
        await database.rows("SELECT pg_terminate_backend(?)", holder)
        await queueing

        await until(lambda: lost, "the loss to be noticed")
        assert "shard 1" in str(lost[0])
        await rival.__aexit__(None, None, None)


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://ann:hunter2@127.0.0.1:{port}/cards",
        "postgresql://ann@127.0.0.1:{port}/cards?password=hunter2",
        "postgresql://ann:x@hunter2@127.0.0.1:{port}/cards",
        "postgresql://ann:hunter2/x@127.0.0.1:{port}/cards",
        "postgresql://ann:hunter2#x@127.0.0.1:{port}/cards",
        "postgresql://ann:hunter2@127.0.0.1:{port}/cards?sslmode=sometimes",
        "postgresql+asyncpg://ann:hunter2@127.0.0.1:{port}/cards",
    ],
)
async def test_no_failure_shows_the_password(url):
    with pytest.raises(StoreError) as failure:
        await open_database(url.format(port=free_port()))
    assert "hunter2" not in str(failure.value)
