"""Ends the wait for a lobby where none could be joined any more."""

from dataclasses import dataclass
from typing import assert_never

from bot.runtime import events
from bot.store.database import Database
from bot.store.people import lobby_alerts


@dataclass
class AlertListener:
    database: Database

    async def hear(self, event: events.Event) -> None:
        match event:
            case events.Gone(guild_id, user_id) | events.Barred(guild_id, user_id):
                await lobby_alerts.erase_person(self.database, guild_id, user_id)
            case events.ChannelDeleted(guild_id, channel_id):
                await lobby_alerts.erase_channel(self.database, guild_id, channel_id)
            case events.BotRemoved(guild_id):
                await lobby_alerts.erase_server(self.database, guild_id)
            case events.Erased():
                pass  # their rows are erased with the rest
            case events.Back() | events.Unbarred() | events.Renamed() | events.ThreadLocked():
                pass
            case _:
                assert_never(event)
