"""`/forget-me`."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.chat.answering import privately, reply, turn_page
from bot.chat.clicks import Action, Click, Commands
from bot.chat.house import House
from bot.chat.stage import wait_for
from bot.pages import ids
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
        left = await _leave_everything(house, user_id)
        for table_id in await forgetting.games():
            await forgetting.clear_game(table_id)
            house.tables.forget(table_id)
        await forgetting.clear_the_rest()
    for table_id in left:
        with suppress(Refusal):
            await house.tables.wake(table_id)
    await turn_page(click.interaction, wording.ERASED)


async def _leave_everything(house: House, user_id: int) -> list[str]:
    table_ids = [
        one for phase in UNFINISHED for one in await house.tables.store.naming(user_id, phase)
    ]
    for table_id in table_ids:
        with suppress(Refusal):
            table = await house.tables.change(table_id, withdraw, user_id)
            if house.runs(table):
                # A message still on its way to them would store their id again.
                stage = await house.director.stage(table)
                await wait_for(
                    *[stage.refresh(key) for key in [*stage.screens] if key.user_id in (0, user_id)]
                )
    return table_ids


COMMANDS: Commands = [ask]
ACTIONS = {"keep-me": Action(keep), "forget-me": Action(forget)}
