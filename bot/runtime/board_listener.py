"""What the leaderboards and the daily board do about each event."""

from dataclasses import dataclass
from typing import assert_never

from bot.runtime import events
from bot.runtime.daily.dailies import Dailies
from bot.store.games.stats import StatsStore


@dataclass
class BoardListener:
    stats: StatsStore
    dailies: Dailies

    async def hear(self, event: events.Event) -> None:
        match event:
            case events.Renamed(guild_id, user_id, name, portrait):
                await self.stats.rename(guild_id, user_id, name)
                await self.dailies.rename(guild_id, user_id, name, portrait)
            case events.Gone() | events.Back() | events.Barred() | events.Unbarred():
                pass  # a board leaves out the absent and the barred as it is read
            case events.Erased():
                pass  # their rows are erased with the rest
            case events.ChannelDeleted() | events.ThreadLocked() | events.BotRemoved():
                pass
            case _:
                assert_never(event)
