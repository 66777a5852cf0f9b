"""A season's end in real processes, of which one is killed at each request that it makes."""

import time

import pytest

from bot.season.standings import SeasonSettings
from bot.store.database import closing
from bot.store.opening import open_database
from bot.store.season.seasons import SeasonStore
from bot.table.model import Person
from bot.table.options import DAY
from tests.loopback.club import open_club
from tests.loopback.faults import Fault
from tests.loopback.waiting import until
from tests.seasons.league import earn


@pytest.mark.thorough
async def test_a_podium_is_posted_once_through_a_kill_at_each_step(postgres_location):
    async with (
        open_club(processes=2, database=postgres_location) as club,
        closing(await open_database(postgres_location)) as database,
    ):
        world, (other, ends_it) = club.discord.world, club.bots
        channel, ann = world.add_channel(world.add_guild(shard=1)), world.add_user("ann")
        guild_id, posting = channel.guild.id, SeasonSettings(channel_id=channel.id)
        await SeasonStore(database).change_settings(guild_id, time.time(), lambda _: posting)
        champion = Person(id=ann.id, name="Ann", handle="ann", portrait="🦊")
        await earn(database, guild_id, time.time() - 40 * DAY, {champion: 60})
        await other.start()

        for step in (
            Fault(None, "GET", f"/members/{ann.id}"),
            Fault(None, "POST", f"/channels/{channel.id}/messages"),
            Fault(None, "POST", f"/channels/{channel.id}/messages", carried_out=True),
        ):
            club.discord.inject(step)
            await ends_it.start()
            await until(lambda step=step: step.spent, "the request that gets no answer")
            await ends_it.kill()
        channel.nonces.clear()  # as Discord does after a few minutes
        await ends_it.start()
        await until(lambda: database.rows("SELECT 1 FROM seasons WHERE is_closed = 1"), "the end")

        assert len(channel.messages) == 1
        assert await database.rows("SELECT user_id, place FROM season_totals") == [(ann.id, 1)]
        assert [bot.errors for bot in club.bots] == [[], []]
