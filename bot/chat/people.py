"""From a Discord user to someone who can sit at a table."""

from collections.abc import Callable
from contextlib import suppress

import discord

from bot.chat.permissions import can_see
from bot.chat.request import Request, User
from bot.runtime.tables import Tables
from bot.store.preferences import PROFILES
from bot.table import profile as profiles
from bot.table.model import UNFINISHED, Person
from bot.table.profile import Profile
from bot.table.refusal import Refusal, Why
from bot.tools.locks import Locks
from rules import Game


class People:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._database = tables.store.database
        self._locks = Locks[int]()

    async def profile(self, user: User) -> Profile:
        return await PROFILES.load(self._database, user.id)

    async def person(self, user: User, game: Game) -> Person:
        return (await self.profile(user)).person(game, user.id, user.name, user.display_name)

    async def guest(self, request: Request, user_id: int, game: Game) -> Person:
        """Someone who may be invited to the channel of this request."""
        if (guild := request.interaction.guild) is None:
            raise Refusal(Why.SERVERS_ONLY)
        try:
            member = await guild.fetch_member(user_id)
        except discord.NotFound:
            raise Refusal(Why.INVITE_CANNOT_SEE, guest=user_id) from None
        if member.bot:
            raise Refusal(Why.INVITE_BOT)
        if not await can_see(member, request.interaction.channel):
            raise Refusal(Why.INVITE_CANNOT_SEE, guest=user_id)
        return await self.person(member, game)

    async def change_profile(self, user: User, edit: Callable[[Profile], Profile]) -> Profile:
        """Save a change, and carry it to every unfinished table where they sit."""
        # Under a lock, so that the tables end up with the later of two quick changes.
        async with self._locks[user.id]:
            had_own_name = bool((await self.profile(user)).name)
            profile = await PROFILES.change(self._database, user.id, edit)
            for table in await self._tables.naming(user.id, *UNFINISHED):
                name = _discord_name(user, table.guild_id) if had_own_name else ""
                with suppress(Refusal):
                    await self._tables.change(table.id, profiles.apply, user.id, profile, name)
        return profile


def _discord_name(user: User, guild_id: int) -> str:
    """A nickname belongs to one server, and must not turn up in another."""
    is_there = isinstance(user, discord.Member) and user.guild.id == guild_id
    return user.display_name if is_there else user.global_name or user.name
