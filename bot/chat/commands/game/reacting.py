"""Reacting at a table."""

from dataclasses import dataclass

from bot.chat.commands.feature import Click, Feature, on
from bot.pages.controls.actions import React
from bot.runtime.games.tables import Tables
from bot.table.moves import reactions


@dataclass
class Reacting(Feature):
    tables: Tables

    @on(React)
    async def react(self, click: Click, action: React) -> None:
        name = click.picked or action.reaction
        await self.tables.change(click.table.id, reactions.react, click.user_id, name)
