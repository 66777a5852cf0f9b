"""A server's people as they are now. Nothing is stored: Discord is asked, and sparingly."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

import discord
from cachetools import TTLCache

from bot.chat.faults import REQUEST_ERRORS
from bot.chat.request import User
from bot.runtime.tables import Clock

FRESH_SECONDS = 5 * 60
MOST_KEPT = 5000
ASKING_SECONDS = 5


class Members:
    def __init__(self, client: discord.Client, clock: Clock) -> None:
        self._client = client
        self._known = TTLCache[tuple[int, int], User](MOST_KEPT, FRESH_SECONDS, clock)

    def note(self, interaction: discord.Interaction) -> None:
        """Every command and click tells its sender's present name."""
        if interaction.guild_id:
            self._known[interaction.guild_id, interaction.user.id] = interaction.user

    async def of(self, guild: discord.Guild, user_ids: Iterable[int]) -> list[User]:
        """These people, less any of whom Discord does not tell in time."""
        found = await asyncio.gather(*(self._one(guild, user_id) for user_id in user_ids))
        return [user for user in found if user]

    async def _one(self, guild: discord.Guild, user_id: int) -> User | None:
        if (user := self._known.get((guild.id, user_id))) is None:
            with suppress(*REQUEST_ERRORS):
                async with asyncio.timeout(ASKING_SECONDS):
                    user = self._known[guild.id, user_id] = await self._fetch(guild, user_id)
        return user

    async def _fetch(self, guild: discord.Guild, user_id: int) -> User:
        try:
            return await guild.fetch_member(user_id)
        except discord.NotFound:  # they have left the server
            return await self._client.fetch_user(user_id)
