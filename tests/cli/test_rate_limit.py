"""The processes' shares of Discord's global rate limit."""

import random
import time
from types import SimpleNamespace

import aiohttp
import pytest
from prometheus_client import REGISTRY

from bot.chat.api.rate_limit import LimitedConnector, RateLimit, share
from bot.settings import Settings
from tests.loopback.server import Discord


def running(ids, count):
    return Settings(database="postgresql:///cards", shard_count=count, shard_ids=ids)


def test_the_shares_follow_the_shards_and_add_up_to_under_fifty(home):
    small, large = share(running([0], 4)), share(running([1, 2, 3], 4))
    assert large == 3 * small
    assert small + large == share(Settings()) < 50


@pytest.mark.parametrize("rate", [45, 11.25, 0.5])
def test_no_second_holds_more_than_the_rate(rate):
    limit, chance = RateLimit(rate), random.Random(1)
    asked = sorted(chance.uniform(0, 3) for _ in range(400))
    sent = [now + limit.book(now) for now in asked]

    burst = max(1, int(rate))
    assert sent[:burst] == asked[:burst]
    assert all(late - early > 0.999 for early, late in zip(sent, sent[burst:], strict=False))
    assert len(sent) / sent[-1] == pytest.approx(rate, rel=0.12)


@pytest.mark.parametrize("is_held", [True, False])
async def test_a_flood_is_held_to_the_limit_and_refusals_are_counted(home, monkeypatch, is_held):
    if not is_held:
        monkeypatch.setattr("bot.chat.api.rate_limit.REQUESTS_A_SECOND", 10_000)
        # Discord's second never ends, so a slow machine floods it too.
        stopped = SimpleNamespace(monotonic=lambda: 1.0, time=time.time)
        monkeypatch.setattr("tests.loopback.limits.time", stopped)
    counted = REGISTRY.get_sample_value("cardnight_rate_limited_total")
    settings = running([0], 2)
    async with (
        Discord() as discord,
        aiohttp.ClientSession(connector=LimitedConnector(settings)) as session,
    ):
        url = f"http://127.0.0.1:{discord.port}/api/v10/users/@me"
        for _ in range(60):
            await session.get(url, headers={"Authorization": f"Bot {discord.world.bot_token}"})

    refused = discord.statuses[429]
    assert (refused == 0) is is_held
    assert REGISTRY.get_sample_value("cardnight_rate_limited_total") == counted + refused
