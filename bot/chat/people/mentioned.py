"""Someone whom a command or a menu names, as far as the interaction itself tells of them."""

from dataclasses import dataclass
from typing import Any

import discord

from bot.chat.people.permissions import may_take_part


@dataclass(frozen=True)
class Mentioned:
    handle: str
    name: str
    is_bot: bool = False
    can_see: bool = True
    may_take_part: bool = True


def mentioned_in(interaction: discord.Interaction, user_id: int) -> Mentioned | None:
    data: Any = interaction.data or {}
    resolved = data.get("resolved", {})
    if (user := resolved.get("users", {}).get(str(user_id))) is None:
        return None
    member = resolved.get("members", {}).get(str(user_id))
    handle, is_bot = user["username"], user.get("bot", False)
    name = (member or {}).get("nick") or user.get("global_name") or handle
    if member is None or "permissions" not in member:
        return Mentioned(handle, name, is_bot, can_see=bool(member) or not interaction.guild_id)
    allowed = discord.Permissions(int(member["permissions"]))
    is_thread = isinstance(interaction.channel, discord.Thread)
    takes_part = may_take_part(allowed, is_thread=is_thread)
    return Mentioned(handle, name, is_bot, allowed.view_channel, takes_part)
