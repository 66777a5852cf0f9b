"""`/forget-me`."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.chat.answering import privately, reply, turn_page
from bot.chat.clicks import Action, Click, Commands
from bot.chat.house import House
from bot.chat.stage import Stage, wait_for
from bot.pages import ids
from bot.pages.messages import TABLE
from bot.pages.privacy import confirm_forgetting_page
from bot.store.forgetting import Forgetting
from bot.table.profile import UNFINISHED
from bot.table.refusal import Refusal, Why
from bot.table.withdrawing import withdraw
from bot.wording import privacy as wording


@app_commands.command(name="forget-me", description=wording.FORGET_ME)
@privately
async def ask(interaction: discord.Interaction) -> None:
    await reply(interaction, confirm_forgetting_page(interaction.user.id))


async def keep(click: Click) -> None:
    await turn_page(click.interaction, wording.KEPT)


async def forget(click: Click) -> None:
    house, user_id = click.house, click.user_id
    if ids.number(click.argument) != user_id:
        raise Refusal(Why.UNKNOWN_CONTROL)
    forgetting = Forgetting(house.database, user_id, wording.FORMER_PLAYER)
    async with house.errands[f"forget {user_id}"]:
        await _leave_everything(house, user_id)
        for table_id in await forgetting.games():
            is_live = await forgetting.clear_game(table_id)
            house.tables.forget(table_id)
            if is_live:
                with suppress(Refusal):
                    await house.tables.wake(table_id)
        await forgetting.clear_the_rest()
    await turn_page(click.interaction, wording.ERASED)


async def _leave_everything(house: House, user_id: int) -> None:
    for phase in UNFINISHED:
        for table_id in await house.tables.store.naming(user_id, phase):
            with suppress(Refusal):
                table = await house.tables.change(table_id, withdraw, user_id)
                if house.runs(table):
                    await _flush(await house.director.stage(table), user_id)


async def _flush(stage: Stage, user_id: int) -> None:
    """A message that was still on its way would store their id again."""
    keys = [key for key in stage.screens if key == TABLE or key.user_id == user_id]
    await wait_for(*map(stage.refresh, keys))


COMMANDS: Commands = [ask]
ACTIONS = {"keep-me": Action(keep), "forget-me": Action(forget)}
