"""Which table a slash command means."""

import discord

from bot.chat.answering import house_of
from bot.table.model import Phase, Table
from bot.table.refusal import Refusal, Why


async def table_here(interaction: discord.Interaction) -> Table:
    table = await house_of(interaction).tables.in_channel(interaction.channel_id or 0)
    if table is None:
        raise Refusal(Why.NO_TABLE)
    return table


async def table_meant(interaction: discord.Interaction) -> Table:
    """The table here, or in a DM without one, the game whose hand is played there."""
    tables, user_id = house_of(interaction).tables, interaction.user.id
    if interaction.guild_id or await tables.store.live_in(interaction.channel_id or 0):
        return await table_here(interaction)
    named = await tables.readable(await tables.store.naming(user_id, Phase.PLAYING))
    seated = [table for table in named if table.seat_of(user_id) is not None]
    if len(seated) != 1:
        raise Refusal(Why.SEVERAL_TABLES if seated else Why.NO_TABLE)
    return seated[0]
