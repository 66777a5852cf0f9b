"""The same game again, or another, with the same people."""

from bot.chat.answering import reply, turn_page
from bot.chat.clicks import Action, Click, Commands
from bot.chat.house_rules import require_allowed_return
from bot.chat.people import person_of
from bot.pages.ending import other_games_page
from bot.table import lobby, series
from bot.table.model import Phase
from bot.table.refusal import Refusal, Why
from bot.wording import lobby as wording
from rules import GAMES, Game


async def rematch(click: Click) -> None:
    await _play_next(click, click.table.game)
    if click.interaction.channel_id != click.table.channel_id:
        await reply(click.interaction, wording.opened_in(click.table.channel_id))


async def offer_games(click: Click) -> None:
    series.require_player(click.table, click.user_id)
    await reply(click.interaction, other_games_page(click.table))


async def switch_game(click: Click) -> None:
    if (game := GAMES.get(click.picked or "")) is None:
        raise Refusal(Why.UNKNOWN_CONTROL)
    await _play_next(click, game)
    await turn_page(click.interaction, wording.opened_in(click.table.channel_id))


async def _play_next(click: Click, game: Game) -> None:
    house, old = click.house, click.table
    person = await person_of(house, click.interaction.user, game)
    rules = await require_allowed_return(click.interaction, old)
    table = series.rematch(old, house.tables.clock(), person, game, rules)
    async with house.errands[old.id]:
        there = await house.tables.in_channel(old.channel_id)
        if there is None:
            await house.tables.open(table)
        elif (there.rematch_of, there.phase, there.game) != (old.id, Phase.LOBBY, game):
            raise Refusal(Why.CHANNEL_BUSY)
        elif person.id not in [one.id for one in there.people]:
            # Someone else was quicker, so this press means yes.
            await house.tables.change(there.id, lobby.join, person)


COMMANDS: Commands = []
ACTIONS = {
    "rematch": Action(rematch),
    "other-games": Action(offer_games),
    "switch-game": Action(switch_game),
}
