"""The lobby's own buttons."""

from bot.chat.answering import reply, turn_page
from bot.chat.clicks import Action, Click, Commands
from bot.games import controls_for
from bot.pages import ids
from bot.pages.lobby import confirm_start_page
from bot.pages.messages import TABLE
from bot.table import lobby
from bot.table.model import Phase
from bot.wording.lobby import STARTED


async def start(click: Click) -> None:
    table = click.table
    is_on_table = click.screen is not None and click.screen.key == TABLE
    if table.phase is Phase.PLAYING and click.user_id == table.host_id and is_on_table:
        return  # the second half of a double tap
    table.require(Phase.LOBBY)
    table.require_host(click.user_id)
    if table.invited:
        await reply(click.interaction, confirm_start_page(table, click.argument))
    else:
        await start_anyway(click)


async def start_anyway(click: Click) -> None:
    controls = controls_for(click.table.game)
    values = controls.quick_game if click.argument == "quick" else {}
    table = await click.change(lobby.start, click.user_id, values)
    if controls.has_secret_hand and not table.in_dm:
        await click.house.director.open_hand(click.interaction, table)
    elif click.screen is None:
        await turn_page(click.interaction, STARTED)


async def just_us(click: Click) -> None:
    await click.change(lobby.just_us, click.user_id)


async def partner(click: Click) -> None:
    await click.change(lobby.choose_partner, click.user_id, ids.number(click.picked or ""))


COMMANDS: Commands = []
ACTIONS = {
    "start": Action(start),
    "start-anyway": Action(start_anyway),
    "just-us": Action(just_us),
    "partner": Action(partner),
}
