"""A night in real processes. It is on shard 1, and its hands are played by DM, on shard 0."""

import asyncio

from tests.loopback.club import open_club
from tests.loopback.faults import Fault
from tests.loopback.waiting import until


async def test_a_night_killed_as_it_makes_a_thread_ends_with_nothing_doubled(postgres_location):
    async with open_club(processes=2, database=postgres_location) as club:
        party = club.add_party(3, shard=1, game="old-maid", rounds=1)
        await club.start()
        message = await party.sign_up()
        club.discord.inject(Fault(None, "POST", "/threads", carried_out=True))
        club.discord.press(party.people[0], message, message.button("Start"))
        await until(lambda: party.threads, "a thread that the bot never hears of")
        await club.bots[1].kill()
        await club.bots[1].start()

        await asyncio.wait_for(party.keep_playing(again=False), 120)

        assert await club.audit() == []
        assert len(party.threads) == 1
        [night] = party.nights.values()
        assert sorted(night.sittings[0].points) == [40, 85, 85]
        assert [bot.errors for bot in club.bots] == [[], []]
