"""What Notify me, calls for players and a result's ratings store, on both databases."""

import asyncio
from functools import partial

import pytest

from bot.store.people import lobby_alerts, player_calls
from bot.table.refusal import Refusal
from tests.records.club import ANN, BEN, SERVER, open_club


async def test_alerts_are_bounded_and_stand(database_location):
    async with open_club(database_location) as club:
        database, now = club.database, club.now
        for channel_id in (1, *range(1, lobby_alerts.MOST_EACH + 1)):
            await lobby_alerts.add(database, SERVER, channel_id, ANN.id, now)
        with pytest.raises(Refusal):
            await lobby_alerts.add(database, SERVER, 99, ANN.id, now)

        assert [await lobby_alerts.remove(database, 1, ANN.id) for _ in range(2)] == [True, False]
        assert len(await lobby_alerts.waiting_in(database, SERVER, now)) == 9
        await lobby_alerts.erase_old(database, now + lobby_alerts.KEPT_SECONDS)
        assert len(await lobby_alerts.channels_of(database, ANN.id, 0, now)) == 9


async def test_lobbies_at_the_same_moment_keep_to_the_daily_cap(database_location):
    async with open_club(database_location) as club:
        tables = [await club.game(ANN, BEN, winners=(0,)) for _ in range(3)]
        database, now = club.database, club.now
        await lobby_alerts.add(database, SERVER, 1, ANN.id, now)
        [alert] = await lobby_alerts.waiting_in(database, SERVER, now)

        telling = (lobby_alerts.note_told(database, alert, one, 4, now) for one in tables * 2)

        assert sum(await asyncio.gather(*telling)) == 2  # one host has half of the cap


async def test_a_call_that_was_not_made_costs_nothing(database_location):
    async with open_club(database_location) as club:
        charge = partial(player_calls.charge, club.database, SERVER, 1, ANN.id, club.now, 0)
        await player_calls.refund(club.database, await charge())
        await charge()
        with pytest.raises(Refusal):
            await charge()


async def test_a_result_keeps_the_changes_that_it_first_showed(database_location):
    async with open_club(database_location) as club:
        table = await club.game(ANN, BEN, winners=(0,))
        won, lost = table.rating_changes
        assert won.after > won.before == lost.before > lost.after
        assert (await club.tables.store.load(table.id)).rating_changes == (won, lost)
