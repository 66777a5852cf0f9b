"""The demo's group DM, which the bot is not in."""

import pytest

from bot.cli.demo.feed import Feed
from bot.cli.demo.hosting import running_bot
from bot.cli.demo.interactions import Mistake, Visitor
from bot.cli.demo.typed import run_command
from bot.cli.demo.world import World
from tests.loopback.waiting import until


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
