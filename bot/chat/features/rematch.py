"""Another game with the same people."""

from bot.chat.answering import reply
from bot.chat.clicks import Action, Click, Commands
from bot.chat.people import person_of
from bot.table import lobby
from bot.table.model import Phase
from bot.table.refusal import Refusal, Why
from bot.wording import lobby as wording


async def rematch(click: Click) -> None:
    house, old = click.house, click.table
    person = await person_of(house, click.interaction.user, old.game)
    table = lobby.rematch(old, house.tables.clock(), person)
    async with house.errands[old.id]:
        there = await house.tables.in_channel(old.channel_id)
        if there is None:
            await house.tables.open(table)
        elif there.rematch_of != old.id or there.phase is not Phase.LOBBY:
            raise Refusal(Why.CHANNEL_BUSY)
        elif person.id not in [one.id for one in there.people]:
            # Someone else was quicker, so this press means yes.
            await house.tables.change(there.id, lobby.join, person)
    if click.interaction.channel_id != old.channel_id:
        await reply(click.interaction, wording.opened_in(old.channel_id))


COMMANDS: Commands = []
ACTIONS = {"rematch": Action(rematch)}
