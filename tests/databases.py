"""Fresh databases for tests. PostgreSQL joins in when TEST_POSTGRES is the URL of a server."""

import asyncio
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import pytest


@pytest.fixture(params=["sqlite", "postgres"])
def database_location(request, tmp_path):
    """An empty database of each kind, as CARDNIGHT_DATABASE would name it."""
    if request.param == "sqlite":
        return str(tmp_path / "cardnight.db")
    return request.getfixturevalue("postgres_location")


@pytest.fixture
def postgres_location():
    server = _server_url()
    name = f"cardnight_test_{secrets.token_hex(6)}"
    _administer(server, f"CREATE DATABASE {name}")
    yield urlsplit(server)._replace(path=f"/{name}").geturl()
    _administer(server, f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def own_postgres():
    """A server that no other test uses, so it may be stopped and started."""
    _server_url()
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    if initdb is None:
        pytest.skip("PostgreSQL's initdb is not installed")
    with tempfile.TemporaryDirectory() as folder:
        cluster = Cluster(Path(initdb).parent, folder)
        cluster.start()
        yield cluster
        if Path(folder, "postmaster.pid").exists():
            cluster.stop()


class Cluster:
    def __init__(self, programs, folder):
        self._programs = programs
        self._folder = folder
        self._port = free_port()
        self.url = f"postgresql://postgres@127.0.0.1:{self._port}/postgres"
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.name == "posix" and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-sync")
        with Path(folder, "postgresql.conf").open("a") as settings:
            settings.write(f"port = {self._port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write("unix_socket_directories = ''\nfsync = off\n")

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log=server.log")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder, *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def _server_url():
    return os.environ.get("TEST_POSTGRES") or pytest.skip(
        "PostgreSQL is tested only when TEST_POSTGRES is the URL of a server"
    )


def _administer(server, statement):
    import asyncpg

    async def run():
        connection = await asyncpg.connect(server)
        await connection.execute(statement)
        await connection.close()

    # In a thread, since the fixture may be asked for while a test's event loop is running.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, run()).result()
