"""Our commands as discord.py's."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from inspect import Parameter, Signature
from typing import Any

import discord
from discord import app_commands

from bot.chat.commands.feature import Command
from bot.games.pack import Packs
from bot.pages.slash.choices import Choice
from bot.pages.slash.member_menus import IN_MENU, menu_name
from bot.pages.slash.options import Field, Member, Place, Typed
from bot.pages.slash.play import subcommands
from bot.wording import Words

Slash = app_commands.Command[Any, ..., None]
Run = Callable[..., Awaitable[None]]  # given the interaction, the command, and its arguments
Offer = Callable[[discord.Interaction, Typed, str], Awaitable[list[Choice]]]


def build(
    command: Command, words: Words, packs: Packs, run: Run, offer: Offer
) -> Slash | app_commands.Group:
    about = words.say(f"command-{command.name}")
    if command.is_per_game:
        group = app_commands.Group(
            name=command.name, description=_text(about, command.name), auto_locale_strings=False
        )
        for game in subcommands(words, packs.games):
            pack = packs[game.game.id]
            blurb, fields = words.say(f"{pack.id}-blurb"), game.fields(words)
            group.add_command(_slash((command.name, pack.id), blurb, fields, run, command, pack))
        return group
    own_fields = command.fields(words, packs)
    slash = _slash((command.name,), about, own_fields, run, command)
    for one in own_fields:
        if one.typed:
            _autocomplete(slash, one.name, one.typed, offer)
    _restrict(slash, command)
    return slash


def member_menu(command: Command, words: Words, packs: Packs, run: Run) -> app_commands.ContextMenu:
    """It runs the command itself, and so has the same guards."""
    [option] = (one.name for one in command.fields(words, packs) if one.kind is Member)

    async def callback(interaction: discord.Interaction, member: discord.User) -> None:
        await run(interaction, command, **{option: member})

    name = _text(menu_name(words, command.name), command.name, IN_MENU)
    menu = app_commands.ContextMenu(name=name, callback=callback, extras={"runs": command.name})
    _restrict(menu, command)
    return menu


def offer_anywhere(tree: app_commands.CommandTree[Any], commands: Iterable[Command]) -> None:
    """For an application that people may install for themselves. Discord refuses it of others."""
    by_name = {command.name: command for command in commands}
    for slash in tree.get_commands():
        if (command := by_name[slash.extras.get("runs", slash.name)]).anywhere:
            slash.guild_only = False
            slash.allowed_installs = app_commands.AppInstallationType(guild=True, user=True)
            slash.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=not command.servers_only, private_channel=True
            )


def _restrict(slash: Slash | app_commands.ContextMenu, command: Command) -> None:
    if command.servers_only:
        # Whatever is left unsaid here is filled in from the tree, which allows DMs.
        app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(slash)
        slash.guild_only = True
    if command.managers_only:
        app_commands.default_permissions(manage_guild=True)(slash)


def _slash(place: Place, about: str, fields: Sequence[Field], run: Run, *args: object) -> Slash:
    async def callback(interaction: discord.Interaction, /, **values: Any) -> None:
        await run(interaction, *args, **{k: v for k, v in values.items() if v is not None})

    # discord.py reads a command's options from its callback's signature.
    first = Parameter("_interaction", Parameter.POSITIONAL_ONLY, annotation=discord.Interaction)
    callback.__signature__ = Signature([first, *map(_parameter, fields)])  # type: ignore[attr-defined]
    described = {one.name: _text(one.description, *place, one.name) for one in fields}
    choices = {one.name: _choices(place, one) for one in fields if one.choices}
    app_commands.describe(**described)(callback)
    app_commands.choices(**choices)(callback)
    return app_commands.Command(
        name=str(place[-1]),
        description=_text(about, *place),
        callback=callback,
        auto_locale_strings=False,  # or names would be offered for translation
    )


def _autocomplete(slash: Slash, option: str, kind: Typed, offer: Offer) -> None:
    @slash.autocomplete(option)
    async def callback(
        interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        offered = await offer(interaction, kind, typed)
        return [app_commands.Choice(name=label, value=value) for label, value in offered]


def _text(english: str, *place: object) -> app_commands.locale_str:
    return app_commands.locale_str(english, place=place)


def _parameter(field: Field) -> Parameter:
    kind: Any = discord.User if field.kind is Member else field.kind
    if field.limits:
        kind = app_commands.Range[kind, *field.limits]
    default = Parameter.empty if field.is_required else None
    return Parameter(field.name, Parameter.KEYWORD_ONLY, default=default, annotation=kind)


def _choices(place: Place, field: Field) -> list[app_commands.Choice[Any]]:
    values: dict[str, Any] = {**field.choices}
    return [
        app_commands.Choice(name=_text(label, *place, field.name, value), value=value)
        for label, value in values.items()
    ]
