"""`cardnight doctor --channel`, with Discord on loopback."""

import asyncio
import os
import signal
import sys
from itertools import islice, repeat
from pathlib import Path

import pytest
from discord import Forbidden, Permissions

from bot.chat.api.proxy import ProxyConnector
from bot.chat.people.permissions import NEEDED
from bot.cli.doctor.channel.place import read_channel_id
from bot.cli.doctor.channel.samples import Samples
from bot.cli.failure import Failure
from bot.cli.login import logged_in
from bot.pages.controls import ids
from bot.table.refusal import Refusal
from tests.cli.host import cardnight
from tests.harness.message import walk
from tests.harness.payloads import check_message, check_schema
from tests.loopback import world as loopback
from tests.loopback.faults import Block, Fault
from tests.loopback.limits import Limit
from tests.loopback.proxy import Proxy
from tests.loopback.server import Discord
from tests.loopback.waiting import until
from tests.packs import PACKS

ID = 123456789012345678
INVITED = Permissions.all().value & ~NEEDED.value  # all that the invite link does not ask for


@pytest.fixture
def channel(discord, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", discord.world.bot_token)
    monkeypatch.setattr("tests.loopback.server.CHANNEL", Limit("channel", 500, 5))
    monkeypatch.setattr("bot.chat.api.timeouts.backoff", lambda: repeat(0))
    monkeypatch.setattr("bot.cli.doctor.channel.posting.backoff", lambda: repeat(0))
    channel = discord.world.add_channel(discord.world.add_guild())
    channel.announces_threads = True
    return channel


@pytest.fixture
def briefly(monkeypatch):
    """Two kinds of plain message, one of which stands in for the thread's lobby."""
    kinds = Samples.kinds

    def first_two(self):
        ping, invitation = islice(kinds(self).values(), 2)
        return {"Ping": ping, "Lobby": invitation}

    monkeypatch.setattr(Samples, "kinds", first_two)


@pytest.fixture
def sent(monkeypatch):
    """The method and body of each request that wrote a message."""
    requests, serve = [], Discord._serve

    async def noting(self, handler, request):
        def note(call):
            if "/messages" in request.path and call.body:
                requests.append((request.method, request.path, call.body))
            return handler(call)

        return await serve(self, note, request)

    monkeypatch.setattr(Discord, "_serve", noting)
    return requests


async def check(channel):
    return await cardnight("doctor", "--channel", str(channel.id))


def verdicts(output):
    lines = (
        line for line in output.splitlines() if line[:8].strip() in ("ok", "FAILED", "skipped")
    )
    return {line[8:24].strip(): line[:8].strip() for line in lines}


def assert_nothing_is_left(channel):
    assert channel.messages == {}
    assert channel.guild.channels == [channel]


async def test_every_kind_is_posted_edited_and_removed(sent, discord, channel, home, monkeypatch):
    async with Proxy(discord.port) as proxy:
        monkeypatch.setenv("HTTPS_PROXY", f"ann:hunter2@{proxy.address}")
        monkeypatch.setenv("no_proxy", "")
        code, output = await check(channel)

    assert code == 0, output
    assert_nothing_is_left(channel)
    assert discord.mistakes == []
    assert not discord.gateway.logins
    assert [*home.iterdir()] == []
    assert output.count("osted, edited, removed.") == len(sent) / 2 == len(PACKS) + 12
    assert {verdicts(output)[name] for name in (*PACKS, "Ping", "Lobby", "Thread")} == {"ok"}
    assert proxy.carried.count(b"\x89PNG") >= 2 * len(PACKS)
    assert b"GIF89a" in proxy.carried
    for secret in (discord.world.bot_token, "hunter2", str(home)):
        assert secret not in output

    controls, pinged = [], set()
    for method, path, body in sent:
        check_message(body)
        if os.environ.get("DISCORD_OPENAPI"):
            check_schema(method, path.removeprefix("/api/v10"), body)
        controls += [part for part in walk(body["components"]) if "custom_id" in part]
        assert body["allowed_mentions"]["parse"] == []
        pinged |= {*map(int, body["allowed_mentions"].get("users", ()))}
    assert pinged == {discord.world.bot.id}
    assert {part["type"] for part in controls} == {2, 3, 5, 6, 8}  # a button, and each select
    for part in controls:
        if ids.table_named(part["custom_id"]) != "0" * 12:
            with pytest.raises(Refusal):
                ids.parse(part["custom_id"])


@pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)
def test_a_games_sample_has_its_picture_and_moves(pack):
    page, result = Samples(PACKS, ID, ID, ID).kinds()[pack.id]()
    assert page.picture
    assert result.picture
    assert "id='move:" in repr(page.blocks)


