"""Which roles the bot may hand out. A role can change at any time, so ask again before giving."""

import discord

# Those that act on other people, on their messages, or on the server itself.
POWERS = discord.Permissions.elevated() | discord.Permissions(
    view_audit_log=True,
    view_guild_insights=True,
    mention_everyone=True,
    manage_nicknames=True,
    manage_events=True,
    pin_messages=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
)


def is_automatic(role: discord.Role) -> bool:
    """Nobody can give @everyone, or the role of a bot, of boosters or of subscribers."""
    return role.is_default() or role.managed


def has_powers(role: discord.Role) -> bool:
    """Whether it lets its holders moderate, in the server or in any one channel."""
    return bool(_added_by(role) & POWERS)


def is_only_a_label(role: discord.Role) -> bool:
    """Whether having it changes nothing of what someone may see or do."""
    is_denied = (channel.overwrites_for(role).pair()[1].value for channel in role.guild.channels)
    return not (_added_by(role) or any(is_denied))


def can_give(member: discord.Member, role: discord.Role) -> bool:
    """By Discord's own rule. For the bot, pass `guild.me`."""
    is_above = member.id == role.guild.owner_id or member.top_role > role
    return is_above and member.guild_permissions.manage_roles and not is_automatic(role)


def _added_by(role: discord.Role) -> discord.Permissions:
    """What it allows anywhere, beyond what everyone may do in the whole server."""
    added = role.permissions & ~role.guild.default_role.permissions
    for channel in role.guild.channels:
        added |= channel.overwrites_for(role).pair()[0]
    return added
