"""The demo without a browser: typed commands, its database, its memory and its door."""

import ast
import asyncio
import json
import re
import socket
import subprocess
from datetime import timedelta
from pathlib import Path

import aiohttp
import discord
import pytest
from discord import app_commands
from simcord.backend import Backend
from simcord.backend.cdn import CdnStore
from simcord.components import walk_components

import bot.cli.demo
from bot.cli.demo.connection import connected
from bot.cli.demo.hosting import own_database, running_bot
from bot.cli.demo.interactions import Mistake, Visitor
from bot.cli.demo.server import serve_page
from bot.cli.demo.typed import run_command, suggest
from bot.cli.demo.world import MOST_MESSAGES, MOST_THREADS, World
from bot.cli.failure import Failure
from bot.store.claim import claim
from bot.store.database import InUse, closing
from bot.store.games.messages import MessageStore
from bot.store.opening import open_database
from tests.cli.browser import DEMO

pytestmark = pytest.mark.usefixtures("patience")


def test_the_demo_uses_no_private_name_of_simcord():
    source = "".join(file.read_text() for file in Path(bot.cli.demo.__file__).parent.glob("*.py"))
    imports = [one for one in ast.walk(ast.parse(source)) if isinstance(one, ast.ImportFrom)]
    # Whatever is private is reached through `self`, and is not inherited from simcord.
    assert re.findall(r"(?<!self)\._[a-z]\w*", source, re.IGNORECASE) == []
    assert [name.name for one in imports for name in one.names if name.name[0] == "_"] == []
    inherited = {*dir(Backend()), *dir(CdnStore())}
    assert "_blobs" in inherited
    assert inherited & set(re.findall(r"\b_[a-z]\w*", source)) == set()


@pytest.fixture
async def alex():
    """In a server whose bot has commands that the demo has never heard of."""
    client = discord.Client(intents=discord.Intents(guilds=True), guild_ready_timeout=0.01)
    tree, night = (
        app_commands.CommandTree(client),
        app_commands.Group(name="night", description="-"),
    )
    tree.add_command(night)

    @night.command(name="plan-ahead")
    async def plan(
        interaction,
        starts: str,
        with_whom: discord.User | None = None,
        players: app_commands.Range[int, 2, 6] | None = None,
        open: bool | None = None,
    ):
        await interaction.response.send_message(f"{starts}|{with_whom}|{players}|{open}")

    @plan.autocomplete("starts")
    async def times(interaction, begun):
        return [app_commands.Choice(name="Friday", value=f"{begun}i 8pm")]

    @tree.command()
    @app_commands.default_permissions(manage_guild=True)
    async def ban(interaction, member: discord.Member):
        await interaction.response.send_message(member.name)

    world = World()
    async with connected(client, world):
        await tree.sync()
        yield Visitor(world, world.people[0], world.home.id)


async def answer(visitor, line):
    try:
        record = await run_command(visitor, line)
    except Mistake as mistake:
        return str(mistake)
    return visitor.world.get_message(record.channel_id, record.message_id).content


async def test_commands_can_simply_be_typed(alex):
    for line, told in {
        "/night plan-ahead starts:fri 8:30pm players:3": "fri 8:30pm|None|3|None",
        "/NIGHT  Plan ahead With-Whom: @sam OPEN:yes starts:at: 8": "at: 8|Sam|None|True",
        "/ban @MEI": "Mei",
        "/": "There is no command /. Type / to see them all.",
        "/nihgt": "There is no command /nihgt. Did you mean /night?",
        "/night": "After /night, type one of: plan-ahead.",
        "/night plan-ahead": "needs starts:",
        "/night plan-ahead starts:": "Type a value after starts:",
        "/night plan-ahead starts:8 players:9": "a whole number from 2 up to 6, not “9”",
        "/night plan-ahead seats:2": "has no option seats. It takes name:value",
        "/ban member:@Zed": "member cannot be “@Zed”. Choose from: @Alex, @Sam",
    }.items():
        assert told in await answer(alex, line)
    sam = Visitor(alex.world, alex.world.people[1], alex.channel_id)
    assert "Try it as Alex" in await answer(sam, "/ban @Alex")


async def test_suggestions_come_from_the_bots_commands(alex):
    for begun, lines in {
        "/": ["/ban ", "/night plan-ahead "],
        "/plan": ["/night plan-ahead "],
        "/ban ": ["/ban member:"],
        "/ban member:@pr": ["/ban member:@Priya "],
        "/night plan-ahead starts:fr": ["/night plan-ahead starts:fri 8pm "],
        "/night plan-ahead open:no pl": ["/night plan-ahead open:no players:"],
    }.items():
        assert [one["line"] for one in await suggest(alex, begun)] == lines


