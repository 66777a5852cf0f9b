"""A command or a click: who asked, where, in which words to answer, and how."""

from dataclasses import dataclass

import discord

from bot.chat.people import places
from bot.chat.replies import Reply
from bot.table.model import Table
from bot.wording import Words
from render.catalogue import Value

User = discord.User | discord.Member


@dataclass(frozen=True)
class Request:
    interaction: discord.Interaction  # to read; only `reply` answers it
    reply: Reply

    @property
    def words(self) -> Words:
        """In the language of whoever asked."""
        return self.reply.words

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

    @property
    def home_id(self) -> int:
        """The server whose standings are meant. 0 wherever the bot has not been added."""
        return 0 if self.is_bot_absent else self.guild_id

    @property
    def in_own_dm(self) -> bool:
        return places.in_own_dm(self.interaction)

    @property
    def is_bot_absent(self) -> bool:
        return places.is_bot_absent(self.interaction)

    def is_at(self, table: Table) -> bool:
        """A table that only its host can see goes by their id."""
        return table.channel_id in (self.channel_id, self.user_id)

    def say(self, message: str, /, **values: Value) -> str:
        return self.words.say(message, **values)
