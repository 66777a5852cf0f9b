"""The time limit on a call to Discord, through discord.py's real HTTP client."""

import asyncio
import time

import discord
import pytest

from bot.chat.api.rate_limit import REQUESTS_A_SECOND, LimitedConnector
from bot.chat.api.timeouts import request_timeout
from bot.chat.delivery.by_bot.sender import Sender
from bot.settings import Settings
from bot.store.database import closing
from bot.store.games.messages import MessageStore
from bot.store.opening import open_database
from tests.loopback.faults import Fault
from tests.loopback.launch import point_at_loopback
from tests.loopback.server import Discord


@pytest.fixture
async def server(monkeypatch):
    monkeypatch.setattr("bot.chat.api.timeouts.REQUEST_SECONDS", 1)
    async with Discord() as server:
        point_at_loopback(server.port, monkeypatch.setattr)
        yield server


@pytest.fixture
async def client(server):
    connector = LimitedConnector(Settings())
    async with discord.Client(intents=discord.Intents.none(), connector=connector) as client:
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


async def test_the_wait_to_open_a_dm_is_outside_the_limit(server, client, tmp_path):
    people = [server.world.add_user(name).id for name in ("Ann", "Ben", "Cy")]
    server.inject(Fault(None, "POST"))

    async def open_dm(user_id):
        async with request_timeout():
            return await sender.dm_channel(user_id)

    async with closing(await open_database(str(tmp_path / "games.db"))) as database:
        sender = Sender(client, MessageStore(database), time.time, REQUESTS_A_SECOND)
        opening = asyncio.gather(*map(open_dm, people), return_exceptions=True)
        hung, *others = await asyncio.wait_for(opening, 30)

    assert isinstance(hung, TimeoutError)
    assert others == [server.world.dms[one].id for one in people[1:]]
