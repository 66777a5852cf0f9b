"""A real PgBouncer on loopback, in front of a test's database."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.databases import free_port
from tests.loopback.waiting import until


@asynccontextmanager
async def pgbouncer(location, **settings):
    """Gives the URL of the same database, through the pooler."""
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if program is None:
        pytest.skip("PgBouncer is not installed")
    url, port = urlsplit(location), free_port()
    server = f"host={url.hostname} port={url.port or 5432} user={url.username}"
    server += f" password={url.password}" if url.password else ""
    settings |= {"listen_addr": "127.0.0.1", "listen_port": port, "auth_type": "any"}
    lines = ["[databases]", f"cards = {server} dbname={url.path[1:]}", "[pgbouncer]"]
    lines += ["unix_socket_dir =", *(f"{name} = {value}" for name, value in settings.items())]
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pgbouncer.ini").write_text("\n".join(lines) + "\n")  # noqa: ASYNC240
        if user:
            shutil.chown(folder, user)
        process = subprocess.Popen([program, "-q", "pgbouncer.ini"], cwd=folder, user=user)  # noqa: ASYNC220
        try:
            await until(lambda: _is_listening(port), "PgBouncer to listen")
            yield f"postgresql://{url.username}@127.0.0.1:{port}/cards"
        finally:
            process.kill()
            process.wait()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
