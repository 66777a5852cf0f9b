"""What leans on the insides of discord.py, which an upgrade could silently undo.

The buckets are tested in outages/test_requests.py, and `Upload` in play/test_commands.py.
"""

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot import create_bot
from bot.chat.api.components import to_edit
from bot.chat.api.internals import holds_role, interaction_webhook, is_personal
from bot.chat.api.rate_limit import LimitedConnector
from bot.layout import File, page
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
        return web.Response(body=b'{"code": 10008}', status=404, content_type="application/json")

    app = web.Application()
    app.router.add_patch("/api/v10/webhooks/{application}/token/messages/2", edit)
    async with TestServer(app) as server:
        point_at_loopback(server.port, monkeypatch.setattr)
        yield received


@pytest.fixture
async def client(monkeypatch):
    async with (
        Discord() as server,
        discord.Client(
            intents=discord.Intents(guilds=True), connector=LimitedConnector()
        ) as client,
    ):
        point_at_loopback(server.port, monkeypatch.setattr)
        await client.login(server.world.bot_token)
        yield client


async def test_an_upload_through_a_bare_token_goes_whole_each_time(client, edits):
    webhook = interaction_webhook(client, "token")

    with pytest.raises(discord.NotFound):
        await webhook.edit_message(2, **to_edit(page(File("a.bin", CONTENTS))))

    assert edits == [CONTENTS] * 2
    assert webhook.type is discord.WebhookType.application  # no other can send privately


def interaction(client, owners=(), roles=()):
    user = {"id": "5", "username": "ann", "discriminator": "0", "avatar": None}
    data = {
        "id": "4",
        "application_id": "1",
        "type": 2,
        "token": "token",
        "version": 1,
        "attachment_size_limit": 1,
        "guild_id": "3",
        "member": {"user": user, "roles": roles, "flags": 0},
        "authorizing_integration_owners": dict.fromkeys(owners, "9"),
    }
    return discord.Interaction(data=data, state=client._connection)


async def test_a_role_is_held_though_the_copy_of_the_server_lacks_it(client):
    member = interaction(client, roles=["7"]).user
    assert (holds_role(member, 7), holds_role(member, 8)) == (True, False)


async def test_an_install_is_personal_whoever_made_it_unless_the_server_has_one_too(client):
    found = [is_personal(interaction(client, owners)) for owners in (["1"], ["0"], ["0", "1"])]
    assert found == [True, False, False]


async def test_the_bot_logs_in_with_our_connector(monkeypatch, tmp_path):
    monkeypatch.setenv("CARDNIGHT_DATABASE", str(tmp_path / "games.db"))
    async with Discord() as server, create_bot() as client:
        point_at_loopback(server.port, monkeypatch.setattr)
        await client.login(server.world.bot_token)
        connector = client.http._HTTPClient__session.connector
        assert isinstance(connector, LimitedConnector)
    assert connector.closed
