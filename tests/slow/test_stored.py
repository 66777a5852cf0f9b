"""What Notify me and a result's ratings store, on both databases."""

import pytest

from bot.store.people import lobby_alerts
from bot.table.refusal import Refusal
from tests.records.club import ANN, BEN, SERVER, open_club


async def test_alerts_are_bounded_and_taken_once(database_location):
    async with open_club(database_location) as club:
        database, now = club.database, club.now
        for channel_id in (1, *range(1, lobby_alerts.MOST_EACH + 1)):
            await lobby_alerts.add(database, SERVER, channel_id, ANN.id, now)
        with pytest.raises(Refusal):
            await lobby_alerts.add(database, SERVER, 99, ANN.id, now)

        assert [await lobby_alerts.remove(database, 1, ANN.id) for _ in range(2)] == [True, False]
        assert len(await lobby_alerts.waiting_in(database, SERVER, now)) == 9
        await lobby_alerts.erase_old(database, now + lobby_alerts.KEPT_SECONDS)
        assert await lobby_alerts.channels_of(database, ANN.id, 0, now) == []


async def test_a_result_keeps_the_changes_that_it_first_showed(database_location):
    async with open_club(database_location) as club:
        table = await club.game(ANN, BEN, winners=(0,))
        won, lost = table.rating_changes
        assert won.after > won.before == lost.before > lost.after
        assert (await club.tables.store.load(table.id)).rating_changes == (won, lost)
