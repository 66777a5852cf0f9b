"""A server's rule on nicknames, carried to every place where it still shows an older name."""

from collections.abc import Iterable
from dataclasses import dataclass

import discord

from bot.chat.members import Members
from bot.chat.people import People
from bot.chat.servers import Servers
from bot.night import sign_up
from bot.runtime.nights import Nights
from bot.store.dailies import DailyStore
from bot.store.preferences import PROFILES
from bot.table.model import Person


@dataclass
class Nicknames:
    people: People
    members: Members
    servers: Servers
    nights: Nights
    dailies: DailyStore

    async def apply(self, guild: discord.Guild) -> None:
        await self.people.rename_all(guild.id)
        for night in await self.nights.store.open_in(guild.id):
            names = await self._names(guild, (one.person for one in night.entrants))
            await self.nights.change(night.id, sign_up.rename, names)
        if latest := await self.dailies.latest(guild.id):
            # The day before still shows its winners.
            for deal in filter(None, (latest, await self.dailies.of_day(guild.id, latest.day - 1))):
                tries = (await self.dailies.board(deal)).tries
                names = await self._names(guild, (one.person for one in tries))
                await self.dailies.rename(deal, names)

    async def _names(self, guild: discord.Guild, people: Iterable[Person]) -> dict[int, str]:
        """By user id, for those who have chosen a name. Nobody else needs looking up."""
        names, chosen = {}, {}
        for person in people:
            profile = await PROFILES.load(self.dailies.database, person.id)
            if profile.name or person.name in profile.names_used:
                names[person.id], chosen[person.id] = person.handle, profile.name
        names |= {user.id: user.display_name for user in await self.members.of(guild, names)}
        if await self.servers.wants_nicknames(guild.id):
            return names
        return {user_id: chosen[user_id] or name for user_id, name in names.items()}
