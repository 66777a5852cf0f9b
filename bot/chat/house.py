"""Everything that a running bot holds, wired together."""

from contextlib import suppress

import discord

from bot.chat.budget import share
from bot.chat.courier import Courier
from bot.chat.director import Director
from bot.chat.easel import Easel
from bot.chat.projector import Projector
from bot.chat.relay import Relay
from bot.chat.soundtrack import Soundtrack
from bot.chat.throttle import Throttle
from bot.chat.voice import Voice
from bot.settings import Settings
from bot.store.database import Database
from bot.store.messages import MessageStore
from bot.store.tables import TableStore
from bot.table import seating
from bot.table.alarm import Alarm
from bot.table.dealer import Dealer
from bot.table.housekeeping import Housekeeping
from bot.table.model import Happening, Table
from bot.table.refusal import Refusal
from bot.table.shards import Shards
from bot.table.tables import Tables
from bot.table.thinker import Thinker
from bot.tools.locks import Locks


def now() -> float:
    return discord.utils.utcnow().timestamp()


class House:
    def __init__(self, client: discord.Client, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.database = database
        self.shards = _shards(settings)
        self.messages = MessageStore(database)
        self.tables = Tables(TableStore(database, self.shards), now)
        self.throttle = Throttle(now)
        # For requests of several steps, which a double tap would repeat.
        self.errands = Locks[str]()
        self.thinker = Thinker()
        self.easel = Easel()
        self.voice = Voice(client)
        courier = Courier(client, self.messages, now, share(settings))
        self.director = Director(self.tables, courier, self.easel)
        self.dealer = Dealer(self.tables, self.thinker, settings.ai_pause, self.director.seen)
        self.alarm = Alarm(self.tables)
        self.soundtrack = Soundtrack(self.voice, self.director)
        self.relay = Relay(client, database, self.shards, self.tables, self.director, self.easel)
        self.projector = Projector(self.tables.store)
        self.housekeeping = Housekeeping(
            self.tables, self.shards, settings.keep_days, lambda id_: bool(client.get_guild(id_))
        )
        self.tables.watchers.append(self._on_change)

    def runs(self, table: Table) -> bool:
        """Whether this process has the table's AI, timers and messages."""
        return self.shards.hold(table.guild_id)

    async def put_away(self, table_ids: list[str], why: Happening) -> None:
        for table_id in table_ids:
            with suppress(Refusal):
                await self.tables.change(table_id, seating.put_away, why)

    async def close(self) -> None:
        # First whatever changes tables, then whatever shows them.
        await self.housekeeping.close()
        await self.alarm.close()
        await self.relay.close()
        await self.dealer.close()
        await self.director.close()
        await self.soundtrack.close()
        self.thinker.close()
        self.projector.close()
        self.easel.close()
        self.tables.close()
        self.throttle.close()
        await self.database.close()

    async def _on_change(self, old: Table | None, new: Table) -> None:
        if not self.runs(new):
            self.relay.tell_changed(new)
            return
        try:
            await self.director.watch(old, new)
        finally:
            for watcher in (self.dealer, self.alarm, self.soundtrack):
                await watcher.watch(old, new)


def _shards(settings: Settings) -> Shards:
    if settings.shard_count is None or settings.shard_ids is None:
        return Shards()
    return Shards(settings.shard_count, tuple(settings.shard_ids))
