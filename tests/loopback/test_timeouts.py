"""The time limit on a call to Discord, through discord.py's real HTTP client."""

import discord
import pytest

from bot.chat.rate_limit import request_trace
from bot.chat.timeouts import request_timeout
from bot.settings import Settings
from tests.loopback.faults import Fault
from tests.loopback.launch import point_at_loopback
from tests.loopback.server import Discord


@pytest.fixture
async def server(monkeypatch):
    monkeypatch.setattr("bot.chat.timeouts.REQUEST_SECONDS", 1)
    async with Discord() as server:
        point_at_loopback(server.port, monkeypatch.setattr)
        yield server


@pytest.fixture
async def client(server):
    trace = request_trace(Settings())
    async with discord.Client(intents=discord.Intents.none(), http_trace=trace) as client:
        await client.login(server.world.bot_token)
        yield client


async def test_a_global_429_longer_than_the_limit_is_waited_out(server, client):
    server.inject(Fault(429, "GET", retry_after=1.5, is_global=True))

    for _ in range(2):
        async with request_timeout():
            assert (await client.application_info()).id == client.application_id

    assert server.statuses[429] == 1


async def test_a_hang_is_given_up(server, client):
    server.inject(Fault(None, "GET"))

    with pytest.raises(TimeoutError):
        async with request_timeout():
            await client.application_info()
