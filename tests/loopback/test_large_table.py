"""At a table of eight, those who wait leave room under the rate limit for their own turn."""

from random import Random

import pytest

from bot.chat.api.buckets import Bucket
from bot.chat.delivery.large_tables import KEPT_BY_NEXT, KEPT_BY_OTHERS, kept_back
from bot.table.arranged import dealt_table
from bot.table.model import Person
from tests.loopback.club import open_club
from tests.loopback.large_table import LargeTable
from tests.packs import PACKS


def table_of(people):
    seated = [Person(id=at + 1, name="Ann", handle=f"u{at}", portrait="🙂") for at in range(people)]
    where = {"tag": "test", "table_id": "0" * 12, "guild_id": 1, "channel_id": 1}
    return dealt_table(0, PACKS["crazy-eights"], seated, {"players": 8}, seed=b"any", **where)


def test_only_those_who_wait_at_a_large_table_keep_requests_back():
    table = table_of(8)
    kept = kept_back(table)

    in_turn = [kept.get((table.turn + ahead) % 8 + 1) for ahead in range(8)]
    assert in_turn == [None, KEPT_BY_NEXT, *[KEPT_BY_OTHERS] * 6]
    assert not kept_back(table_of(4))


@pytest.mark.parametrize(("remaining", "wait"), [(4, 1), (3, 2), (2, 5), (0, 5)])
def test_what_is_spare_is_spread_until_the_bucket_is_full_again(remaining, wait):
    assert Bucket(100, remaining, 6).wait(101, keeping=2) == wait


@pytest.mark.thorough
async def test_a_waiting_hand_never_uses_up_its_rate_limit():
    async with open_club() as club:
        table = LargeTable(club.discord, 8, Random(0), thought=0)
        await club.start()
        await table.play(4)

    assert table.handovers
    assert not club.discord.statuses[429]
    assert min(table.room_left) > 0
