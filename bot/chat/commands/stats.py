"""`/stats` and `/leaderboard`, and staying off them."""

from dataclasses import dataclass

import discord

from bot.chat.commands.feature import Click, Command, Feature, on, pack_named
from bot.chat.members import Members
from bot.chat.people import People
from bot.chat.request import Request, User
from bot.games.pack import Packs
from bot.layout import Page
from bot.pages.actions import HideMe, PickLeaderboard, ShowMe
from bot.pages.slash import Field, Member, game_field
from bot.pages.stats import leaderboard_page, no_stats_page, stats_page
from bot.store.stats import StatsStore
from bot.table.model import Person
from bot.table.profile import Profile
from bot.table.refusal import Refusal, Why
from bot.table.standings import Stats
from bot.wording import Words
from rules import Game


def _stats_fields(words: Words, packs: Packs) -> list[Field]:
    return [Field("member", words.say("command-stats.member"), Member)]


def _leaderboard_fields(words: Words, packs: Packs) -> list[Field]:
    return [game_field(words, packs.games, words.say("command-leaderboard.game"))]


@dataclass
class Standings(Feature):
    packs: Packs
    people: People
    members: Members
    store: StatsStore

    @Command("stats", _stats_fields)
    async def stats(self, request: Request, member: User | None = None) -> None:
        words, me, guild_id = request.words, request.user, request.guild_id
        user = member or me
        is_own = user.id == me.id
        if not (is_own or guild_id):
            raise Refusal(Why.SERVERS_ONLY)
        stats = await self.store.of(guild_id, user.id)
        game = self._most_played(stats)
        person, reader = await self.people.person(user, game), await self.people.person(me, game)
        if not (stats.games or stats.nights_won) or not (
            is_own or await self.store.is_listed(user.id)
        ):
            await request.reply.send(no_stats_page(words, person, reader))
            return
        versus = None if is_own else await self.store.head_to_head(guild_id, me.id, user.id)
        can_draw = request.reply.can_attach and not reader.text_only
        await request.reply.send(
            stats_page(
                words,
                self.packs,
                person,
                reader,
                stats,
                versus,
                in_dm=not guild_id,
                can_draw=can_draw,
            )
        )

    @Command("leaderboard", _leaderboard_fields, servers_only=True)
    async def leaderboard(self, request: Request, game: str | None = None) -> None:
        if game is None:
            game = self._most_played(await self.store.of(request.guild_id, request.user_id)).id
        await request.reply.send(await self._board(request, game))

    @on(PickLeaderboard)
    async def pick_game(self, click: Click, action: PickLeaderboard) -> None:
        await click.reply.replace(await self._board(click, click.picked))

    @on(HideMe)
    async def hide_me(self, click: Click, action: HideMe) -> None:
        await self.store.set_listed(click.user_id, is_listed=False)
        await click.reply.replace(await self._board(click, action.game))

    @on(ShowMe)
    async def show_me(self, click: Click, action: ShowMe) -> None:
        await self.store.set_listed(click.user_id, is_listed=True)
        await click.reply.replace(await self._board(click, action.game))

    async def _board(self, request: Request, game_id: str | None) -> Page:
        if (guild := request.interaction.guild) is None:
            raise Refusal(Why.SERVERS_ONLY)
        game, user_id = pack_named(self.packs, game_id).game, request.user_id
        places = await self.store.leaderboard(request.guild_id, game.id, user_id)
        is_listed = await self.store.is_listed(user_id)
        users = await self.members.of(guild, (place.user_id for place in places))
        people = [await self._person(user, game) for user in users]
        reader = await self.people.person(request.user, game)
        return leaderboard_page(
            request.words, self.packs, game, places, people, reader, is_listed=is_listed
        )

    async def _person(self, user: User, game: Game) -> Person:
        """Someone who has left the server is past its rules on names, so shows no chosen one."""
        if isinstance(user, discord.Member):
            return await self.people.person(user, game)
        return Profile().person(game, user.id, user.name, user.display_name)

    def _most_played(self, stats: Stats) -> Game:
        played = {game_id: one.played for game_id, one in stats.games.items()}
        return max(self.packs.games, key=lambda game: played.get(game.id, 0))
