"""What another role on the same PostgreSQL server can learn, or make the bot do."""

import asyncio
import base64
import secrets
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from bot.store.claim import claim
from bot.store.database import InUse, closing
from bot.store.opening import connect, open_database
from tests.loopback.club import open_club
from tests.loopback.games import ENDLESS
from tests.loopback.waiting import until
from tests.store.pgbouncer import pgbouncer

asyncpg = pytest.importorskip("asyncpg")

SECRET = "the bot's token"
LISTENERS = (
    "SELECT pid, application_name, split_part(query, '\"', 2) FROM pg_stat_activity"
    " WHERE datname = current_database() AND query LIKE 'LISTEN %'"
)


@pytest.fixture
async def admin(postgres_location):
    async with closing(await connect(postgres_location)) as database:
        yield database


@pytest.fixture
async def new_role(postgres_location, admin):
    """Makes a role with no privileges, and gives its URL."""
    url, names = urlsplit(postgres_location), []

    async def make():
        names.append(name := f"role_{secrets.token_hex(6)}")
        await admin.rows(f"CREATE ROLE {name} LOGIN PASSWORD 'pass'")
        return url._replace(netloc=f"{name}:pass@{url.netloc.rpartition('@')[2]}").geturl()

    yield make
    for name in names:
        await admin.rows(f"DROP ROLE {name}")


@pytest.fixture
async def stranger(new_role):
    connection = await asyncpg.connect(await new_role())
    yield connection
    await connection.close()


async def test_a_stranger_who_finds_the_channel_can_neither_read_nor_speak(
    postgres_location, admin, stranger
):
    heard, overheard, heard_after_restart = [], [], []
    async with (
        closing(await connect(postgres_location)) as owner,
        closing(await connect(postgres_location)) as restarted,
    ):
        await owner.listen(heard.append, SECRET)
        assert await stranger.fetch(LISTENERS) == []
        [(_, _, channel)] = await admin.rows(LISTENERS)
        await stranger.add_listener(channel, lambda *notice: overheard.append(notice[-1]))
        await admin.notify("a token", SECRET)
        await until(lambda: heard and overheard, "the notice")
        [sent] = overheard
        assert b"a token" not in sent.encode() + base64.b64decode(sent)

        await restarted.listen(heard_after_restart.append, SECRET)
        altered = sent[:60] + ("A" if sent[60] != "A" else "B") + sent[61:]
        plain = '{"guild_id": 1, "table_id": "a"}'
        for payload in (sent, altered, sent[:40], plain, "", "é", "A" * 7996):
            await stranger.execute("SELECT pg_notify($1, $2)", channel, payload)
        await admin.notify("of another bot", "another token")
        await admin.notify("the last", SECRET)
        await until(lambda: "the last" in heard and heard_after_restart, "the last notice")
    assert (heard, heard_after_restart) == (["a token", "the last"], ["the last"])


async def test_nor_does_a_copy_count_that_comes_under_the_senders_own_process_id(admin, stranger):
    heard, overheard = [], []
    await admin.listen(heard.append, SECRET)
    [(_, _, channel)] = await admin.rows(LISTENERS)
    await stranger.add_listener(channel, lambda *notice: overheard.append(notice))
    await admin.notify("once", SECRET)
    await until(lambda: overheard, "the notice")
    [(_, sender, _, payload)] = overheard
    [(repeater, _)] = await admin.rows("SELECT pg_backend_pid(), pg_notify(?, ?)", channel, payload)
    await admin.notify("the last", SECRET)
    await until(lambda: "the last" in heard, "the last notice")
    assert (repeater, heard) == (sender, ["once", "the last"])


@pytest.mark.thorough
async def test_two_processes_play_through_pgbouncer_and_the_server_logs_no_token(own_postgres):
    async with closing(await connect(own_postgres.url)) as admin:
        await admin.rows("ALTER ROLE postgres SET log_statement = 'all'")
        [(folder,)] = await admin.rows("SHOW data_directory")
    async with (
        pgbouncer(own_postgres.url, pool_mode="session", default_pool_size=25) as url,
        open_club(processes=2, database=url) as club,
    ):
        ann = await club.start_with(*ENDLESS, shard=1, by_dm=True)
        await ann.play_a_round()
        await ann.play_a_round()
        assert await club.audit() == []
        assert [bot.errors for bot in club.bots] == [[], []]
        tokens = [club.discord.world.bot_token, *(one.interaction.token for one in ann.clicks)]
    log = await asyncio.to_thread(Path(folder, "server.log").read_text)
    assert "pg_notify" in log
    assert [token for token in tokens if token in log] == []


async def test_tables_are_closed_to_all_comers_but_not_to_whom_the_host_named(
    postgres_location, admin, new_role, stranger
):
    reader = urlsplit(reader_url := await new_role()).username
    await admin.rows(f"ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO PUBLIC, {reader}")
    try:
        await (await open_database(postgres_location)).close()
        for table in {table for table, _ in await admin.columns()}:
            with pytest.raises(asyncpg.InsufficientPrivilegeError):
                await stranger.fetch(f"SELECT FROM {table}")
        async with closing(await connect(reader_url)) as database:
            assert await database.rows("SELECT 1 FROM cardnight_migrations")

        await admin.rows("CREATE TABLE not_ours (a INTEGER)")
        await (await open_database(postgres_location)).close()
        assert await stranger.fetch("SELECT FROM not_ours") == []
    finally:
        await admin.rows(f"DROP OWNED BY {reader}")


async def test_a_stranger_who_takes_our_name_does_not_keep_us_from_reconnecting(
    admin, new_role, stranger
):
    heard = []

    async def is_heard():
        await admin.notify("back", SECRET)
        return heard

    async with closing(await connect(await new_role())) as owner:
        await owner.listen(heard.append, SECRET)
        [(pid, name, _)] = await admin.rows(LISTENERS)
        await stranger.execute(f"SET application_name = '{name}'")
        await admin.rows("SELECT pg_terminate_backend(?, 5000)", pid)
        await until(is_heard, "the listener to come back")


async def test_a_stranger_who_holds_our_locks_is_named(postgres_location, stranger):
    await stranger.execute("SELECT pg_advisory_lock_shared(x'434E02'::int, 7)")
    with pytest.raises(InUse, match=r"The role 'role_\w+' holds.*REVOKE CONNECT"):
        async with claim(postgres_location):
            pass
