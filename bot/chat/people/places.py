"""What an interaction tells of where it was made, and of what the bot can do there."""

import discord

from bot.chat.api import cache
from bot.chat.api.internals import is_personal


def in_own_dm(interaction: discord.Interaction) -> bool:
    """The DM with the bot. A group DM, or one between two friends, has no server either."""
    return not (interaction.guild_id or interaction.context.private_channel)


def is_bot_absent(interaction: discord.Interaction) -> bool:
    """Whether this is a server, or other people's DM, that the bot has not been added to."""
    if not interaction.guild_id:
        return not in_own_dm(interaction)
    # A server that has the bot keeps its say, whichever installation the request came through.
    if interaction.client.get_guild(interaction.guild_id):
        return False
    return is_personal(interaction) or not interaction.app_permissions.view_channel


def has_only_token(interaction: discord.Interaction) -> bool:
    """Whether a request of the bot's own to this channel would fail."""
    return is_personal(interaction) or is_bot_absent(interaction) or _is_out_of_reach(interaction)


def forces_ephemeral(interaction: discord.Interaction) -> bool:
    """Whether Discord will show our answers to nobody else, whatever we ask for."""
    is_external = bool(interaction.guild_id) and is_bot_absent(interaction)
    return is_external and not interaction.permissions.use_external_apps


def _is_out_of_reach(interaction: discord.Interaction) -> bool:
    guild, channel, allowed = interaction.guild, interaction.channel, interaction.app_permissions
    if guild is None:
        return False
    if not allowed.view_channel:
        return True
    if not isinstance(channel, discord.Thread):
        return not (allowed.send_messages or _is_muted(guild, channel, "send_messages"))
    if channel.is_private() and not (guild.get_thread(channel.id) or allowed.manage_threads):
        return True  # the gateway tells of every thread that the bot is in
    is_muted = _is_muted(guild, channel.parent, "send_messages_in_threads")
    return not (allowed.send_messages_in_threads or is_muted)


def _is_muted(guild: discord.Guild, channel: object, permission: str) -> bool:
    """Whether moderators took it from the bot by name. A token is no way round that."""
    if not cache.is_known(guild):  # they may have, and the permission is missing in any case
        return True
    if not isinstance(channel, discord.abc.GuildChannel):
        return False
    named: list[discord.Member | discord.Role] = (
        [guild.me, guild.self_role] if guild.self_role else [guild.me]
    )
    return any(getattr(channel.overwrites_for(one), permission) is False for one in named)
