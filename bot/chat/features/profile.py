"""`/profile`: a name, a picture, card backs, and how someone likes their hand."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.chat.answering import house_of, privately, reply, turn_page
from bot.chat.clicks import Action, Click, Commands
from bot.chat.components import text_form
from bot.chat.people import User, change_profile, profile_of
from bot.chat.slash_options import Field, command_with
from bot.layout import Page
from bot.pages.ids import action_id
from bot.pages.profile import ALL_GAMES, backs_page, portraits_page, profile_page
from bot.table.portraits import PORTRAITS
from bot.table.profile import SWITCHES, Profile
from bot.table.refusal import Refusal, Why
from bot.wording import names
from bot.wording import profile as wording
from render import BACKS
from rules import GAMES, Game


@privately
async def profile_command(interaction: discord.Interaction, values: dict[str, Any]) -> None:
    house, user = house_of(interaction), interaction.user
    if values:
        profile = await change_profile(house, user, partial(_with_options, values))
    else:
        profile = await profile_of(house, user)
    await reply(interaction, _main_page(profile, user))


def _with_options(values: dict[str, Any], profile: Profile) -> Profile:
    if "name" in values:
        profile = profile.named(_checked_name(values["name"]))
    if "picture" in values:
        profile = replace(profile, portrait=_one_of(PORTRAITS, values["picture"]))
    if "card_back" in values:
        profile = profile.with_back(_one_of(BACKS, values["card_back"]), GAMES.values())
    return replace(profile, **{name: values[name] for name in SWITCHES if name in values})


async def show(click: Click) -> None:
    await _show(click, await profile_of(click.house, click.interaction.user))


async def type_name(click: Click) -> None:
    form = text_form(wording.NAME_TITLE, action_id(None, "profile-name"), wording.NAME_HINT)
    await click.interaction.response.send_modal(form)


async def set_name(click: Click) -> None:
    name = _checked_name(click.picked or "")
    await _show(click, await _change(click, lambda old: old.named(name)))


async def use_discord_name(click: Click) -> None:
    await _show(click, await _change(click, lambda old: old.named("")))


async def set_switch(click: Click, *, is_on: bool) -> None:
    values = {_one_of(SWITCHES, click.argument): is_on}
    await _show(click, await _change(click, partial(_with_options, values)))


async def pick_portrait(click: Click) -> None:
    if click.picked is None:
        profile = await profile_of(click.house, click.interaction.user)
    else:
        profile = await _change(click, partial(_with_options, {"picture": click.picked}))
    await turn_page(click.interaction, portraits_page(profile, profile.portrait_of(click.user_id)))


async def show_backs(click: Click) -> None:
    profile = await profile_of(click.house, click.interaction.user)
    await turn_page(click.interaction, backs_page(profile, _game(click.picked or click.argument)))


async def pick_back(click: Click) -> None:
    game, back = _game(click.argument), _one_of(BACKS, click.picked)
    games = [game] if game else [*GAMES.values()]
    profile = await _change(click, lambda old: old.with_back(back, games))
    await turn_page(click.interaction, backs_page(profile, game))


async def _change(click: Click, edit: Callable[[Profile], Profile]) -> Profile:
    return await change_profile(click.house, click.interaction.user, edit)


async def _show(click: Click, profile: Profile) -> None:
    await turn_page(click.interaction, _main_page(profile, click.interaction.user))


def _main_page(profile: Profile, user: User) -> Page:
    name = names.usable(profile.name or user.display_name) or names.username(user.name)
    return profile_page(profile, name, profile.portrait_of(user.id))


def _checked_name(typed: str) -> str:
    if len(typed.strip()) > names.LONGEST:
        raise Refusal(Why.LONG_NAME, limit=names.LONGEST)
    if not (name := names.usable(typed)):
        raise Refusal(Why.MISLEADING_NAME if names.cleaned(typed) else Why.BLANK_NAME)
    return name


def _one_of(known: Collection[str], choice: str | None) -> str:
    if choice is None or choice not in known:
        raise Refusal(Why.UNKNOWN_CONTROL)
    return choice


def _game(choice: str) -> Game | None:
    return None if choice == ALL_GAMES else GAMES[_one_of(GAMES, choice)]


def _fields() -> list[Field]:
    about = wording.OPTIONS
    return [
        Field("name", about["name"], app_commands.Range[str, 1, names.LONGEST]),
        Field("picture", about["picture"], str, {wording.PORTRAIT_NAMES[p]: p for p in PORTRAITS}),
        Field("card_back", about["card_back"], str, {wording.back_name(b): b for b in BACKS}),
        *(Field(name, about[name], bool) for name in SWITCHES),
    ]


COMMANDS: Commands = [command_with("profile", wording.COMMAND, _fields(), profile_command)]
ACTIONS = {
    "profile-show": Action(show),
    "profile-type-name": Action(type_name, opens_form=True),
    "profile-name": Action(set_name),
    "profile-discord-name": Action(use_discord_name),
    "profile-on": Action(partial(set_switch, is_on=True)),
    "profile-off": Action(partial(set_switch, is_on=False)),
    "profile-picture": Action(pick_portrait),
    "profile-backs": Action(show_backs),
    "profile-back": Action(pick_back),
}
