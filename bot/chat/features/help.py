"""`/help`: a tour of the commands, and the rules of each game."""

from typing import Any

import discord

from bot.chat.answering import house_of, privately, reply, turn_page
from bot.chat.clicks import Action, Click, Commands
from bot.chat.people import person_of
from bot.chat.slash_options import Field, command_with
from bot.layout import Page
from bot.pages.help import rules_page, tour_page
from bot.table.refusal import Refusal, Why
from bot.wording import help as wording
from rules import GAMES


@privately
async def help_command(interaction: discord.Interaction, values: dict[str, Any]) -> None:
    await reply(interaction, await _rules(interaction, values["game"]) if values else tour_page())


async def show_tour(click: Click) -> None:
    await turn_page(click.interaction, tour_page())


async def show_rules(click: Click) -> None:
    await turn_page(click.interaction, await _rules(click.interaction, click.picked or ""))


async def _rules(interaction: discord.Interaction, game_id: str) -> Page:
    if (game := GAMES.get(game_id)) is None:
        raise Refusal(Why.UNKNOWN_CONTROL)
    return rules_page(game, await person_of(house_of(interaction), interaction.user, game))


_GAME = Field("game", wording.GAME_OPTION, str, {game.title: game.id for game in GAMES.values()})

COMMANDS: Commands = [command_with("help", wording.COMMAND, [_GAME], help_command)]
ACTIONS = {"help": Action(show_tour), "help-game": Action(show_rules)}
