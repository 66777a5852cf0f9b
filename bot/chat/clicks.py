"""One way through for every button, menu and form: acknowledge, find the table, act, show.

Clicks are routed by custom id, not by `DynamicItem`. discord.py drops a dynamic item's click
unanswered once its button has been edited away, as after the first of two quick taps.
"""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec

import discord
from discord import app_commands

from bot.chat.answering import acknowledge, answering, house_of
from bot.chat.house import House
from bot.chat.screen import Screen
from bot.pages import ids
from bot.table.model import Table
from bot.table.refusal import Refusal, Why

P = ParamSpec("P")
Commands = list[app_commands.Command[Any, ..., None] | app_commands.Group]


@dataclass
class Click:
    interaction: discord.Interaction
    control: ids.ControlId
    found: Table | None
    screen: Screen | None = None  # the pressed message, if it follows the table from here
    step: tuple[int, str] | None = None  # set by a handler that takes a step toward a move

    @property
    def house(self) -> House:
        return house_of(self.interaction)

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def argument(self) -> str:
        return self.control.argument

    @property
    def picked(self) -> str | None:
        """What was chosen in a menu or typed into a form."""
        return next(_values(self.interaction.data), None)

    @property
    def table(self) -> Table:
        """The table as it was when the click arrived."""
        if self.found is None:
            raise Refusal(Why.UNKNOWN_CONTROL)
        return self.found

    @property
    def refreshes_itself(self) -> bool:
        return self.screen is not None or not self.house.runs(self.table)

    async def change(
        self,
        transition: Callable[Concatenate[Table, float, P], Table],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Table:
        return await self.house.tables.change(self.table.id, transition, *args, **kwargs)


@dataclass(frozen=True)
class Action:
    handle: Callable[[Click], Awaitable[None]]
    is_on_hand: bool = False  # on a private message, this control marks it as a hand panel
    opens_form: bool = False  # a form must be the first response, so nothing is acknowledged
    reaches_server: bool = False  # it may be pressed in any channel of the table's server


async def dispatch(interaction: discord.Interaction, actions: Mapping[str, Action]) -> None:
    house = house_of(interaction)
    async with answering(interaction):
        house.throttle.spend(interaction.user.id)
        control = ids.parse(interaction.custom_id or "")
        if (action := actions.get(control.action)) is None:
            raise Refusal(Why.UNKNOWN_CONTROL)
        interaction.extras["table"] = control.table_id
        if not action.opens_form:
            await acknowledge(interaction)
        table = await house.tables.get(control.table_id) if control.table_id else None
        click = Click(interaction, control, table)
        if table is None or action.opens_form:
            await action.handle(click)
            return
        _check_place(interaction, table, action)
        if house.runs(table):
            click.screen = await house.director.press(
                interaction, table, is_on_hand=action.is_on_hand
            )
        try:
            await action.handle(click)
        finally:
            await _refresh(click)


def _check_place(interaction: discord.Interaction, table: Table, action: Action) -> None:
    is_here = interaction.channel_id == table.channel_id
    is_own_dm = interaction.guild_id is None and table.has_played(interaction.user.id)
    is_in_reach = action.reaches_server and interaction.guild_id == table.guild_id
    if not (is_here or is_own_dm or is_in_reach):
        raise Refusal(Why.TABLE_ELSEWHERE)


async def _refresh(click: Click) -> None:
    """Whatever came of the click, the message that was pressed ends up current."""
    if not click.house.runs(click.table):
        click.house.relay.tell_pressed(click.table, click.interaction, click.step)
    elif click.screen:
        click.screen.step = click.step or click.screen.step
        (await click.house.director.stage(click.table)).refresh(click.screen.key)


def _values(data: Any) -> Iterator[str]:
    """A menu's values, or the texts of a form, however deep its fields are nested."""
    if isinstance(data, dict):
        for value in [*data.get("values", ()), data.get("value")]:
            if isinstance(value, str):
                yield value
        for child in [*data.get("components", ()), data.get("component")]:
            yield from _values(child)
