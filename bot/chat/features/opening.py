"""Opening a table: `/play`, a thread when the channel is busy, and `/tables`."""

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
    turn_page,
)
from bot.chat.clicks import Action, Click, Commands
from bot.chat.faults import REQUEST_ERRORS
from bot.chat.features.invitations import guest_for
from bot.chat.people import person_of
from bot.chat.slash_options import Field, command_with
from bot.chat.stage import wait_for
from bot.pages.lobby import busy_page, lobbies_page
from bot.pages.messages import TABLE
from bot.table import lobby
from bot.table.model import Phase, Table
from bot.table.options import game_options, table_options
from bot.table.refusal import Refusal, Why
from bot.wording import commands as described
from bot.wording import lobby as wording
from bot.wording.characters import CHARACTERS
from bot.wording.games import words_for
from bot.wording.names import person_name
from rules import GAMES, Game

LOOK_SECONDS = 1.5


async def play(game: Game, interaction: discord.Interaction, values: dict[str, Any]) -> None:
    house = house_of(interaction)
    async with answering(interaction):
        house.throttle.spend(interaction.user.id)
        permissions.require_table_here(interaction)
        is_busy = await _looks_busy(interaction)
        await acknowledge(interaction, Owed.PRIVATE if is_busy else Owed.PUBLIC)
        guest = values.pop("invite", None)
        table = await _new_table(interaction, game, values)
        if there := await house.tables.in_channel(table.channel_id):
            table = await _offer_both(interaction, there, table)
        elif is_busy:
            await house.tables.open(table)
            await reply(interaction, wording.opened_in(table.channel_id))
        else:
            await _open_as_answer(interaction, table)
        if guest:
            person = await guest_for(interaction, table, guest.id)
            await house.tables.change(table.id, lobby.invite, interaction.user.id, person)


async def _looks_busy(interaction: discord.Interaction) -> bool:
    """Whether the answer will be private must be settled before acknowledging, and in time."""
    with suppress(TimeoutError):
        async with asyncio.timeout(LOOK_SECONDS):
            return bool(
                await house_of(interaction).tables.store.live_in(interaction.channel_id or 0)
            )
    return True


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


async def _offer_both(interaction: discord.Interaction, there: Table, wished: Table) -> Table:
    """Offer the table that is there, or the one wished for in a thread."""
    house = house_of(interaction)
    draft = replace(wished, phase=Phase.DRAFT)
    await house.tables.open(draft)
    stage = await house.director.attend(interaction, there)
    stage.refresh(TABLE)
    can_thread = _thread_parent(interaction) is not None
    await reply(interaction, busy_page(there, stage.url, draft if can_thread else None))
    return draft


def _thread_parent(interaction: discord.Interaction) -> discord.TextChannel | None:
    channel = interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, discord.TextChannel) else None


async def open_in_thread(interaction: discord.Interaction, draft: Table) -> Table:
    house, parent = house_of(interaction), _thread_parent(interaction)
    permissions.require(interaction, "create_public_threads", "send_messages_in_threads")
    await house.tables.check_room(draft.host_id)
    if parent is None or draft.host is None:
        raise Refusal(Why.NO_THREAD)
    name = wording.thread_name(draft, person_name(draft.host))
    try:
        thread = await parent.create_thread(name=name, type=discord.ChannelType.public_thread)
    except REQUEST_ERRORS as error:
        raise Refusal(Why.NO_THREAD) from error
    table = await house.tables.change(draft.id, lobby.place, thread.id)
    with suppress(*REQUEST_ERRORS):
        await thread.add_user(interaction.user)
    return table


async def thread(click: Click) -> None:
    # Under a lock, so that a double tap makes one thread.
    async with click.house.errands[click.table.id]:
        table = await click.house.tables.get(click.table.id)
        if table.phase is Phase.DRAFT:
            table.require_host(click.user_id)
            table = await open_in_thread(click.interaction, table)
    table.require(Phase.LOBBY, Phase.PLAYING)
    await turn_page(click.interaction, wording.opened_in(table.channel_id))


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
            *map(Field.of, [*game_options(game), *table_options(game)]),
            Field("opponent", described.PLAY_OPPONENT, str, characters),
        ]
        group.add_command(command_with(game.id, words_for(game).blurb, fields, partial(play, game)))
    return group


COMMANDS: Commands = [_play_group(), list_tables]
ACTIONS = {"thread": Action(thread, reaches_server=True)}
