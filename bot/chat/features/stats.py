"""`/stats` and `/leaderboard`, and staying off them."""

from functools import partial

import discord
from discord import app_commands

from bot.chat.answering import can_attach, house_of, privately, reply, turn_page
from bot.chat.clicks import Action, Click, Commands
from bot.chat.people import person_of
from bot.layout import Page
from bot.pages.stats import leaderboard_page, stats_page
from bot.store.stats import Stats, StatsStore
from bot.table.refusal import Refusal, Why
from bot.wording import stats as wording
from bot.wording.names import person_name
from rules import GAMES, Game


@app_commands.command(name="stats", description=wording.STATS)
@app_commands.describe(member=wording.STATS_MEMBER)
@privately
async def show_stats(interaction: discord.Interaction, member: discord.User | None = None) -> None:
    house, me, guild_id = house_of(interaction), interaction.user, interaction.guild_id or 0
    store, user = StatsStore(house.database), member or me
    is_own = user.id == me.id
    if not (is_own or guild_id):
        raise Refusal(Why.SERVERS_ONLY)
    stats = await store.of(guild_id, user.id)
    favourite = _most_played(stats)
    person, reader = await person_of(house, user, favourite), await person_of(house, me, favourite)
    if not stats.games or not (is_own or await store.is_listed(user.id)):
        nothing = wording.NO_GAMES_YET if is_own else wording.nothing_to_show(person_name(person))
        await reply(interaction, nothing)
        return
    versus = None if is_own else await store.head_to_head(guild_id, me.id, user.id)
    can_draw = can_attach(interaction) and not reader.text_only
    await reply(
        interaction, stats_page(person, stats, versus, in_dm=not guild_id, can_draw=can_draw)
    )


@app_commands.command(description=wording.LEADERBOARD)
@app_commands.describe(game=wording.LEADERBOARD_GAME)
@app_commands.choices(
    game=[app_commands.Choice(name=game.title, value=game.id) for game in GAMES.values()]
)
@app_commands.guild_only()
@privately
async def leaderboard(interaction: discord.Interaction, game: str | None = None) -> None:
    if game is None:
        store = StatsStore(house_of(interaction).database)
        game = _most_played(await store.of(interaction.guild_id or 0, interaction.user.id)).id
    await reply(interaction, await _board(interaction, game))


async def pick_game(click: Click) -> None:
    await turn_page(click.interaction, await _board(click.interaction, click.picked or ""))


async def set_listed(click: Click, *, is_listed: bool) -> None:
    await StatsStore(click.house.database).set_listed(click.user_id, is_listed=is_listed)
    await turn_page(click.interaction, await _board(click.interaction, click.argument))


async def _board(interaction: discord.Interaction, game_id: str) -> Page:
    if interaction.guild_id is None:
        raise Refusal(Why.SERVERS_ONLY)
    if game_id not in GAMES:
        raise Refusal(Why.UNKNOWN_CONTROL)
    store, user_id = StatsStore(house_of(interaction).database), interaction.user.id
    places = await store.leaderboard(interaction.guild_id, game_id, user_id)
    is_listed = await store.is_listed(user_id)
    return leaderboard_page(GAMES[game_id], places, user_id, is_listed=is_listed)


def _most_played(stats: Stats) -> Game:
    played = {game_id: one.played for game_id, one in stats.games.items()}
    games: list[Game] = [*GAMES.values()]
    return max(games, key=lambda game: played.get(game.id, 0))


COMMANDS: Commands = [show_stats, leaderboard]
ACTIONS = {
    "leaderboard": Action(pick_game),
    "hide-me": Action(partial(set_listed, is_listed=False)),
    "show-me": Action(partial(set_listed, is_listed=True)),
}
