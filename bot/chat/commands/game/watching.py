"""Watching a game without a seat."""

from dataclasses import dataclass

from bot.chat.commands.feature import Click, Feature, on
from bot.chat.delivery import Delivery
from bot.chat.people.persons import People
from bot.pages.controls.actions import Watch
from bot.table.model import Phase
from bot.table.refusal import Refusal, Why


@dataclass
class Watching(Feature):
    delivery: Delivery
    people: People

    @on(Watch)
    async def watch(self, click: Click, action: Watch) -> None:
        table = click.table
        table.require(Phase.PLAYING, Phase.PUT_AWAY, Phase.FINISHED)
        if click.in_own_dm:
            raise Refusal(Why.SERVERS_ONLY)
        if table.seat_of(click.user_id) is not None:
            await click.reply.replace(click.say("watching-seated"))
            return
        spectator = await self.people.person(click.user, table.game)
        if not await self.delivery.of(table).open_watch(click, table, spectator):
            await click.reply.send(click.say("watching-full"))