async def shown(visitor, line):
    """The components that a command is answered with, once the bot has stopped thinking."""
    record = await run_command(visitor, line)
    async with asyncio.timeout(30):
        with visitor.world.watching() as changed:
            while record.loading:
                await changed.wait()
                changed.clear()
    return visitor.world.get_message(record.channel_id, record.message_id)


async def test_a_time_is_shown_as_it_will_be_read_and_can_be_picked(tmp_path, errors):
    world = World()
    alex = Visitor(world, world.people[0], world.home.id)
    async with running_bot(world, tmp_path / "demo.db"):
        [offer] = await suggest(alex, "/night starts:every fri 8pm ET")
        assert offer["label"].endswith("8:00 pm · America/New York, every week")
        opened = await shown(alex, offer["line"])
        assert "The sign-up is open for" in json.dumps(opened.components)


async def test_a_database_keeps_profiles_and_leaves_the_channel_free(home, errors, caplog):
    for run in ("first", "second"):
        world = World()
        alex = Visitor(world, world.people[0], world.home.id)
        async with own_database("demo.db", world.application_id) as file, running_bot(world, file):
            lobby = await shown(alex, "/play war")
            assert not lobby.is_ephemeral
            if run == "first":
                profile = await shown(alex, "/profile")
                [rename] = (
                    one["custom_id"]
                    for one in walk_components(profile.components)
                    if one.get("label") == "Change name"
                )
                form = await alex.press(profile.id, 2, rename, [])
                await alex.submit(form.id, {"text": "Captain"})
                while "Captain" not in json.dumps(profile.components):  # noqa: ASYNC110
                    await asyncio.sleep(0.02)
            else:
                assert "Captain" in json.dumps(lobby.components)
                assert list(world.messages[world.home.id]) == [lobby.id]
    assert [one.message for one in caplog.records if one.name.startswith("bot.")] == []


async def test_a_real_bots_database_is_left_alone(home):
    async with closing(await open_database("real.db")) as database:
        await MessageStore(database).remember_digest(1234, "its commands")
    before = (home / "real.db").read_bytes()

    async with claim("real.db"):
        with pytest.raises(InUse):
            await own_database("real.db", 1).__aenter__()
    with pytest.raises(Failure, match="belongs to a real bot"):
        await own_database("real.db", 1).__aenter__()

    assert (home / "real.db").read_bytes() == before


def test_a_port_that_is_taken(home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = subprocess.run([*DEMO, "--port", str(port)], capture_output=True, text=True)
    [message] = result.stderr.splitlines()
    assert result.returncode == 1
    assert f"Port {port} is taken" in message


async def test_only_the_demos_own_page_is_answered():
    world = World()
    deed = {"do": "type", "person": world.people[0], "channel": world.home.id, "text": "Hello"}
    async with serve_page(world, 0) as url, aiohttp.ClientSession(url) as session:
        assert url.startswith("http://127.0.0.1:")
        for headers in ({"Origin": "http://cards.invalid"}, {"Host": "cards.invalid"}):
            assert (await session.post("/do", json=deed, headers=headers)).status == 403
            assert (await session.get("/news", headers=headers)).status == 403
        assert (await session.post("/do", data="nonsense")).status == 400
        assert not world.messages[world.home.id]
        assert (await session.post("/do", json=deed)).status == 200
        assert world.messages[world.home.id]


async def test_the_page_has_a_font_for_a_machine_that_cannot_show_japanese():
    async with serve_page(World(), 0) as url, aiohttp.ClientSession(url) as session:
        assert 'url("/cjk.otf")' in await (await session.get("/frame.css")).text()
        assert (await (await session.get("/cjk.otf")).read()).startswith(b"OTTO")


def test_a_long_run_forgets_what_nobody_can_see():
    world = World()
    for _ in range(MOST_MESSAGES + 20):
        files = world.store_attachments(world.home.id, [("record.json", b"{}")])
        world.create_message(world.home.id, world.bot_user.id, attachments=files)
        world.new_interaction(3, world.home.id, world.people[0], world.guild.id)
        world.create_thread(world.home.id, "War", world.bot_user.id, broadcast=False)
    world.tidy()
    assert len(world.files.kept) == MOST_MESSAGES + 20  # a page may be about to ask for them

    later = world.clock.now() + timedelta(minutes=16)
    world.clock.now = lambda: later
    world.tidy()

    assert len(world.messages[world.home.id]) == len(world.files.kept) == MOST_MESSAGES
    assert len(world.guild.thread_ids) == MOST_THREADS
    assert not (world.interactions or world.interaction_tokens or world.transcript)
