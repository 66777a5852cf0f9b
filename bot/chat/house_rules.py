"""The house rules that hold where an interaction came from."""

from dataclasses import replace

import discord

from bot.chat.answering import house_of
from bot.store.preferences import HOUSE_RULES
from bot.table.house_rules import HouseRules
from bot.table.refusal import Refusal, Why
from bot.wording.house_rules import channels


async def house_rules_of(interaction: discord.Interaction) -> HouseRules:
    """A DM has none. Channels that have been deleted since are left out."""
    if (guild := interaction.guild) is None:
        return HouseRules()
    rules = await HOUSE_RULES.load(house_of(interaction).database, guild.id)
    return replace(rules, channels=tuple(filter(guild.get_channel, rules.channels)))


async def require_allowed_channel(interaction: discord.Interaction) -> HouseRules:
    """Refuse unless a game may start here. A thread follows its parent channel."""
    rules, channel = await house_rules_of(interaction), interaction.channel
    here = channel.parent_id if isinstance(channel, discord.Thread) else interaction.channel_id
    if rules.channels and here not in rules.channels:
        raise Refusal(Why.WRONG_CHANNEL, channels=channels(rules.channels))
    return rules
