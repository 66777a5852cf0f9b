"""The short cuts through discord.py and aiohttp, which an upgrade of either could silently undo."""

import aiohttp
import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot import create_bot
from bot.chat.api.components import to_edit, to_send
from bot.chat.api.internals import WholeUploads, unread
from bot.chat.api.rate_limit import LimitedConnector
from bot.layout import File, Link, page
from tests.loopback.launch import point_at_loopback
from tests.loopback.server import Discord

CONTENTS = bytes(range(256)) * 200


@pytest.fixture
async def edits(monkeypatch):
    """The files that came with each edit. The first is refused, and so is sent again."""
    received = []

    async def edit(request):
        received.append((await request.post())["files[0]"].file.read())
        if len(received) == 1:
            headers = {"Via": "proxy", "Content-Type": "application/json"}
            return web.Response(body=b'{"retry_after": 0}', status=429, headers=headers)
        return web.json_response({"not": "a message"})

    app = web.Application()
    app.router.add_patch("/api/v10/webhooks/1/token/messages/2", edit)
    async with TestServer(app) as server:
        point_at_loopback(server.port, monkeypatch.setattr)
        yield received


async def test_an_edit_goes_whole_in_one_write_each_time_and_its_reply_is_not_read(edits):
    writes, trace = [], aiohttp.TraceConfig()

    async def note_write(_session, _context, sent):
        writes.append(sent.chunk)

    trace.on_request_chunk_sent.append(note_write)
    async with (
        aiohttp.ClientSession(connector=WholeUploads(), trace_configs=[trace]) as session,
        discord.Client(intents=discord.Intents.none()) as client,
    ):
        client.http._HTTPClient__session = session
        webhook = unread(discord.Webhook.partial(1, "token", client=client))
        assert await webhook.edit_message(2, **to_edit(page(File("a.bin", CONTENTS)))) is None

    assert edits == [CONTENTS] * 2
    assert [CONTENTS in one for one in writes if one] == [True, True]


async def test_the_bot_logs_in_with_that_connector(monkeypatch, tmp_path):
    monkeypatch.setenv("CARDNIGHT_DATABASE", str(tmp_path / "games.db"))
    async with Discord() as server, create_bot() as client:
        point_at_loopback(server.port, monkeypatch.setattr)
        await client.login(server.world.bot_token)
        connector = client.http._HTTPClient__session.connector
        assert isinstance(connector, WholeUploads) and isinstance(connector, LimitedConnector)
    assert connector.closed


def test_discord_py_reads_and_writes_with_orjson():
    assert discord.utils.HAS_ORJSON


async def test_a_link_is_what_discord_py_would_make_of_it():
    url = "https://discord.com/channels/1/2"
    [container] = to_send(page((Link("Table", url),)))["view"].to_components()
    [row] = container["components"]
    assert row["components"] == [discord.ui.Button(label="Table", url=url).to_component_dict()]