async def test_with_the_invite_links_permissions_no_thread_is_made(discord, channel, briefly):
    channel.guild.denied = INVITED
    code, output = await check(channel)
    assert code == 0, output
    assert verdicts(output)["Thread"] == "skipped"
    assert "Manage Threads" in output
    assert_nothing_is_left(channel)
    assert discord.refused == []


async def test_a_threads_creator_may_not_delete_it(discord, channel):
    channel.guild.denied = INVITED
    with pytest.raises(Failure, match="50013") as failure:
        async with logged_in(discord.world.bot_token, ProxyConnector()) as client:
            thread = await (await client.fetch_channel(channel.id)).create_thread(name="mine")
            await thread.delete()
    assert isinstance(failure.value.__context__, Forbidden)


async def test_a_thread_that_exists_can_be_tried(discord, channel, briefly):
    channel.guild.denied = INVITED | Permissions(send_messages=True).value
    thread = discord.world.add_channel(channel.guild, channel)
    code, output = await check(thread)
    assert code == 0, output
    assert verdicts(output)["Ping"] == "ok"
    assert thread.messages == {}


@pytest.mark.parametrize(
    ("denied", "named", "goes_on"),
    [("send_messages", "Send Messages.", False), ("attach_files", "Attach Files.", True)],
)
async def test_a_missing_permission_is_named(channel, briefly, denied, named, goes_on):
    channel.guild.denied = Permissions(**{denied: True}).value
    code, output = await check(channel)
    assert code == 1
    assert f"Allow the bot these in this text channel: {named}" in output
    assert ("Ping" in verdicts(output)) == goes_on


@pytest.mark.parametrize(
    ("refusal", "cure"),
    [
        ((400, 200000, "Message was blocked by automatic moderation"), "AutoMod settings"),
        ((400, 20009, "Explicit content cannot be sent"), "Safety Setup"),
        ((400, 50035, "Invalid Form Body"), "Please report this"),
    ],
)
@pytest.mark.parametrize(("word", "step"), [("your turn", "Posting"), ("<t:", "Editing")])
async def test_a_refusal_gets_its_cure(channel, briefly, monkeypatch, refusal, cure, word, step):
    write = loopback.Message.write

    def refusing_the_ping(message, body, uploads):
        if word in str(body).lower() and "invit" not in str(body):
            raise loopback.Refusal(*refusal)
        write(message, body, uploads)

    monkeypatch.setattr(loopback.Message, "write", refusing_the_ping)

    code, output = await check(channel)

    assert code == 1
    assert f"{step} failed. Discord answered 400, code {refusal[1]}: {refusal[2]}" in output
    assert cure in output
    assert (verdicts(output)["Ping"], verdicts(output)["Lobby"]) == ("FAILED", "ok")
    assert_nothing_is_left(channel)


