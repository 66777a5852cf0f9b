"""The host's Setup panel."""

from functools import partial

from bot.chat.answering import turn_page
from bot.chat.clicks import Action, Click, Commands
from bot.chat.components import text_form
from bot.pages import ids
from bot.pages.options import find_option, read_setting
from bot.pages.setup import ANY, options_page, seats_page
from bot.table import lobby
from bot.table.model import Phase, Table
from bot.table.options import game_options, table_options
from bot.wording.grammar import sentence


def _own_lobby(click: Click) -> Table:
    click.table.require(Phase.LOBBY)
    click.table.require_host(click.user_id)
    return click.table


async def show(click: Click) -> None:
    table, name = _own_lobby(click), click.argument
    shown = seats_page(table) if name == "seats" else options_page(table, name or "game")
    await turn_page(click.interaction, shown)


async def set_option(click: Click) -> None:
    values = read_setting(click.argument, click.picked)
    table = await click.change(lobby.set_options, click.user_id, values)
    name = "table" if values.keys() <= table.setup.as_dict().keys() else "game"
    await turn_page(click.interaction, options_page(table, name))


async def type_option(click: Click) -> None:
    table = _own_lobby(click)
    option = find_option([*game_options(table.game), *table_options(table.game)], click.argument)
    form = text_form(
        option.label, ids.action_id(table, "set", option.name), sentence(option.allowed)
    )
    await click.interaction.response.send_modal(form)


async def pick_seat(click: Click) -> None:
    await turn_page(
        click.interaction, seats_page(_own_lobby(click), ids.number(click.picked or ""))
    )


async def set_ai(what: str, click: Click) -> None:
    at, choice = ids.number(click.argument), None if click.picked == ANY else click.picked
    table = await click.change(lobby.set_ai, click.user_id, at, **{what: choice})
    await turn_page(click.interaction, seats_page(table, at))


async def free_seat(click: Click) -> None:
    table = await click.change(lobby.free_seat, click.user_id, ids.number(click.argument))
    await turn_page(click.interaction, seats_page(table))


COMMANDS: Commands = []
ACTIONS = {
    "setup": Action(show),
    "set": Action(set_option),
    "type": Action(type_option, opens_form=True),
    "seat": Action(pick_seat),
    "character": Action(partial(set_ai, "character")),
    "level": Action(partial(set_ai, "level")),
    "free": Action(free_seat),
}
