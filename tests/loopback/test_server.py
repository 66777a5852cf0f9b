"""The loopback Discord is as strict as the real one, as seen through discord.py."""

import asyncio
import io

import aiohttp
import discord
import pytest

from tests.loopback.faults import Fault
from tests.loopback.launch import point_at_loopback
from tests.loopback.server import Discord
from tests.loopback.waiting import until
from tests.loopback.world import ANSWER_SECONDS, Message


@pytest.fixture
async def server(monkeypatch):
    async with Discord(shard_count=2) as server:
        point_at_loopback(server.port, monkeypatch.setattr)
        yield server


@pytest.fixture
def channel(server):
    return server.world.add_channel(server.world.add_guild(shard=0))


@pytest.fixture
def ann(server):
    return server.world.add_user("Ann")


@pytest.fixture
async def client(server, channel):
    """A bare client on shard 0 of two."""
    async with discord.Client(intents=discord.Intents(guilds=True), shard_id=0, shard_count=2) as c:
        running = asyncio.create_task(c.start(server.world.bot_token))
        await until(lambda: server.gateway.connected(0), "the client to log in")
        yield c
    await running


@pytest.fixture
async def http(server):
    """Requests without discord.py, which would wait out a rate limit."""
    headers = {"Authorization": f"Bot {server.world.bot_token}"}
    async with aiohttp.ClientSession(f"{discord.http.Route.BASE}/", headers=headers) as session:
        yield session


def press(server, user, channel):
    message = Message(channel)
    message.write({"content": "A table"}, [])
    return server.press(user, message, {"type": 2, "custom_id": "button"})


async def received(client):
    return await client.wait_for("interaction", timeout=20)


async def refusal_code(request):
    with pytest.raises(discord.HTTPException) as refused:
        await request
    return refused.value.code


async def test_an_answer_after_three_seconds_is_too_late(server, client, channel, ann, monkeypatch):
    monkeypatch.setattr("tests.loopback.world.ANSWER_SECONDS", ANSWER_SECONDS)
    press(server, ann, channel).sent_at -= 3.1
    assert await refusal_code((await received(client)).response.defer()) == 10062


async def test_an_ephemeral_message_is_edited_only_through_a_live_token(
    server, client, channel, ann
):
    click = press(server, ann, channel)
    interaction = await received(client)
    await interaction.response.defer()
    panel = await interaction.followup.send("Your hand", ephemeral=True)
    await panel.edit(content="Your new hand")
    assert [(m.only_for, m.content) for m in click.follow_ups] == [(ann, "Your new hand")]

    by_id = client.get_partial_messageable(channel.id).get_partial_message(panel.id)
    assert await refusal_code(by_id.edit(content="Hello")) == 10008
    click.revoked = True
    assert await refusal_code(panel.edit(content="Hello")) == 50027


async def test_a_click_in_a_dm_reaches_shard_0_and_one_in_a_server_its_shard(server, client, ann):
    press(server, ann, server.world.add_channel(server.world.add_guild(shard=1)))
    in_dm = press(server, ann, server.world.dms[ann.id])
    assert (await received(client)).id == in_dm.id


async def test_a_click_made_while_the_gateway_is_down_is_replayed(server, client, channel, ann):
    await until(lambda: client.get_channel(channel.id), "the server to arrive")
    server.gateway.drop()
    click = press(server, ann, channel)
    assert (await received(client)).id == click.id
    assert (server.gateway.logins[0], server.gateway.resumes[0]) == (1, 1)


async def test_a_send_repeated_with_its_nonce_posts_once(server, client, channel):
    def send():
        picture = discord.File(io.BytesIO(b"\r\n\r\n12345"), "table.png")
        return client.get_partial_messageable(channel.id).send(file=picture, nonce="once")

    server.inject(Fault(503, "POST", carried_out=True))
    with pytest.raises(discord.DiscordServerError):
        await send()
    [posted] = channel.messages.values()
    assert (await send()).id == posted.id
    assert len(channel.messages) == 1
    assert [(upload.filename, upload.size) for upload in posted.uploads] == [("table.png", 9)]


async def test_shut_threads_and_closed_dms_refuse(server, client, channel, ann):
    thread = server.world.add_channel(channel.guild, parent=channel)
    message = await client.get_partial_messageable(thread.id).send("A table")
    thread.archived = thread.locked = True
    assert await refusal_code(message.edit(content="A move")) == 50083
    assert await refusal_code(message.channel.send("A table")) == 160005

    ann.dms_open = False
    dm = await client.create_dm(discord.Object(ann.id))
    assert await refusal_code(dm.send("Your hand")) == 50007


async def test_the_sixth_write_to_a_channel_is_limited(http, channel):
    path = f"channels/{channel.id}/messages"
    answers = [await http.post(path, json={"content": "Hello"}) for _ in range(6)]
    assert [answer.status for answer in answers] == [200] * 5 + [429]
    assert [answer.headers["X-RateLimit-Remaining"] for answer in answers] == list("432100")
    assert 0 < (await answers[-1].json())["retry_after"] <= 5


async def test_the_global_limit_spares_tokens_which_have_their_own(server, http, channel, ann):
    click = press(server, ann, channel)
    await http.post(f"interactions/{click.id}/{click.token}/callback", json={"type": 6})
    answers = await asyncio.gather(*[http.get("users/@me") for _ in range(120)])
    limited = [answer for answer in answers if answer.status == 429]
    assert 0 < len(limited) <= 70
    assert limited[0].headers["X-RateLimit-Global"] == "true"

    path = f"webhooks/1/{click.token}/messages/@original"
    edits = [await http.patch(path, json={"content": "A move"}) for _ in range(6)]
    assert [edit.status for edit in edits] == [200] * 5 + [429]
