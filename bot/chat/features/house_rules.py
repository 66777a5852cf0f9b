"""`/settings`: a server's default options, its channels for games, and threads."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

import discord
from discord import app_commands

from bot.chat.answering import privately, reply, turn_page
from bot.chat.clicks import Action, Click, Commands
from bot.chat.components import text_form
from bot.chat.house_rules import house_rules_of
from bot.layout import MENU_LENGTH
from bot.pages import ids
from bot.pages.house_rules import TABS, defaults_page, game_action_id, house_rules_page
from bot.pages.options import find_option, read_setting
from bot.store.preferences import HOUSE_RULES
from bot.table.house_rules import HouseRules, all_options
from bot.table.options import table_options
from bot.table.refusal import Refusal, Why
from bot.wording import house_rules as wording
from bot.wording.grammar import sentence
from rules import GAMES, Game


@app_commands.command(description=wording.COMMAND)
@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
@privately
async def settings(interaction: discord.Interaction) -> None:
    await reply(interaction, house_rules_page(await _read(interaction)))


async def show(click: Click) -> None:
    await turn_page(click.interaction, house_rules_page(await _read(click.interaction)))


async def set_threads(click: Click) -> None:
    rules = await _change(click, lambda old: replace(old, threads=click.argument == "on"))
    await turn_page(click.interaction, house_rules_page(rules))


async def set_channels(click: Click) -> None:
    guild = _managed(click.interaction)
    picked = cast(dict[str, Any], click.interaction.data).get("values", ())
    channels = tuple(dict.fromkeys(map(ids.number, picked)))
    if len(channels) > MENU_LENGTH or not all(map(guild.get_channel, channels)):
        raise Refusal(Why.UNKNOWN_CONTROL)
    rules = await _change(click, lambda old: replace(old, channels=channels))
    await turn_page(click.interaction, house_rules_page(rules))


async def show_defaults(click: Click) -> None:
    rules = await _read(click.interaction)
    game, tab = _game_and_rest(click.picked or click.argument)
    await turn_page(click.interaction, defaults_page(rules, game, tab if tab in TABS else "game"))


async def set_default(click: Click) -> None:
    game, argument = _game_and_rest(click.argument)
    values = read_setting(argument, click.picked)
    option = find_option(all_options(game), *values)
    rules = await _change(click, lambda old: old.with_defaults(game, values))
    tab = "table" if option in table_options(game) else "game"
    await turn_page(click.interaction, defaults_page(rules, game, tab))


async def type_default(click: Click) -> None:
    _managed(click.interaction)
    game, name = _game_and_rest(click.argument)
    option = find_option(all_options(game), name)
    form = text_form(option.label, game_action_id("set", game, name), sentence(option.allowed))
    await click.interaction.response.send_modal(form)


async def reset_defaults(click: Click) -> None:
    game, _ = _game_and_rest(click.argument)
    rules = await _change(click, lambda old: old.without_defaults(game))
    await turn_page(click.interaction, defaults_page(rules, game, "game"))


def _managed(interaction: discord.Interaction) -> discord.Guild:
    """Checked on every click, since a panel can outlast its owner's role."""
    if interaction.guild is None:
        raise Refusal(Why.SERVERS_ONLY)
    if not (interaction.permissions.manage_guild or interaction.permissions.administrator):
        raise Refusal(Why.MANAGERS_ONLY)
    return interaction.guild


async def _read(interaction: discord.Interaction) -> HouseRules:
    _managed(interaction)
    return await house_rules_of(interaction)


async def _change(click: Click, edit: Callable[[HouseRules], HouseRules]) -> HouseRules:
    await HOUSE_RULES.change(click.house.database, _managed(click.interaction).id, edit)
    return await house_rules_of(click.interaction)


def _game_and_rest(argument: str) -> tuple[Game, str]:
    game_id, _, rest = argument.partition("/")
    if game_id not in GAMES:
        raise Refusal(Why.UNKNOWN_CONTROL)
    return GAMES[game_id], rest


COMMANDS: Commands = [settings]
ACTIONS = {
    "house": Action(show),
    "house-threads": Action(set_threads),
    "house-channels": Action(set_channels),
    "house-game": Action(show_defaults),
    "house-set": Action(set_default),
    "house-type": Action(type_default, opens_form=True),
    "house-reset": Action(reset_defaults),
}
