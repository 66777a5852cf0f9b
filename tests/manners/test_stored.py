"""The ledger, bars and a reset leaderboard, on both kinds of database."""

import pytest

from bot.store.database import closing
from bot.store.erasing.retention import Retention
from bot.store.games.stats import StatsStore
from bot.store.opening import open_database
from bot.store.people import bars, invitations
from bot.table.options import DAY
from bot.table.refusal import Refusal

SERVER, BOB = 10**18, 10**18 + 1


async def test_a_crowd_cannot_pester_one_guest_and_old_invitations_are_erased(database_location):
    async with closing(await open_database(database_location)) as database:
        for inviter in range(1, invitations.FROM_EVERYONE + 1):
            await invitations.charge(database, inviter, BOB, "table", 0)
        with pytest.raises(Refusal):
            await invitations.charge(database, 99, BOB, "table", 0)

        await invitations.erase_old(database, DAY)
        assert await database.rows("SELECT * FROM invitations") == []


async def test_bars_outlast_a_reset_and_go_with_their_server(database_location):
    async with closing(await open_database(database_location)) as database:
        assert await bars.set_barred(database, SERVER, BOB, is_barred=True)
        assert not await bars.set_barred(database, SERVER, BOB, is_barred=True)
        for game in ("war", None):
            await StatsStore(database).reset_leaderboard(SERVER, game)
        assert await Retention(database).servers() == {SERVER}

        await Retention(database).erase_server(SERVER)
        assert await bars.barred_in(database, SERVER) == frozenset()
