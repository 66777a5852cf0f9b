"""What tables, and the invitations and requests at them, do about each event."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import assert_never

from bot.runtime import events
from bot.runtime.games.tables import Tables
from bot.table.model import UNFINISHED, Happening, Phase, Table
from bot.table.preferences import profile
from bot.table.refusal import Refusal
from bot.table.seats import joining
from bot.table.seats.withdrawing import unseat, withdraw


@dataclass
class TableListener:
    tables: Tables
    flush: Callable[[Table, int], Awaitable[None]]  # waits for the messages on their way to someone

    async def hear(self, event: events.Event) -> None:
        match event:
            case events.Gone(guild_id, user_id):
                # Nobody waits for them at a table that holds no channel, and they may be back.
                await self._unseat(guild_id, user_id, None, everywhere=False)
            case events.Barred(guild_id, user_id, by_id):
                await self._unseat(guild_id, user_id, by_id, everywhere=True)
            case events.Renamed():
                await self._rename(event)
            case events.Erased(user_id):
                await self._unseat_everywhere(user_id)
            case events.ChannelDeleted(_, channel_id):
                await self._put_away_in(channel_id, Happening.CHANNEL_GONE)
            case events.ThreadLocked(_, channel_id):
                await self._put_away_in(channel_id, Happening.THREAD_LOCKED)
            case events.BotRemoved(guild_id):
                await self._put_away_all(guild_id)
            case events.Back() | events.Unbarred():
                pass
            case _:
                assert_never(event)

    async def _unseat(
        self, guild_id: int, user_id: int, by: int | None, *, everywhere: bool
    ) -> None:
        for table in await self.tables.naming(user_id, *UNFINISHED):
            if table.server_id == guild_id and (everywhere or table.can.hold_channel):
                with suppress(Refusal):
                    await self.tables.change(table.id, unseat, user_id, by)
        for table_id in await self.tables.store.in_guild(guild_id, Phase.PLAYING):
            with suppress(Refusal):
                await self.tables.change(table_id, joining.take_back, user_id)

    async def _rename(self, event: events.Renamed) -> None:
        if event.is_chosen:  # `People` carries that, to the channels where they may speak
            return
        for table in await self.tables.naming(event.user_id, *UNFINISHED):
            if table.server_id == event.guild_id:
                with suppress(Refusal):
                    await self.tables.change(table.id, profile.rename, event.user_id, event.name)

    async def _unseat_everywhere(self, user_id: int) -> None:
        for table in await self.tables.naming(user_id, *UNFINISHED):
            with suppress(Refusal):
                left = await self.tables.change(table.id, withdraw, user_id)
                # A message that was still on its way would store their id again.
                await self.flush(left, user_id)

    async def _put_away_in(self, channel_id: int, why: Happening) -> None:
        if table_id := await self.tables.store.live_in(channel_id):
            await self.tables.put_away([table_id], why)

    async def _put_away_all(self, guild_id: int) -> None:
        for phase in (Phase.LOBBY, Phase.PLAYING):
            table_ids = await self.tables.store.in_guild(guild_id, phase)
            await self.tables.put_away(table_ids, Happening.BOT_REMOVED)
