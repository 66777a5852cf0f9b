"""Our games, for the tests that run on every one."""

from bot.games.builtin import PACKS
from bot.store.games.tables import TableStore
from bot.table.shards import Shards
from render.catalogue import ENGLISH

WORDS = PACKS.words(ENGLISH)
SHORT = {pack.id: dict(pack.short) for pack in PACKS.values()}


def table_store(database):
    return TableStore(database, Shards(), PACKS)
