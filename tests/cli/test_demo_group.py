"""The demo's group DM, which the bot is not in."""

import aiohttp
import pytest
from simcord.components import walk_components

from bot.cli.demo.feed import Feed
from bot.cli.demo.hosting import running_bot
from bot.cli.demo.interactions import Mistake, Visitor
from bot.cli.demo.server import serve_page
from bot.cli.demo.typed import run_command
from bot.cli.demo.world import World
from tests.loopback.waiting import until

pytestmark = pytest.mark.usefixtures("patience")


async def test_friends_open_a_table_there_on_tokens_alone(tmp_path, errors):
    world = World()
    alex, sam, theo = world.people[0], world.people[1], world.people[-1]
    visitor = Visitor(world, alex, world.group.id)

    def sees_lobby(user_id):
        return "private panels" in str(Feed(world, user_id).news())

    async with running_bot(world, tmp_path / "demo.db"):
        await run_command(visitor, "/play go-fish")
        await until(lambda: sees_lobby(sam), "the lobby")

        assert not sees_lobby(theo)
        assert not [one for one in world.http_requests if one.path.startswith("/channels")]
        with pytest.raises(Mistake, match="cannot be used in a DM"):
            await run_command(visitor, "/leaderboard")


async def sees(visitor, text):
    messages = visitor.world.messages[visitor.channel_id].values()

    def is_shown():
        return any(text in str(one.components) for one in messages if not one.is_ephemeral)

    await until(is_shown, text)


async def press(visitor, label):
    """Once they can see it."""

    def buttons():
        messages = visitor.world.messages[visitor.channel_id].values()
        seen = (message for message in messages if message.visible_to(visitor.user_id))
        parts = ((one.id, part) for one in seen for part in walk_components(one.components))
        return [(at, part["custom_id"]) for at, part in parts if part.get("label") == label]

    await until(buttons, label)
    message_id, custom_id = buttons()[-1]
    await visitor.press(message_id, 2, custom_id, [])


async def test_their_game_is_resumed_after_a_restart(tmp_path, errors):
    for run in ("first", "second"):
        world = World()
        alex, sam = (Visitor(world, one, world.group.id) for one in world.people[:2])
        async with running_bot(world, tmp_path / "demo.db"):
            if run == "first":
                await run_command(alex, "/play go-fish players:2")
                await press(sam, "Join")
                await sees(alex, "Sam")  # or Start could overtake his Join
                await press(alex, "Start")
            else:
                await run_command(alex, "/resume")
            await press(sam, "My hand")
            await press(sam, "Refresh")


async def test_the_page_takes_what_its_members_do_there_and_nobody_elses():
    world = World()
    alex, theo = world.people[0], world.people[-1]

    async with serve_page(world, 0) as url, aiohttp.ClientSession(url) as session:
        for person in (alex, theo):
            deed = {"do": "type", "person": person, "channel": world.group.id, "text": "Cards?"}
            await session.post("/do", json=deed)

    assert [one.author_id for one in world.messages[world.group.id].values()] == [alex]
