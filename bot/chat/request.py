"""A command or a click: who asked, where, in which words to answer, and how."""

from dataclasses import dataclass

import discord

from bot.chat.replies import Reply
from bot.wording import Words
from render.catalogue import Value

User = discord.User | discord.Member


@dataclass(frozen=True)
class Request:
    interaction: discord.Interaction  # to read; only `reply` answers it
    reply: Reply
    words: Words

    @property
    def user(self) -> User:
        return self.interaction.user

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def guild_id(self) -> int:
        """0 in a DM."""
        return self.interaction.guild_id or 0

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    def say(self, message: str, /, **values: Value) -> str:
        return self.words.say(message, **values)
