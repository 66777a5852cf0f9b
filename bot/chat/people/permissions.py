"""What the bot needs to be allowed, and what people are."""

import discord

from bot.chat.api import cache
from bot.table.refusal import Refusal, Why

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    create_events=True,
    connect=True,
    speak=True,
)
UNKNOWN_MEMBER = (10007, 10013)


def require(interaction: discord.Interaction, *names: str) -> None:
    missing = [name for name in names if not getattr(interaction.app_permissions, name)]
    if interaction.guild_id and missing:
        raise Refusal(Why.MISSING_PERMISSIONS, permissions=missing)


def require_table_here(interaction: discord.Interaction) -> None:
    is_thread = isinstance(interaction.channel, discord.Thread)
    require(
        interaction, "view_channel", "send_messages_in_threads" if is_thread else "send_messages"
    )


def managed_server(interaction: discord.Interaction) -> discord.Guild:
    """Checked on every click, since a panel can outlast its owner's role."""
    if interaction.guild is None:
        raise Refusal(Why.SERVERS_ONLY)
    if not is_manager(interaction):
        raise Refusal(Why.MANAGERS_ONLY)
    return cache.require_known(interaction.guild)


def is_manager(interaction: discord.Interaction) -> bool:
    return interaction.permissions.manage_guild or interaction.permissions.administrator


def can_expel(interaction: discord.Interaction) -> bool:
    """Whether they can keep a member from playing, by Discord's own means."""
    means = ("administrator", "kick_members", "ban_members", "moderate_members", "manage_roles")
    return any(getattr(interaction.permissions, name) for name in means)


def is_moderator(interaction: discord.Interaction) -> bool:
    """By Discord's permissions alone. `Servers.may_moderate` knows of organisers too."""
    return moderates(interaction.permissions)


def moderates(allowed: discord.Permissions) -> bool:
    return (
        allowed.manage_messages
        or allowed.manage_channels
        or allowed.manage_guild
        or allowed.administrator
    )


async def can_see(member: discord.Member, channel: object) -> bool:
    """False too of a channel that is hidden from the bot, where nobody can play through it."""
    cache.require_known(member.guild)
    if (allowed := cache.permissions_in(channel, member)) is None:
        return False
    if not (allowed.view_channel and isinstance(channel, discord.Thread)):
        return allowed.view_channel
    try:
        return await in_thread(member, channel, allowed)
    except (discord.Forbidden, discord.NotFound):
        return False


async def can_play_in(member: discord.Member, channel: object) -> bool:
    allowed, is_thread = cache.permissions_in(channel, member), isinstance(channel, discord.Thread)
    may_write = allowed is not None and may_take_part(allowed, is_thread=is_thread)
    return may_write and await can_see(member, channel)


async def in_thread(
    member: discord.Member, thread: discord.Thread, allowed: discord.Permissions
) -> bool:
    """Whether someone who can see a thread's channel can see the thread."""
    if thread.is_private() and not allowed.manage_threads:
        try:
            await thread.fetch_member(member.id)
        except discord.NotFound as error:
            if error.code not in UNKNOWN_MEMBER:
                raise
            return False
    return True


def may_take_part(allowed: discord.Permissions, *, is_thread: bool) -> bool:
    """A timeout takes these away too."""
    may_write = allowed.send_messages_in_threads if is_thread else allowed.send_messages
    return allowed.view_channel and may_write and allowed.use_application_commands


def require_may_take_part(interaction: discord.Interaction) -> None:
    """Discord lets anyone who can see a button press it."""
    is_thread = isinstance(interaction.channel, discord.Thread)
    if interaction.guild_id and not may_take_part(interaction.permissions, is_thread=is_thread):
        raise Refusal(Why.SILENCED)
