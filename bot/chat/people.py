"""From a Discord user to someone who can sit at a table."""

from collections.abc import Callable
from contextlib import suppress

import discord

from bot.chat.house import House
from bot.store.preferences import PROFILES
from bot.table import profile as profiles
from bot.table.model import Person
from bot.table.profile import UNFINISHED, Profile
from bot.table.refusal import Refusal
from rules import Game

User = discord.User | discord.Member


async def profile_of(house: House, user: User) -> Profile:
    return await PROFILES.load(house.database, user.id)


async def person_of(house: House, user: User, game: Game) -> Person:
    return (await profile_of(house, user)).person(game, user.id, user.name, user.display_name)


async def change_profile(house: House, user: User, edit: Callable[[Profile], Profile]) -> Profile:
    """Save a change, and carry it to every unfinished table where they sit."""
    # Under a lock, so that the tables end up with the later of two quick changes.
    async with house.errands[f"profile {user.id}"]:
        had_own_name = bool((await profile_of(house, user)).name)
        profile = await PROFILES.change(house.database, user.id, edit)
        for phase in UNFINISHED:
            table_ids = await house.tables.store.naming(user.id, phase)
            for table in await house.tables.readable(table_ids):
                name = _discord_name(user, table.guild_id) if had_own_name else ""
                with suppress(Refusal):
                    await house.tables.change(table.id, profiles.apply, user.id, profile, name)
    return profile


def _discord_name(user: User, guild_id: int) -> str:
    """A nickname belongs to one server, and must not turn up in another."""
    is_there = isinstance(user, discord.Member) and user.guild.id == guild_id
    return user.display_name if is_there else user.global_name or user.name