@pytest.mark.parametrize(
    ("method", "path", "times", "carried_out", "denied", "failed"),
    [
        ("POST", "/messages", 1, True, INVITED, None),
        ("POST", "/messages", 3, True, INVITED, "Ping"),  # found by its nonce
        ("POST", "/messages", 3, False, INVITED, "Ping"),
        ("POST", "/messages", 6, True, 0, "Ping"),  # found in the history
        ("PATCH", "/messages", 3, True, 0, "Ping"),
        ("DELETE", "/messages", 1, True, 0, None),
        ("DELETE", "/messages", 7, False, 0, None),
        ("POST", "/threads", 1, True, 0, "Thread"),
    ],
)
async def test_a_lost_answer_leaves_nothing(
    discord, channel, briefly, method, path, times, carried_out, denied, failed
):
    channel.guild.denied = denied
    table = loopback.Message(channel, content="A real table")
    table.show()
    fault = discord.inject(Fault(503, method, path, times, carried_out))

    _, output = await check(channel)

    assert fault.spent
    assert [name for name, one in verdicts(output).items() if one == "FAILED"] == [failed] * bool(
        failed
    )
    assert channel.messages.pop(table.id)
    assert_nothing_is_left(channel)


async def test_cloudflares_page_is_not_quoted(discord, channel, briefly):
    discord.block(Block(path="/messages", times=8, body="<html>Your IP: 203.0.113.9</html>"))
    code, output = await check(channel)
    assert code == 1
    assert "Cloudflare or a proxy answered 403" in output
    assert "203.0.113.9" not in output
    assert verdicts(output)["Lobby"] == "ok"
    assert_nothing_is_left(channel)


async def test_what_cannot_be_removed_is_linked_and_nothing_follows_it(discord, channel, briefly):
    discord.inject(Fault(404, "DELETE", times=99))
    code, output = await check(channel)
    [left] = channel.messages
    assert code == 1
    assert f"delete https://discord.com/channels/{channel.guild.id}/{channel.id}/{left}" in output
    assert "nothing is left" not in output


@pytest.mark.thorough
@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
async def test_ctrl_c_while_an_answer_is_awaited_leaves_nothing(discord, channel):
    answer = asyncio.Event()
    slow = discord.inject(Fault(503, "POST", "/messages", carried_out=True))
    slow.strike = answer.wait
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.loopback.launch", str(discord.port)),
        *("doctor", "--channel", f"<#{channel.id}>"),
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])},
        stdout=asyncio.subprocess.PIPE,
    )
    await until(lambda: channel.messages, "the first message")
    for _ in range(2):
        process.send_signal(signal.SIGINT)
        await process.stdout.readuntil(b"is being removed")
    answer.set()

    output, _ = await process.communicate()

    assert process.returncode == 130
    assert verdicts(output.decode()) == {"Ping": "ok"}
    assert_nothing_is_left(channel)


@pytest.mark.parametrize(
    "typed",
    [
        f" {ID}\n",
        f"<#{ID}>",
        f"\\<#{ID}>",
        f"'{ID}'",
        f"{ID}-{ID + 1}",
        f"https://discord.com/channels/{ID + 1}/{ID}",
        f"<https://canary.discordapp.com/channels/{ID + 1}/{ID}/{ID + 2}>",
        f"discord.com/channels/@me/{ID}/",
    ],
)
def test_a_channel_is_named_as_discord_copies_it(typed):
    assert read_channel_id(typed) == ID


@pytest.mark.parametrize(
    "typed",
    ["", "#general", f"<@{ID}>", f"https://discord.com/channels/{ID}", "9" * 20, "a.to.ken"],
)
async def test_what_names_no_channel_is_refused_and_not_repeated(discord, typed):
    code, output = await cardnight("doctor", "--channel", typed)
    assert code == 1
    assert "Copy Link" in output
    assert not typed or typed not in output
    assert not discord.statuses


async def test_a_wrong_channel_is_explained(sent, discord, channel):
    world, guild = discord.world, channel.guild
    hidden, forum, category = (world.add_channel(guild) for _ in range(3))
    closed = world.add_channel(guild, channel)
    hidden.hidden = closed.archived = True
    forum.unusual, category.unusual = {"type": 15}, {"type": 4}
    places = {
        "cannot see that channel": hidden,
        "That is a forum": forum,
        "That is a category": category,
        "closed or locked": closed,
        "That is a DM": world.dms[world.add_user("Ann").id],
        "It may be a server's": guild,
    }
    for message, place in places.items():
        code, output = await check(place)
        assert code == 1
        assert message in output
    assert sent == []
