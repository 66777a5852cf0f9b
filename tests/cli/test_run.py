"""`cardnight run` as a real process, with Discord on loopback."""

import asyncio
import logging
import os
import signal
import socket
import sys
from pathlib import Path

import aiohttp
import pytest

from bot.cli.failure import BAD_SETTING, BAD_TOKEN
from bot.cli.running.logs import DiscreetFormatter
from bot.store.claim import claim
from tests.databases import free_port
from tests.loopback.faults import Fault
from tests.loopback.server import Discord
from tests.loopback.waiting import until

REPOSITORY = Path(__file__).parents[2]


pytestmark = pytest.mark.usefixtures("patience")


@pytest.fixture
async def discord():
    async with Discord() as discord:
        yield discord


@pytest.fixture
async def start(home, discord):
    started = []

    async def start(port=discord.port, **settings):
        settings = {"DISCORD_TOKEN": discord.world.bot_token, **settings}
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.loopback.launch", str(port), "run"),
            env={**os.environ, "PYTHONPATH": str(REPOSITORY), "CARDNIGHT_DATABASE": "games.db"}
            | {name: str(value) for name, value in settings.items()},
            stderr=asyncio.subprocess.PIPE,
        )
        started.append(process)
        return process

    yield start
    for process in started:
        if process.returncode is None:
            process.kill()
            await process.wait()


async def ending(process):
    _, log = await asyncio.wait_for(process.communicate(), 60)
    assert b"Traceback" not in log, log.decode()
    return process.returncode, log.decode()


async def fetch(port, path):
    try:
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
            return response.status, await response.text()
    except aiohttp.ClientConnectionError:
        return None


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
async def test_an_evening_from_start_to_stop(discord, start, home):
    world, port = discord.world, free_port()
    channel, ann = world.add_channel(world.add_guild()), world.add_user("Ann")
    discord.inject(Fault(429, "GET", "/users/@me"))
    bot = await start(CARDNIGHT_METRICS_PORT=port, CARDNIGHT_LOG_LEVEL="debug")

    assert await until(lambda: fetch(port, "/healthz"), "the port") == (
        503,
        "not connected to Discord\n",
    )

    async def says(path, text):
        return text in (await fetch(port, path))[1]

    await until(lambda: says("/healthz", "ok"), "the bot to be healthy")
    discord.command(ann, channel, "play crazy-eights")
    await until(lambda: says("/metrics", "cardnight_live_tables 1.0"), "the table to be counted")
    assert await says("/metrics", "cardnight_rate_limited_total 1.0")
    assert await says("/metrics", "cardnight_errors_total 0.0")

    code, log = await ending(await start())
    assert code == 1
    assert "Another Card Night is using" in log
    assert discord.gateway.logins[0] == 1

    bot.send_signal(signal.SIGTERM)
    code, log = await ending(bot)
    assert code == 0
    assert "Card Night is online" in log
    assert "ERROR" not in log
    assert world.bot_token not in log
    assert not (home / "games.db-wal").exists()


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
async def test_ctrl_c_ends_a_login_that_hangs(discord, start):
    hang = discord.inject(Fault(None, "PUT", "/commands"))
    bot = await start()
    await until(lambda: hang.spent, "the commands to be sent")
    bot.send_signal(signal.SIGINT)
    code, log = await ending(bot)
    assert code == 0
    assert "ERROR" not in log


async def test_a_rejected_token_has_its_own_exit_code(start):
    code, log = await ending(await start(DISCORD_TOKEN="revoked.last.week"))
    assert code == BAD_TOKEN
    assert "Discord rejected the token" in log
    assert "revoked.last.week" not in log


async def test_a_token_that_is_reset_while_the_bot_runs(discord, start):
    bot = await start()
    await until(lambda: discord.gateway.connected(0), "the bot to connect")
    discord.world.bot_token = "a.new.token"
    discord.gateway.drop()
    code, log = await ending(bot)
    assert code == BAD_TOKEN
    assert "Discord rejected the token" in log


async def test_no_network(start):
    code, log = await ending(await start(port=free_port()))
    assert code == 1
    assert "Cannot reach Discord" in log


async def test_a_database_that_cannot_be_made_costs_no_login(discord, start, home):
    (home / "file").touch()
    code, log = await ending(await start(CARDNIGHT_DATABASE="file/games.db"))
    assert code == 1
    assert "cannot be written to" in log
    assert not discord.statuses


async def test_a_port_that_is_taken(start):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        code, log = await ending(await start(CARDNIGHT_METRICS_PORT=taken.getsockname()[1]))
    assert code == BAD_SETTING
    assert "Change CARDNIGHT_METRICS_PORT" in log


async def test_a_shard_that_another_process_holds(start, postgres_location):
    shards = {"CARDNIGHT_SHARD_COUNT": 2, "CARDNIGHT_SHARD_IDS": "0-1"}
    async with claim(postgres_location, 2, [1]):
        code, log = await ending(await start(CARDNIGHT_DATABASE=postgres_location, **shards))
    assert code == 1
    assert "using shard 1" in log


def test_secrets_are_kept_out_of_tracebacks():
    error = OSError("bot.secret /webhooks/12/click.secret/messages postgresql://ann:db.secret@db/x")
    record = logging.makeLogRecord({"msg": "Table 7 failed", "exc_info": (OSError, error, None)})
    line = DiscreetFormatter("bot.secret").format(record)
    assert "Table 7 failed" in line
    assert "[hidden] /webhooks/12/[hidden]/messages postgresql://ann:[hidden]@db/x" in line
