"""Playing: moves, hands, hints, rules, and fetching the table."""

import discord
from discord import app_commands

from bot.chat.answering import hand_over, house_of, privately, reply
from bot.chat.clicks import Action, Click, Commands
from bot.chat.finding import table_here, table_meant
from bot.games.controls import STEP
from bot.layout import lines
from bot.pages.ids import MOVE
from bot.pages.messages import TABLE
from bot.pages.viewpoint import Viewpoint
from bot.table import play, seating
from bot.table.model import Phase, Table
from bot.table.refusal import Refusal, Why
from bot.wording import commands as described
from bot.wording import table as wording
from bot.wording.games import words_for


async def move(click: Click) -> None:
    table, choice, revision = click.table, click.picked or click.argument, click.control.revision
    if not table.seats[table.own_seat(click.user_id)].is_present:
        # Whatever becomes of the move, pressing one shows that they are back.
        table = await click.change(seating.come_back, click.user_id)
    try:
        kind, _, step = choice.partition(" ")
        if kind == STEP:
            play.check_press(table, click.user_id, revision, choice)
            click.step = (revision, step)
        else:
            await click.change(play.choose, click.user_id, revision, choice)
            click.house.throttle.note_move(click.user_id)
    except Refusal as refusal:
        # After a double tap, the panel catching up says all there is to say.
        is_repeat = refusal.why is Why.ILLEGAL_MOVE and revision < table.revision
        if not (click.refreshes_itself and (refusal.why is Why.OUTDATED or is_repeat)):
            raise


async def _open_hand(interaction: discord.Interaction, table: Table) -> None:
    house = house_of(interaction)
    table.own_seat(interaction.user.id)
    table.require(Phase.PLAYING, Phase.PUT_AWAY, Phase.FINISHED)
    if not house.runs(table):
        house.relay.tell_pressed(table, interaction)
        await reply(interaction, wording.HAND_IS_ABOVE)
        return
    hand_over(interaction)
    await house.director.open_hand(interaction, table)


async def my_hand(click: Click) -> None:
    await _open_hand(click.interaction, click.table)


@app_commands.command(description=described.HAND)
@privately
async def hand(interaction: discord.Interaction) -> None:
    await _open_hand(interaction, await table_meant(interaction))


async def refresh(click: Click) -> None:
    """Any press brings its panel up to date, so there is only a stranger to turn away."""
    click.table.own_seat(click.user_id)


async def next_hand(click: Click) -> None:
    await click.change(play.skip_sheet, click.user_id)


async def hint(click: Click) -> None:
    table = click.table
    advice = await click.house.thinker.hint(table, click.user_id)
    reader = Viewpoint(table, table.own_seat(click.user_id)).reader
    await reply(click.interaction, wording.hint(words_for(table.game).advice(advice, reader)))


async def rules(click: Click) -> None:
    game, options = click.table.game, click.table.options
    await reply(
        click.interaction, lines(wording.heading(game.title), words_for(game).rules(options))
    )


@app_commands.command(name="table", description=described.TABLE)
@privately
async def fetch_table(interaction: discord.Interaction) -> None:
    table = await table_here(interaction)
    await reply(interaction, wording.TABLE_MOVED)
    (await house_of(interaction).director.attend(interaction, table)).renew(TABLE)


COMMANDS: Commands = [hand, fetch_table]
ACTIONS = {
    MOVE: Action(move, is_on_hand=True),
    "hand": Action(my_hand),
    "refresh": Action(refresh, is_on_hand=True),
    "next": Action(next_hand, is_on_hand=True),
    "hint": Action(hint, is_on_hand=True),
    "rules": Action(rules, is_on_hand=True),
}
