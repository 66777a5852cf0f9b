"""Two processes that are asked for the same try at the same moment."""

import asyncio
from contextlib import AsyncExitStack

from bot.runtime.daily.dailies import Dailies
from bot.runtime.games.ai_players import AiPlayers
from bot.runtime.games.tables import Tables
from bot.store.games.dailies import DailyStore
from bot.store.games.tables import TableStore
from bot.store.opening import open_database
from bot.table.shards import Shards
from tests.in_process import InProcess
from tests.packs import PACKS
from tests.records.club import ANN, SERVER


async def test_they_deal_one_deal_and_open_one_table(database_location):
    async def press_play(dailies):
        deal = await dailies.today(SERVER)
        await dailies.store.note_hard(deal, 0)  # which spares the test a search
        return await dailies.table_of(await dailies.today(SERVER), ANN, 1)

    async with AsyncExitStack() as held:
        database = await open_database(database_location)
        held.push_async_callback(database.close)
        both = []
        for _ in range(2):
            tables = Tables(TableStore(database, Shards(), PACKS), lambda: 2e9)
            both.append(
                Dailies(
                    DailyStore(database, Shards()), tables, PACKS, AiPlayers(PACKS, InProcess())
                )
            )

        first, second = await asyncio.gather(*map(press_play, both))

        assert (first.id, first.seed) == (second.id, second.seed)
        assert await database.rows("SELECT id FROM tables") == [(first.id,)]
