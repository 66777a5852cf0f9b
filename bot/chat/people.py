"""From a Discord user to someone who can sit at a table."""

import discord

from bot.chat.house import House
from bot.table.model import Person
from rules import Game

PORTRAITS = "🦊🐼🐸🐯🐨🦁🐵🐰🐻🐶🐱🐧🦉🐷🐮🐭🐹🐔🐙🦋🐢🐝🦝🐺"


async def person_of(house: House, user: discord.User | discord.Member, game: Game) -> Person:
    portrait = PORTRAITS[(user.id >> 22) % len(PORTRAITS)]
    return Person(id=user.id, name=user.display_name, handle=user.name, portrait=portrait)
