"""PostgreSQL as providers offer it: their URLs, their certificates and their poolers."""

import asyncio
import logging
import shutil
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from bot.cli.running.logs import DiscreetFormatter
from bot.store.claim import claim
from bot.store.database import InUse, StoreError, closing
from bot.store.opening import connect, examine, open_database
from tests.databases import free_port
from tests.loopback.waiting import until
from tests.store.pgbouncer import pgbouncer


async def ask(url, sql):
    async with closing(await connect(url)) as database:
        [(answer,)] = await database.rows(sql)
    return answer


async def test_what_providers_add_to_a_url_is_accepted(postgres_location):
    for query in [
        "sslmode=prefer&channel_binding=prefer&gssencmode=disable",
        "connect_timeout=30&keepalives=1&keepalives_idle=30&keepalives_interval=10",
        "keepalives_count=5&tcp_user_timeout=9000&connect_timeout=0&sslsni=1&sslcompression=0",
        "target_session_attrs=read-write&load_balance_hosts=disable&client_encoding=auto",
        "supa=base-pooler.x&connection_limit=1&fallback_application_name=psql&ssl=false",
    ]:
        url = f"{postgres_location}?{query}"
        async with claim(url):
            assert "brought up to date" in await examine(url)


@pytest.mark.parametrize(
    ("query", "setting", "value"),
    [
        ("application_name=cards", "application_name", "cards"),
        ("options=-c%20statement_timeout%3D7s", "statement_timeout", "7s"),
        ("search_path=cards", "search_path", "cards"),
        ("options=-c%20synchronous_commit%3Doff", "synchronous_commit", "on"),
        ("synchronous_commit=remote_apply", "synchronous_commit", "remote_apply"),
    ],
)
async def test_the_servers_settings_reach_it(postgres_location, query, setting, value):
    assert await ask(f"{postgres_location}?{query}", f"SHOW {setting}") == value


async def test_commits_are_flushed_whatever_the_default(postgres_location):
    name = urlsplit(postgres_location).path[1:]
    async with closing(await connect(postgres_location)) as database:
        await database.rows(f"ALTER DATABASE {name} SET synchronous_commit = off")
    assert await ask(postgres_location, "SHOW synchronous_commit") == "on"
    async with pgbouncer(postgres_location, pool_mode="session") as pooled:
        assert await ask(pooled, "SHOW synchronous_commit") == "on"


async def test_the_server_may_be_named_in_any_of_libpqs_ways(postgres_location):
    url = urlsplit(postgres_location)
    who, _, where = url.netloc.rpartition("@")
    for rest in [
        f"{url.hostname}:{free_port()},{where}{url.path}?target_session_attrs=primary",
        f"{url.hostname}{url.path}?port={url.port}",
        f"?host={url.hostname}&port={url.port}&dbname={url.path[1:]}",
        f"localhost:{url.port}{url.path}?hostaddr={url.hostname}",
    ]:
        assert await ask(f"postgres://{who}@{rest}", "SELECT current_database()") == url.path[1:]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("colour=hunter2", 'parameter "colour"'),
        ("sslmod=require", r"sslmod is not a parameter. Did you mean sslmode\?$"),
        ("channelBinding=require", "Did you mean channel_binding"),
        ("channel_binding=hunter2", "channel_binding must be"),
        ("connect_timeout=hunter2", "connect_timeout must be"),
        ("gssencmode=require", "cannot do what gssencmode asks"),
        ("require_auth=scram-sha-256", "cannot do what require_auth asks"),
        ("oauth_client_secret=hunter2", "cannot do what oauth_client_secret asks"),
        ("sslmode=verify-full&sslrootcert=missing.pem", "sslrootcert.* is missing"),
        ("sslmode=require&sslcert=missing.pem", "sslcert.* is missing"),
    ],
)
async def test_a_parameter_that_cannot_be_used_is_named(postgres_location, query, message):
    with pytest.raises(StoreError, match=message) as refusal:
        await connect(f"{postgres_location}?{query}")
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    "url", ["postgres://db:5432/cards?password={0}&sslpassword={0}", "postgres://ann:{0}@db:1/a"]
)
def test_the_log_hides_passwords_and_nothing_else(url):
    record = logging.makeLogRecord({"msg": url.format("1/hunter2")})
    assert DiscreetFormatter(None).format(record).endswith(url.format("[hidden]"))


