"""Coming and going: joining, leaving, coming back, ending a table, and resuming one."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.chat import permissions
from bot.chat.answering import house_of, privately, reply, turn_page
from bot.chat.clicks import Action, Click, Commands
from bot.chat.finding import table_meant
from bot.chat.house_rules import require_allowed_return
from bot.chat.people import person_of
from bot.games import controls_for
from bot.pages import ids
from bot.pages.messages import TABLE
from bot.pages.questions import which_absentee, which_game, which_seat
from bot.table import lobby, seating
from bot.table.model import LOST_ITS_CHANNEL, Phase, Table
from bot.table.refusal import Refusal, Why
from bot.wording import commands as described
from bot.wording import table as wording


async def join(click: Click) -> None:
    if click.table.phase is Phase.LOBBY:
        person = await person_of(click.house, click.interaction.user, click.table.game)
        await click.change(lobby.join, person)
        if click.screen is None:
            await turn_page(click.interaction, wording.SEAT_TAKEN)
    else:
        # Asked even with one seat free: the press may have been meant for the lobby.
        seats = seating.open_seats(click.table, click.user_id)
        await turn_page(click.interaction, which_seat(click.table, seats))


async def take_seat(click: Click) -> None:
    person = await person_of(click.house, click.interaction.user, click.table.game)
    table = await click.change(seating.take_seat, person, ids.number(click.argument))
    if controls_for(table.game).has_secret_hand:
        await click.house.director.open_hand(click.interaction, table)
    else:
        await turn_page(click.interaction, wording.SEAT_TAKEN)


async def come_back(click: Click) -> None:
    await click.change(seating.come_back, click.user_id)


async def replace(click: Click) -> None:
    click.table.require(Phase.PLAYING)
    click.table.require_host(click.user_id)
    if click.argument:
        await click.change(seating.hand_to_ai, click.user_id, ids.number(click.argument))
        await turn_page(click.interaction, wording.SEAT_GIVEN)
    else:
        await turn_page(click.interaction, which_absentee(click.table))


async def leave_lobby(click: Click) -> None:
    # A late tap on the lobby's button must not give up a game that has just begun.
    click.table.require(Phase.LOBBY)
    await click.change(seating.leave, click.user_id)


@app_commands.command(description=described.LEAVE)
@privately
async def leave(interaction: discord.Interaction) -> None:
    table = await table_meant(interaction)
    table = await house_of(interaction).tables.change(table.id, seating.leave, interaction.user.id)
    await reply(
        interaction, wording.LEFT_GAME if table.phase is Phase.PLAYING else wording.LEFT_TABLE
    )


@app_commands.command(description=described.END)
@privately
async def end(interaction: discord.Interaction) -> None:
    house, table = house_of(interaction), await table_meant(interaction)
    person = await person_of(house, interaction.user, table.game)
    is_moderator = permissions.is_moderator(interaction)
    await house.tables.change(table.id, seating.end, person, is_moderator=is_moderator)
    await reply(interaction, wording.ENDED)


async def _resume(interaction: discord.Interaction, table: Table) -> Table:
    """Go on in the channel where it was asked, or from a DM, in the table's own."""
    house = house_of(interaction)
    permissions.require_table_here(interaction)
    await require_allowed_return(interaction, table)
    await _require_place_for_all(interaction, table)
    channel_id = interaction.channel_id if interaction.guild_id else table.channel_id
    table = await house.tables.change(
        table.id, seating.resume, interaction.user.id, channel_id or 0
    )
    message = interaction.message
    if house.runs(table) and (
        message is None or message.flags.ephemeral or interaction.guild_id is None
    ):
        (await house.director.attend(interaction, table)).renew(TABLE)
    return table


async def _require_place_for_all(interaction: discord.Interaction, table: Table) -> None:
    if interaction.guild is None:
        if not table.in_dm and table.news and table.news.what in LOST_ITS_CHANNEL:
            raise Refusal(Why.RESUME_IN_SERVER)
    elif interaction.channel_id != table.channel_id:
        for person in table.people:
            with suppress(discord.NotFound):  # someone who left the server holds nobody back
                member = await interaction.guild.fetch_member(person.id)
                if not await permissions.can_see(member, interaction.channel):
                    raise Refusal(Why.INVITE_CANNOT_SEE, guest=person.id)


async def resume_pressed(click: Click) -> None:
    await _resume(click.interaction, click.table)
    if click.screen is None:
        await turn_page(click.interaction, wording.RESUMED)


@app_commands.command(description=described.RESUME)
@privately
async def resume(interaction: discord.Interaction) -> None:
    tables, user_id = house_of(interaction).tables, interaction.user.id
    mine = [
        table
        for table in await tables.readable(await tables.store.naming(user_id, Phase.PUT_AWAY))
        if table.guild_id == (interaction.guild_id or 0) and table.seat_of(user_id) is not None
    ]
    if not mine:
        raise Refusal(Why.NOTHING_TO_RESUME)
    if len(mine) > 1:
        await reply(interaction, which_game(mine))
        return
    await _resume(interaction, mine[0])
    await reply(interaction, wording.RESUMED)


COMMANDS: Commands = [leave, end, resume]
ACTIONS = {
    "join": Action(join),
    "take": Action(take_seat),
    "back": Action(come_back, is_on_hand=True),
    "replace": Action(replace),
    "leave": Action(leave_lobby),
    "resume": Action(resume_pressed, is_on_hand=True),
    "resume-here": Action(resume_pressed, reaches_server=True),
}
