"""The real process on a machine whose clock is wrong, beside a Discord whose clock is right."""

import asyncio
import signal
import time

import pytest

from bot.store.database import closing
from bot.store.opening import open_existing
from bot.table.options import DAY
from tests.loopback.club import open_club
from tests.loopback.games import ENDLESS
from tests.loopback.waiting import until

YEAR = 365 * DAY


async def rows(club, sql):
    async with closing(await open_existing(club.database)) as database:
        return await database.rows(sql)


@pytest.mark.thorough
async def test_a_start_a_year_ahead_and_a_jump_to_a_year_behind_do_no_harm():
    async with open_club(ai_pause=0) as club:
        [bot] = club.bots
        ben = club.add_player(*ENDLESS)
        ann = await club.start_with("concentration", {"players": 2, "pairs": 6})
        await asyncio.wait_for(ann.finish(), 60)
        await bot.stop(signal.SIGKILL)
        [(last_seen,)] = await rows(club, "SELECT began_at FROM downtime WHERE ended_at IS NULL")
        assert last_seen == pytest.approx(time.time(), abs=120)

        bot.set_clock(YEAR)
        await bot.start()
        await ben.start()
        await ben.play_a_round()
        bot.set_clock(-YEAR)
        await ben.play_a_round()
        await until(lambda: "clock is ahead by 365 days" in bot.log, "a warning")
        await bot.stop()

        assert await club.audit() == []
        assert sorted(await rows(club, "SELECT phase FROM tables")) == [("finished",), ("playing",)]
        for (at,) in await rows(
            club, "SELECT changed_at FROM tables UNION SELECT began_at FROM downtime"
        ):
            assert at == pytest.approx(time.time(), abs=300)
        assert bot.errors == club.discord.refused == []