# Loopback, in a spelling that is taken for another machine.
FAR = "127.1"


@pytest.fixture
def certificates():
    """One for the server, and one that has nothing to do with it."""
    if not shutil.which("openssl"):
        pytest.skip("openssl is not installed")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for one in ("server", "other"):
            command = (
                "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes "
                f"-subj /CN={one} -addext subjectAltName=DNS:{FAR} -keyout {one}.key -out {one}.crt"
            )
            subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
        yield folder


async def turn_on_tls(url, certificates):
    data = Path(await ask(url, "SHOW data_directory"))
    for name in ("server.crt", "server.key"):
        shutil.copy(certificates / name, data)
        shutil.chown(data / name, data.owner())  # noqa: ASYNC240
    async with closing(await connect(url)) as database:
        await database.rows("ALTER SYSTEM SET ssl = on")
        await database.rows("SELECT pg_reload_conf()")
    await until(lambda: is_encrypted(url), "the server to offer TLS")


def is_encrypted(url):
    return ask(url, "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")


async def test_no_protection_is_dropped_in_silence(own_postgres, certificates, monkeypatch, caplog):
    near, far = own_postgres.url, own_postgres.url.replace("127.0.0.1", FAR)
    neon = "sslmode=require&channel_binding=require"
    monkeypatch.setenv("HOME", str(certificates))
    for query in (neon, "channel_binding=require", "ssl=true", "sslmode=no-verify"):
        with pytest.raises(StoreError, match="rejected SSL"):
            await connect(f"{near}?{query}")
    assert "cannot do channel_binding" in caplog.text

    await turn_on_tls(near, certificates)
    assert await is_encrypted(f"{near}?{neon}")
    assert await is_encrypted(f"{far}?sslmode=require")
    assert await is_encrypted(f"{far}?{neon}&sslrootcert={certificates}/server.crt")
    checked = (neon, "sslmode=verify-full", "sslrootcert=system")
    for query in (*checked, f"channel_binding=require&sslrootcert={certificates}/other.crt"):
        with pytest.raises(StoreError, match=r"certificate is not trusted.*sslrootcert=FILE"):
            await connect(f"{far}?{query}")
    with monkeypatch.context() as patch, pytest.raises(StoreError, match="not trusted"):
        patch.setenv("PGCHANNELBINDING", "require")
        await connect(far)

    # As with a provider whose certificate comes from a public authority.
    monkeypatch.setenv("SSL_CERT_FILE", str(certificates / "server.crt"))
    for query in checked:
        assert await is_encrypted(f"{far}?{query}")
    with pytest.raises(StoreError, match="mismatch"):
        await connect(f"{near}?sslrootcert=system")


async def test_pgbouncer_in_session_mode_keeps_the_locks(postgres_location):
    async with pgbouncer(postgres_location, pool_mode="session") as url:
        async with claim(url), closing(await open_database(url)):
            assert "is sound" in await examine(url)
            with pytest.raises(InUse):
                async with claim(url):
                    pass
        async with claim(url):
            pass


@pytest.mark.parametrize("mode", ["transaction", "statement"])
@pytest.mark.parametrize("in_turn", [0, 1])
async def test_any_other_mode_is_refused(postgres_location, mode, in_turn):
    import asyncpg

    async with pgbouncer(postgres_location, pool_mode=mode, server_round_robin=in_turn) as url:
        for others in (0, 2, 3):
            busy = [await asyncpg.connect(url) for _ in range(others)]
            await asyncio.gather(*(one.execute("SELECT pg_sleep(0.1)") for one in busy))
            await asyncio.gather(*(one.close() for one in busy))
            with pytest.raises(StoreError, match=r"transaction mode.*pool_mode = session"):
                await examine(url)
            with pytest.raises(StoreError, match="transaction mode"):
                async with claim(url):
                    pass
