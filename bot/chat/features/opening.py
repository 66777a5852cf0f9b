"""Opening a table: `/play` by the house rules, and `/tables`."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.chat import permissions
from bot.chat.answering import (
    Owed,
    acknowledge,
    answering,
    hand_over,
    house_of,
    privately,
    reply,
)
from bot.chat.clicks import Action, Commands
from bot.chat.features.invitations import guest_for
from bot.chat.features.threads import open_in_thread, thread_parent
from bot.chat.house_rules import require_allowed_channel
from bot.chat.people import person_of
from bot.chat.slash_options import Field, command_with
from bot.chat.stage import wait_for
from bot.layout import lines
from bot.pages.lobby import busy_page, lobbies_page
from bot.pages.messages import TABLE
from bot.table import lobby
from bot.table.house_rules import HouseRules, all_options
from bot.table.model import Phase, Table
from bot.table.refusal import Refusal, Why
from bot.wording import commands as described
from bot.wording import lobby as wording
from bot.wording.characters import CHARACTERS
from bot.wording.games import words_for
from bot.wording.house_rules import NO_THREAD
from bot.wording.refusals import explain
from rules import GAMES, Game

LOOK_SECONDS = 1.5


async def play(game: Game, interaction: discord.Interaction, values: dict[str, Any]) -> None:
    house = house_of(interaction)
    async with answering(interaction):
        house.throttle.spend(interaction.user.id)
        permissions.require_table_here(interaction)
        is_public = await _can_answer_with_table(interaction)
        await acknowledge(interaction, Owed.PUBLIC if is_public else Owed.PRIVATE)
        rules, guest = await require_allowed_channel(interaction), values.pop("invite", None)
        table = await _new_table(interaction, game, rules.changes_to(game) | values)
        if _gets_thread(interaction, rules):
            table = await _open_apart(interaction, table)
        elif there := await house.tables.in_channel(table.channel_id):
            table = await _offer_both(interaction, there, table)
        elif is_public:
            await _open_as_answer(interaction, table)
        else:
            await house.tables.open(table)
            await reply(interaction, wording.opened_in(table.channel_id))
        if guest:
            person = await guest_for(interaction, table, guest.id)
            await house.tables.change(table.id, lobby.invite, interaction.user.id, person)


async def _can_answer_with_table(interaction: discord.Interaction) -> bool:
    """Whether the answer will be public must be settled before acknowledging, and in time."""
    with suppress(TimeoutError):
        async with asyncio.timeout(LOOK_SECONDS):
            rules = await require_allowed_channel(interaction)
            there = await house_of(interaction).tables.store.live_in(interaction.channel_id or 0)
            return not (there or _gets_thread(interaction, rules))
    return False


def _gets_thread(interaction: discord.Interaction, rules: HouseRules) -> bool:
    return rules.threads and not isinstance(interaction.channel, discord.Thread)


async def _new_table(interaction: discord.Interaction, game: Game, values: dict[str, Any]) -> Table:
    house, opponent = house_of(interaction), values.pop("opponent", None)
    now, host = house.tables.clock(), await person_of(house, interaction.user, game)
    table = lobby.new_table(
        now, game, host, interaction.guild_id or 0, interaction.channel_id or 0, values
    )
    return lobby.set_ai(table, now, host.id, len(table.seats) - 1, character=opponent)


async def _open_as_answer(interaction: discord.Interaction, table: Table) -> None:
    house = house_of(interaction)
    stage = await house.director.attend(interaction, table)
    stage.screen(TABLE).token = house.director.token(interaction)
    stage.screen(TABLE).was_pressed = True
    await house.tables.open(table)
    hand_over(interaction)
    await wait_for(stage.refresh(TABLE))


async def _open_apart(interaction: discord.Interaction, wished: Table) -> Table:
    """Open it in a thread, or if none can be made, here after all."""
    house, draft = house_of(interaction), replace(wished, phase=Phase.DRAFT)
    await house.tables.open(draft)
    try:
        table = await open_in_thread(interaction, draft)
    except Refusal as refusal:
        if refusal.why not in (Why.NO_THREAD, Why.MISSING_PERMISSIONS):
            raise
        await house.director.attend(interaction, draft)
        table = await house.tables.change(draft.id, lobby.place, draft.channel_id)
        cure = explain(refusal) if refusal.why is Why.MISSING_PERMISSIONS else None
        await reply(interaction, lines(NO_THREAD, cure))
    else:
        await reply(interaction, wording.opened_in(table.channel_id))
    return table


async def _offer_both(interaction: discord.Interaction, there: Table, wished: Table) -> Table:
    """Offer the table that is there, or the one wished for in a thread."""
    house = house_of(interaction)
    draft = replace(wished, phase=Phase.DRAFT)
    await house.tables.open(draft)
    stage = await house.director.attend(interaction, there)
    stage.refresh(TABLE)
    can_thread = thread_parent(interaction) is not None
    await reply(interaction, busy_page(there, stage.url, draft if can_thread else None))
    return draft


@app_commands.command(name="tables", description=described.TABLES)
@app_commands.guild_only()
@privately
async def list_tables(interaction: discord.Interaction) -> None:
    tables, guild, member = house_of(interaction).tables, interaction.guild, interaction.user
    if guild is None or not isinstance(member, discord.Member):
        raise Refusal(Why.SERVERS_ONLY)
    lobbies = await tables.readable(await tables.store.in_guild(guild.id, Phase.LOBBY))
    visible = [
        table
        for table in lobbies
        if await permissions.can_see(member, guild.get_channel_or_thread(table.channel_id))
    ]
    await reply(interaction, lobbies_page(visible))


def _play_group() -> app_commands.Group:
    group = app_commands.Group(name="play", description=described.PLAY)
    characters = {character.name: key for key, character in CHARACTERS.items()}
    for game in GAMES.values():
        fields = [
            Field("invite", described.PLAY_INVITE, discord.User),
            *map(Field.of, all_options(game)),
            Field("opponent", described.PLAY_OPPONENT, str, characters),
        ]
        group.add_command(command_with(game.id, words_for(game).blurb, fields, partial(play, game)))
    return group


COMMANDS: Commands = [_play_group(), list_tables]
ACTIONS: dict[str, Action] = {}
