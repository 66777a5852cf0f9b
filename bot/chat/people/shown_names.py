"""Works out the name that a server shows for someone, and announces it when it is news."""

from cachetools import LRUCache

from bot.chat.people.servers import Servers
from bot.runtime.events import Events, Renamed
from bot.store.database import Database
from bot.store.people.preferences import PROFILES
from bot.tools.locks import Locks

MOST_REMEMBERED = 5000


class ShownNames:
    def __init__(self, database: Database, servers: Servers, events: Events) -> None:
        self._database = database
        self._servers = servers
        self._events = events
        self._announced = LRUCache[tuple[int, int], Renamed](MOST_REMEMBERED)
        self._locks = Locks[tuple[int, int]]()

    async def note(
        self, guild_id: int, user_id: int, discord_name: str, *, may_speak: bool = True
    ) -> None:
        """A chosen name is a way to speak, so it waits for the end of a timeout."""
        key = guild_id, user_id
        async with self._locks[key]:
            profile = await PROFILES.load(self._database, user_id)
            is_chosen = bool(profile.name) and not await self._servers.wants_nicknames(guild_id)
            name = profile.name if is_chosen else discord_name
            event = Renamed(guild_id, user_id, name, profile.portrait_of(user_id), is_chosen)
            if self._announced.get(key) != event and (may_speak or not is_chosen):
                await self._events.announce(event)
                self._announced[key] = event

    def forget(self, guild_id: int, user_id: int) -> None:
        """The next name is news, as another process may have announced a different one since."""
        self._announced.pop((guild_id, user_id), None)
