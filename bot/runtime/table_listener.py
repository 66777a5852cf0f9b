"""What tables, and the invitations at them, do about each event."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import assert_never

from bot.runtime import events
from bot.runtime.tables import Tables
from bot.table.model import UNFINISHED, Happening, Phase, Table
from bot.table.refusal import Refusal
from bot.table.withdrawing import withdraw


@dataclass
class TableListener:
    tables: Tables
    flush: Callable[[Table, int], Awaitable[None]]  # waits for the messages on their way to someone

    async def hear(self, event: events.Event) -> None:
        match event:
            case events.Gone(guild_id, user_id):
                for table in await self._tables_of(guild_id, user_id):
                    if not table.is_private:  # nobody waits for them there, and they may be back
                        await self._withdraw(table, user_id)
            case events.Barred(guild_id, user_id):
                for table in await self._tables_of(guild_id, user_id):
                    await self._withdraw(table, user_id)
            case events.Erased(user_id):
                for table in await self.tables.naming(user_id, *UNFINISHED):
                    if left := await self._withdraw(table, user_id):
                        # A message that was still on its way would store their id again.
                        await self.flush(left, user_id)
            case events.ChannelDeleted(_, channel_id):
                await self._put_away_in(channel_id, Happening.CHANNEL_GONE)
            case events.ThreadLocked(_, channel_id):
                await self._put_away_in(channel_id, Happening.THREAD_LOCKED)
            case events.BotRemoved(guild_id):
                for phase in (Phase.LOBBY, Phase.PLAYING):
                    table_ids = await self.tables.store.in_guild(guild_id, phase)
                    await self.tables.put_away(table_ids, Happening.BOT_REMOVED)
            case events.Back() | events.Unbarred() | events.Renamed():
                pass
            case _:
                assert_never(event)

    async def _tables_of(self, guild_id: int, user_id: int) -> list[Table]:
        tables = await self.tables.naming(user_id, *UNFINISHED)
        return [table for table in tables if table.server_id == guild_id]

    async def _withdraw(self, table: Table, user_id: int) -> Table | None:
        with suppress(Refusal):
            return await self.tables.change(table.id, withdraw, user_id)
        return None

    async def _put_away_in(self, channel_id: int, why: Happening) -> None:
        if table_id := await self.tables.store.live_in(channel_id):
            await self.tables.put_away([table_id], why)
