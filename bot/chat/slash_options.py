"""Builds a slash command from declared options."""

from collections.abc import Awaitable, Callable, Sequence
from inspect import Parameter, Signature
from typing import Any

import discord
from discord import app_commands

from bot.wording import options as wording
from rules.options import Option


class Field:
    """One optional argument of a slash command."""

    def __init__(
        self, name: str, description: str, kind: Any, choices: dict[str, Any] | None = None
    ) -> None:
        self.parameter = Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=kind)
        self.description = description
        self.choices = [app_commands.Choice(name=k, value=v) for k, v in (choices or {}).items()]

    @classmethod
    def of(cls, option: Option) -> "Field":
        description = wording.description(option)
        if option.is_switch:
            return cls(option.name, description, bool)
        if option.limits:
            return cls(option.name, description, app_commands.Range[int, *option.limits])
        choices = {wording.choice_name(option, value): value for value in option.choices}
        return cls(option.name, description, type(option.choices[0]), choices)


def command_with(
    name: str,
    description: str,
    fields: Sequence[Field],
    run: Callable[[discord.Interaction, dict[str, Any]], Awaitable[None]],
) -> app_commands.Command[Any, ..., None]:
    """A command that calls `run` with the arguments that were given."""

    async def callback(interaction: discord.Interaction, **values: Any) -> None:
        await run(interaction, {key: value for key, value in values.items() if value is not None})

    # discord.py reads a command's options from its callback's signature.
    first = Parameter(
        "interaction", Parameter.POSITIONAL_OR_KEYWORD, annotation=discord.Interaction
    )
    callback.__signature__ = Signature([first, *(one.parameter for one in fields)])  # type: ignore[attr-defined]
    app_commands.describe(**{one.parameter.name: one.description for one in fields})(callback)
    app_commands.choices(**{one.parameter.name: one.choices for one in fields if one.choices})(
        callback
    )
    return app_commands.Command(name=name, description=description, callback=callback)
