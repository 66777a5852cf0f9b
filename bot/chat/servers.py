"""The house rules that hold where a request came from."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import discord

from bot.chat.request import Request
from bot.store.database import Database
from bot.store.preferences import HOUSE_RULES
from bot.table.house_rules import HouseRules
from bot.table.model import Table
from bot.table.refusal import Refusal, Why


class Servers:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self._client = client
        self._database = database

    async def rules(self, request: Request) -> HouseRules:
        """A DM has none."""
        guild = request.interaction.guild
        return await self._rules_of(guild.id, guild) if guild else HouseRules()

    async def change_rules(
        self, request: Request, edit: Callable[[HouseRules], HouseRules]
    ) -> HouseRules:
        await HOUSE_RULES.change(self._database, request.guild_id, edit)
        return await self.rules(request)

    async def require_allowed_channel(self, request: Request) -> HouseRules:
        """Refuse unless a game may start here."""
        rules = await self.rules(request)
        _require_allowed(rules, request.interaction.channel)
        return rules

    async def require_allowed_return(self, request: Request, table: Table) -> HouseRules:
        """The same for a game that is played again: from a DM, it goes back to its own channel."""
        if request.guild_id or table.in_dm:
            return await self.require_allowed_channel(request)
        # Another process may hold that server, and then neither it nor its channels are known here.
        rules = await self._rules_of(table.guild_id, self._client.get_guild(table.guild_id))
        if rules.channels and table.channel_id not in rules.channels:
            channel = self._client.get_channel(table.channel_id)
            with suppress(discord.NotFound, discord.Forbidden):
                channel = channel or await self._client.fetch_channel(table.channel_id)
            _require_allowed(rules, channel)
        return rules

    async def _rules_of(self, guild_id: int, guild: discord.Guild | None) -> HouseRules:
        """Channels that are known to have been deleted are left out."""
        rules = await HOUSE_RULES.load(self._database, guild_id)
        if guild is None:
            return rules
        return replace(rules, channels=tuple(filter(guild.get_channel, rules.channels)))


def _require_allowed(rules: HouseRules, channel: discord.abc.Snowflake | None) -> None:
    """A thread follows its parent channel."""
    here = channel.parent_id if isinstance(channel, discord.Thread) else channel and channel.id
    if rules.channels and here not in rules.channels:
        raise Refusal(Why.WRONG_CHANNEL, channels=rules.channels)
