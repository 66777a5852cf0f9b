"""Looks people up when the name to show may have changed, by a server's rule or their own wish."""

import asyncio
from dataclasses import dataclass

from bot.chat.people.membership import Membership
from bot.chat.people.shown_names import ShownNames
from bot.chat.request import User
from bot.runtime.night.nights import Nights
from bot.store.games.dailies import DailyStore
from bot.store.people.absences import servers_of
from bot.store.people.preferences import PROFILES
from bot.table.model import Person


@dataclass
class Nicknames:
    membership: Membership
    names: ShownNames
    nights: Nights
    dailies: DailyStore

    async def apply(self, guild_id: int) -> None:
        """After a change of the server's rule on nicknames."""
        nights = await self.nights.store.open_in(guild_id)
        people = [one.person for night in nights for one in night.entrants]
        people += await self.dailies.people_in(guild_id)
        handles = {one.id: one.handle for one in people if await self._has_chosen(one)}
        for user_id in handles:
            self.names.forget(guild_id, user_id)
        found = await self.membership.members(guild_id, handles)
        for user_id in handles.keys() - found.keys():
            await self.names.note(guild_id, user_id, handles[user_id])

    async def carry(self, user: User) -> None:
        """After a change of the name or picture in their profile, to every server."""
        servers = await servers_of(self.dailies.database, user.id)
        await asyncio.gather(*(self._carry_to(guild_id, user) for guild_id in servers))

    async def _carry_to(self, guild_id: int, user: User) -> None:
        self.names.forget(guild_id, user.id)
        if guild_id:
            await self.membership.members(guild_id, [user.id], afresh=True)
        else:
            await self.names.note(0, user.id, user.global_name or user.name)

    async def _has_chosen(self, person: Person) -> bool:
        profile = await PROFILES.load(self.dailies.database, person.id)
        return bool(profile.name) or person.name in profile.names_used
