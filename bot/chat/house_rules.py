"""The house rules that hold where an interaction came from."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.chat.answering import house_of
from bot.store.preferences import HOUSE_RULES
from bot.table.house_rules import HouseRules
from bot.table.model import Table
from bot.table.refusal import Refusal, Why
from bot.wording.house_rules import channels


async def house_rules_of(interaction: discord.Interaction) -> HouseRules:
    """A DM has none."""
    guild = interaction.guild
    return await _rules_of(interaction, guild.id, guild) if guild else HouseRules()


async def require_allowed_channel(interaction: discord.Interaction) -> HouseRules:
    """Refuse unless a game may start here."""
    rules = await house_rules_of(interaction)
    _require_allowed(rules, interaction.channel)
    return rules


async def require_allowed_return(interaction: discord.Interaction, table: Table) -> HouseRules:
    """The same for a game that is played again: from a DM, it goes back to its own channel."""
    if interaction.guild_id or table.in_dm:
        return await require_allowed_channel(interaction)
    # Another process may hold that server, and then neither it nor its channels are known here.
    client = interaction.client
    rules = await _rules_of(interaction, table.guild_id, client.get_guild(table.guild_id))
    if rules.channels and table.channel_id not in rules.channels:
        channel = client.get_channel(table.channel_id)
        with suppress(discord.NotFound, discord.Forbidden):
            channel = channel or await client.fetch_channel(table.channel_id)
        _require_allowed(rules, channel)
    return rules


async def _rules_of(
    interaction: discord.Interaction, guild_id: int, guild: discord.Guild | None
) -> HouseRules:
    """Channels that are known to have been deleted are left out."""
    rules = await HOUSE_RULES.load(house_of(interaction).database, guild_id)
    if guild is None:
        return rules
    return replace(rules, channels=tuple(filter(guild.get_channel, rules.channels)))


def _require_allowed(rules: HouseRules, channel: discord.abc.Snowflake | None) -> None:
    """A thread follows its parent channel."""
    here = channel.parent_id if isinstance(channel, discord.Thread) else channel and channel.id
    if rules.channels and here not in rules.channels:
        raise Refusal(Why.WRONG_CHANNEL, channels=channels(rules.channels))
