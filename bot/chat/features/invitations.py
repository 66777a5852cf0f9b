"""Inviting a friend, and their answer."""

from functools import partial

import discord
from discord import app_commands

from bot.chat.answering import house_of, privately, reply
from bot.chat.clicks import Action, Click, Commands
from bot.chat.finding import table_here
from bot.chat.people import person_of
from bot.chat.permissions import can_see
from bot.pages import ids
from bot.table import lobby
from bot.table.model import Person, Table
from bot.table.refusal import Refusal, Why
from bot.wording import commands as described
from bot.wording.lobby import invited


async def guest_for(interaction: discord.Interaction, table: Table, user_id: int) -> Person:
    if interaction.guild is None:
        raise Refusal(Why.SERVERS_ONLY)
    try:
        member = await interaction.guild.fetch_member(user_id)
    except discord.NotFound:
        raise Refusal(Why.INVITE_CANNOT_SEE, guest=user_id) from None
    if member.bot:
        raise Refusal(Why.INVITE_BOT)
    if not await can_see(member, interaction.channel):
        raise Refusal(Why.INVITE_CANNOT_SEE, guest=user_id)
    return await person_of(house_of(interaction), member, table.game)


@app_commands.command(description=described.INVITE)
@app_commands.describe(friend=described.INVITE_FRIEND)
@app_commands.guild_only()
@privately
async def invite(interaction: discord.Interaction, friend: discord.User) -> None:
    table = await table_here(interaction)
    guest = await guest_for(interaction, table, friend.id)
    await house_of(interaction).tables.change(table.id, lobby.invite, interaction.user.id, guest)
    await reply(interaction, invited(guest))


async def pick_guest(click: Click) -> None:
    if click.screen:
        click.screen.shown = None  # an edit clears the picker, also after a refusal
    guest = await guest_for(click.interaction, click.table, ids.number(click.picked or ""))
    await click.change(lobby.invite, click.user_id, guest)


async def answer(click: Click, *, accepts: bool) -> None:
    if (guest := ids.number(click.argument)) != click.user_id:
        raise Refusal(Why.NOT_YOUR_INVITATION, guest=guest)
    person = await person_of(click.house, click.interaction.user, click.table.game)
    await click.change(lobby.answer, person, accepts=accepts)


COMMANDS: Commands = [invite]
ACTIONS = {
    "invite": Action(pick_guest),
    "accept": Action(partial(answer, accepts=True)),
    "decline": Action(partial(answer, accepts=False)),
}
