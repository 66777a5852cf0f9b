"""What seasons do about each event."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import assert_never

from bot.runtime import events
from bot.store.season import roles_given
from bot.store.season.seasons import SeasonStore


@dataclass
class SeasonListener:
    store: SeasonStore
    take_role: Callable[[int, int | None], Awaitable[None]]  # from someone, in a server or in all

    async def hear(self, event: events.Event) -> None:
        match event:
            case events.Renamed(guild_id, user_id, name, portrait):
                await self.store.rename(guild_id, user_id, name, portrait)
            case events.Barred(guild_id, user_id):
                await self.take_role(user_id, guild_id)
            case events.Erased(user_id):
                await self.take_role(user_id, None)  # while it is still known that we gave it
            case events.Gone(guild_id, user_id):
                # Their roles went with them. One that they get on coming back is not from us.
                for given in await roles_given.given_to(self.store.database, user_id):
                    if given.guild_id == guild_id:
                        await roles_given.drop(self.store.database, given)
            case events.Back() | events.Unbarred():
                pass  # standings leave out the absent and the barred as they are read
            case events.ChannelDeleted() | events.ThreadLocked() | events.BotRemoved():
                pass
            case _:
                assert_never(event)
