"""What discord.py's copy of a server proves: yes, no, or nothing.

An unavailable server has no roles or channels, or old ones. A channel that the bot cannot view
comes with made-up overwrites. discord.py reads both as if everything were gone or forbidden.
"""

from contextlib import suppress
from enum import Enum, auto
from typing import NoReturn

import discord

from bot.chat.api.faults import Unavailable

HIDDEN_NAME = "___hidden___"  # discord.py drops the flag that goes with it
LOOK_AGAIN_SECONDS = 60


class Answer(Enum):
    YES = auto()
    NO = auto()
    CANNOT_TELL = auto()

    def __bool__(self) -> NoReturn:
        raise TypeError("An answer has three values, so compare it with one.")


def is_known(guild: discord.Guild) -> bool:
    """The stand-in that comes with an interaction is not marked, but it has no roles either."""
    return not guild.unavailable and guild.get_role(guild.id) is not None


def require_known(guild: discord.Guild) -> discord.Guild:
    if not is_known(guild):
        raise Unavailable
    return guild


def is_unavailable(client: discord.Client, guild_id: int) -> bool:
    """While it is, not even Discord's own refusals prove anything about it."""
    guild = client.get_guild(guild_id)
    return guild is not None and not is_known(guild)


async def until_available(client: discord.Client, guild_id: int) -> None:
    """Or until the bot is no longer in it."""
    while is_unavailable(client, guild_id):
        with suppress(TimeoutError):
            await client.wait_for(
                "guild_available", check=lambda one: one.id == guild_id, timeout=LOOK_AGAIN_SECONDS
            )


def may(member: discord.Member, channel: object, permission: str) -> Answer:
    if (allowed := permissions_in(channel, member)) is None:
        return Answer.CANNOT_TELL
    return Answer.YES if getattr(allowed, permission) else Answer.NO


def permissions_in(channel: object, member: discord.Member) -> discord.Permissions | None:
    """None if there is no telling."""
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return None
    top = channel.parent if isinstance(channel, discord.Thread) else channel
    if top is None or not is_known(channel.guild) or _is_obfuscated(top):
        return None
    return channel.permissions_for(member)


def _is_obfuscated(channel: discord.abc.GuildChannel) -> bool:
    everyone = channel.guild.default_role
    return channel.name == HIDDEN_NAME and channel.overwrites_for(everyone).view_channel is False
