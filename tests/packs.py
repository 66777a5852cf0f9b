"""Our games, for the tests that run on every one."""

import pytest

from bot.games.builtin import PACKS
from bot.store.games.tables import TableStore
from bot.table.shards import Shards
from render.catalogue import ENGLISH

WORDS = PACKS.words(ENGLISH)
SHORT = {pack.id: dict(pack.short) for pack in PACKS.values()}
WITH_LEVELS = [game.id for game in PACKS.games if game.has_levels]
OF_LUCK = [game for game in PACKS if game not in WITH_LEVELS]
WITH_SECRET_HANDS = [pack.id for pack in PACKS.values() if pack.controls.has_secret_hand]


class ByGame(dict):
    """What a test needs to know of each game. Run the test on every game, not on these keys."""

    def __missing__(self, game):
        __tracebackhide__ = True
        pytest.fail(f"This test has data for {', '.join(self)}. Add that for {game}.")


def table_store(database):
    return TableStore(database, Shards(), PACKS)
