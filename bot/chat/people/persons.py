"""From a Discord user to someone who can sit at a table."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import discord

from bot.chat.people.access import Access
from bot.chat.people.nicknames import Nicknames
from bot.chat.people.servers import Servers
from bot.chat.request import Request, User
from bot.runtime.games.tables import Tables
from bot.store.games.coaching import has_results
from bot.store.games.messages import MessageStore
from bot.store.people.preferences import PROFILES
from bot.table.model import UNFINISHED, Person, Table
from bot.table.preferences import profile as profiles
from bot.table.preferences.profile import Profile
from bot.table.refusal import Refusal
from bot.tools.locks import Locks
from rules import Game


class People:
    def __init__(
        self, tables: Tables, servers: Servers, access: Access, nicknames: Nicknames
    ) -> None:
        self._servers = servers
        self._access = access
        self._nicknames = nicknames
        self._tables = tables
        self._database = tables.store.database
        self._locks = Locks[int]()

    async def profile(self, user: User) -> Profile:
        return await PROFILES.load(self._database, user.id)

    async def person(self, user: User, game: Game) -> Person:
        guild_id = user.guild.id if isinstance(user, discord.Member) else 0
        profile = await self._as_allowed(await self.profile(user), guild_id)
        return await self._person(profile, game, user.id, user.name, user.display_name)

    async def person_at(
        self, request: Request, table: Table, game: Game, *, afresh: bool = False
    ) -> Person:
        """Whoever asked, as the table's server knows them, though they may be asking in a DM."""
        user, name = request.user, await self._access.require(request, table, afresh=afresh)
        profile = await self._as_allowed(await self.profile(user), table.server_id)
        return await self._person(profile, game, user.id, user.name, name)

    async def guest(
        self, table: Table, user_id: int, handle: str, name: str
    ) -> tuple[Person, bool]:
        """Someone known only by their names, and whether they take invitations."""
        profile = await PROFILES.load(self._database, user_id)
        profile = await self._as_allowed(profile, table.server_id)
        return await self._person(profile, table.game, user_id, handle, name), profile.invitations

    async def rename_all(self, guild_id: int) -> None:
        """Bring a server's unfinished tables in line with its rule on nicknames."""
        for phase in UNFINISHED:
            table_ids = await self._tables.store.in_guild(guild_id, phase)
            for table in await self._tables.readable(table_ids):
                for person in (*table.people, *table.invited):
                    profile = await PROFILES.load(self._database, person.id)
                    if profile.name:
                        await self._rename(table, person, profile)

    async def change_profile(self, user: User, edit: Callable[[Profile], Profile]) -> Profile:
        """Save a change, and carry it to every unfinished table where they sit, and beyond."""
        # Under a lock, so that the tables end up with the later of two quick changes.
        async with self._locks[user.id]:
            old = await self.profile(user)
            profile = await PROFILES.change(self._database, user.id, edit)
            for table in await self._tables.naming(user.id, *UNFINISHED):
                if table.in_dm:
                    name = (user.global_name or user.name) if old.name else ""
                    await self._apply(table, user.id, profile, name)
                else:
                    await self._carry(table, user.id, old, profile)
            if (profile.name, profile.portrait) != (old.name, old.portrait):
                await self._nicknames.carry(user)
        return profile

    async def _person(
        self, profile: Profile, game: Game, user_id: int, handle: str, name: str
    ) -> Person:
        has_played = game.id in profile.games_played or await has_results(
            self._database, user_id, game.id
        )
        _, refused_at = await MessageStore(self._database).dm_channel(user_id)
        person = profile.person(game, user_id, handle, name)
        return replace(person, is_beginner=not has_played, refused_dm=refused_at is not None)

    async def _rename(self, table: Table, person: Person, profile: Profile) -> None:
        verdict = await self._access.verdict(table, person.id, afresh=True)
        await self._apply(table, person.id, profile, verdict.name or person.handle)

    async def _as_allowed(self, profile: Profile, guild_id: int) -> Profile:
        is_set_aside = profile.name and await self._servers.wants_nicknames(guild_id)
        return replace(profile, name="") if is_set_aside else profile

    async def _apply(self, table: Table, user_id: int, profile: Profile, name: str) -> None:
        profile = await self._as_allowed(profile, table.server_id)
        with suppress(Refusal):
            await self._tables.change(table.id, profiles.apply, user_id, profile, name)

    async def _carry(self, table: Table, user_id: int, old: Profile, new: Profile) -> None:
        """A name or a picture is a way to speak in a channel, and so needs the server's leave."""
        if (at := table.seat_of(user_id)) is None or (seated := table.seats[at].person) is None:
            return
        is_renamed = new.name != old.name or new.name not in ("", seated.name)
        name = ""
        if is_renamed or new.portrait_of(user_id) != seated.portrait:
            verdict = await self._access.verdict(table, user_id, afresh=True)
            if verdict.why_not:
                new = replace(new, name="", portrait=seated.portrait)
            elif is_renamed:
                name = verdict.name or seated.handle
        await self._apply(table, user_id, new, name)
