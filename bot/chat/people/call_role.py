"""The role that Call for players pings: which one it may be, and whether the bot hands it out."""

from contextlib import suppress

import discord

from bot.chat.people import roles
from bot.pages.server.calls import Giving
from bot.runtime.games.tables import Tables
from bot.table.model import Phase, Table
from bot.table.preferences.house_rules import HouseRules
from bot.table.refusal import Refusal, Why
from bot.table.seats import calls


def require_suitable(role: discord.Role, rules: HouseRules, champion_role: int) -> None:
    if roles.is_automatic(role):
        raise Refusal(Why.CALL_ROLE_AUTOMATIC)
    if roles.has_powers(role) or role.id in (rules.organiser_role, champion_role):
        raise Refusal(Why.CALL_ROLE_POWERFUL)


def giving(role: discord.Role, rules: HouseRules) -> Giving:
    """Anyone may ask for the role, so it must open no channel, and be no way round a manager."""
    if not roles.is_only_a_label(role) or role.id == rules.organiser_role:
        return Giving.DOES_MORE
    if not roles.can_give(role.guild.me, role):
        return Giving.BOT_CANNOT
    return Giving.WORKS if rules.gives_call_role else Giving.MANAGER_COULD_NOT


async def set_in_lobbies(tables: Tables, guild_id: int, role_id: int) -> None:
    for table in await _lobbies(tables, guild_id):
        with suppress(Refusal):
            await tables.change(table.id, calls.set_role, role_id)


async def note_deleted(tables: Tables, role: discord.Role) -> None:
    """Of any role. The house rules leave a deleted one out by themselves."""
    if any(table.call_role == role.id for table in await _lobbies(tables, role.guild.id)):
        await set_in_lobbies(tables, role.guild.id, 0)


async def _lobbies(tables: Tables, guild_id: int) -> list[Table]:
    phases = (Phase.DRAFT, Phase.LOBBY)
    found = [one for phase in phases for one in await tables.store.in_guild(guild_id, phase)]
    return await tables.readable(found)
