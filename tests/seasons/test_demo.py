"""The demo has a season to show before anyone has played."""

import asyncio

from bot.cli.demo.hosting import running_bot
from bot.cli.demo.interactions import Visitor
from bot.cli.demo.seasons import make_up_seasons
from bot.cli.demo.typed import run_command
from bot.cli.demo.world import PEOPLE, World
from bot.store.season.seasons import SeasonStore
from tests.records.club import dump, open_club


async def test_it_begins_with_three_seasons_and_makes_them_up_only_once(new_database):
    world = World()
    await make_up_seasons(world, new_database)
    async with open_club(str(new_database)) as club:
        store, now = SeasonStore(club.database), world.clock.now().timestamp()
        table = await store.table(await store.at(world.guild.id, now))
        assert len(table.top) > 5
        assert {one.person.name for one in table.top} <= {*PEOPLE}
        assert len(await store.earlier(world.guild.id, now)) == 2
        before = await dump(club.database)

        await make_up_seasons(World(), new_database)

        assert await dump(club.database) == before


async def test_it_posts_a_podium_and_opens_on_a_leaderboard_that_has_people(new_database):
    world = World()
    await make_up_seasons(world, new_database)
    alex = Visitor(world, world.people[0], world.home.id)

    async def until_shown(channel, text):
        messages = world.messages[channel.id].values()
        with world.watching() as changed:
            while text not in str([one.components for one in messages]):
                await asyncio.wait_for(changed.wait(), 60)
                changed.clear()

    async with running_bot(world, new_database):
        await until_shown(world.general, "Champion: Diego")
        await run_command(alex, "/leaderboard people_only:True")
        await until_shown(world.home, "Spades leaderboard")
        await until_shown(world.home, "Priya")
