"""`/stats` and `/leaderboard`, sharing them, and staying off them."""

from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.chat.commands.feature import Click, Command, Feature, on, pack_named
from bot.chat.commands.season.role import ChampionRole
from bot.chat.delivery.posts import Posts, Undelivered
from bot.chat.people import permissions
from bot.chat.people.membership import Membership
from bot.chat.people.persons import People
from bot.chat.people.servers import Servers
from bot.chat.request import Request, User
from bot.games.pack import Packs
from bot.layout import Page
from bot.pages.controls.actions import HideMe, PickLeaderboard, ShareLeaderboard, ShareStats, ShowMe
from bot.pages.personal.stats import leaderboard_page, no_stats_page, shared_page, stats_page
from bot.pages.slash.options import Field, Member, game_field
from bot.runtime.allowance import Limits
from bot.store.games.stats import TOP, StatsStore
from bot.table.refusal import Refusal, Why
from bot.table.results.standings import Stats
from bot.tools.locks import Locks
from bot.wording import Words
from rules import Game

SHARES_REMEMBERED = 1000


def _stats_fields(words: Words, packs: Packs) -> list[Field]:
    return [Field("member", words.say("command-stats.member"), Member)]


def _leaderboard_fields(words: Words, packs: Packs) -> list[Field]:
    return [
        game_field(words, packs.games, words.say("command-leaderboard.game")),
        Field("people_only", words.say("command-leaderboard-people-only"), bool),
    ]


@dataclass
class Standings(Feature):
    packs: Packs
    people: People
    membership: Membership
    store: StatsStore
    posts: Posts
    limits: Limits
    servers: Servers
    role: ChampionRole
    _sharing: Locks[int] = field(default_factory=Locks)
    _shared: deque[int] = field(default_factory=lambda: deque(maxlen=SHARES_REMEMBERED))

    @Command("stats", _stats_fields, anywhere=True)
    async def stats(self, request: Request, member: User | None = None) -> None:
        user = member or request.user
        if user.id != request.user_id and not request.home_id:
            await request.reply.send(request.say("stats-only-your-own"))
            return
        if user.id != request.user_id and not isinstance(user, discord.Member):
            await request.reply.send(request.say("stats-not-a-member"))
            return
        card = await self._card(request, user, is_shared=False)
        await request.reply.send(card or await self._no_card(request, user))

    @on(ShareStats)
    async def share_stats(self, click: Click, action: ShareStats) -> None:
        await self._share(click, partial(self._card_to_share, click, action.user_id))

    @on(ShareLeaderboard)
    async def share_leaderboard(self, click: Click, action: ShareLeaderboard) -> None:
        board = partial(self._board, click, action.game, action.people_only, is_shared=True)
        await self._share(click, board)

    @Command("leaderboard", _leaderboard_fields, servers_only=True)
    async def leaderboard(
        self, request: Request, game: str | None = None, people_only: bool = False
    ) -> None:
        game = game or await self._likeliest_board(request)
        await request.reply.send(await self._board(request, game, people_only))

    @on(PickLeaderboard)
    async def pick_game(self, click: Click, action: PickLeaderboard) -> None:
        game = click.picked or action.game
        await click.reply.replace(await self._board(click, game, action.people_only))

    @on(HideMe)
    async def hide_me(self, click: Click, action: HideMe) -> None:
        await self.store.set_listed(click.user_id, is_listed=False)
        await click.reply.replace(await self._board(click, action.game, action.people_only))
        await self.role.take_from(click.user_id, None)

    @on(ShowMe)
    async def show_me(self, click: Click, action: ShowMe) -> None:
        await self.store.set_listed(click.user_id, is_listed=True)
        await click.reply.replace(await self._board(click, action.game, action.people_only))

    async def _likeliest_board(self, request: Request) -> str:
        """Their own most played game, or else the one that most people here have played."""
        stats = await self.store.of(request.guild_id, request.user_id)
        if stats.games:
            return self._most_played(stats).id
        players = await self.store.players_by_game(request.guild_id)
        games = (await self.servers.rules(request)).games_on(self.packs)
        return max(games, key=lambda game: players.get(game, 0))

    async def _card(self, request: Request, user: User, *, is_shared: bool) -> Page | None:
        """None if there is nothing to show, or it is someone else who is off the boards."""
        me, guild_id, is_own = request.user, request.home_id, user.id == request.user_id
        stats = await self.store.of(guild_id, user.id)
        titles = await self.store.titles(guild_id, user.id)
        if not (stats.games or stats.nights_won or titles):
            return None
        is_barred = user.id in await self.servers.barred(guild_id)
        if not is_own and (is_barred or not await self.store.is_listed(user.id)):
            return None
        game = self._most_played(stats)
        person, reader = await self.people.person(user, game), await self.people.person(me, game)
        has_versus = not (is_own or is_shared)
        versus = await self.store.head_to_head(guild_id, me.id, user.id) if has_versus else None
        can_draw = request.reply.can_attach and not reader.text_only
        return stats_page(
            await self._words(request, is_shared=is_shared),
            self.packs,
            await self.servers.rules(request),
            person,
            reader,
            stats,
            titles,
            versus,
            in_dm=not guild_id,
            can_draw=can_draw,
        )

    async def _no_card(self, request: Request, user: User) -> Page:
        game = self._most_played(await self.store.of(request.home_id, user.id))
        person, reader = [await self.people.person(one, game) for one in (user, request.user)]
        rules = await self.servers.rules(request)
        return no_stats_page(request.words, self.packs, rules, person, reader)

    async def _member(self, click: Click, user_id: int) -> User | None:
        """None if they are gone."""
        if user_id == click.user_id:
            return click.user
        if found := await self.membership.members(click.guild_id, [user_id], afresh=True):
            return found[user_id]
        if self.membership.is_gone(click.guild_id, user_id):
            return None
        raise Refusal(Why.CANNOT_CHECK)

    def _spend_share(self, click: Click) -> None:
        if (guild := click.interaction.guild) is None:
            raise Refusal(Why.SERVERS_ONLY)
        permissions.require_may_take_part(click.interaction)
        permissions.require_table_here(click.interaction)
        self.limits.shares.spend(click.user_id, guild.id)

    async def _card_to_share(self, click: Click, user_id: int) -> Page | None:
        """If there is none, they are told why."""
        if (user := await self._member(click, user_id)) is None:
            await click.reply.replace(click.say("stats-not-a-member"))
            return None
        if (card := await self._card(click, user, is_shared=True)) is None:
            await click.reply.replace(await self._no_card(click, user))
        return card

    async def _share(self, click: Click, make: Callable[[], Awaitable[Page | None]]) -> None:
        """Once for each private message, however often its button is pressed."""
        message_id = (click.interaction.message or click.interaction).id
        async with self._sharing[message_id]:
            if message_id in self._shared:
                return
            self._spend_share(click)
            if (own := await make()) is None:
                return
            words = await self.servers.public_words(click)
            page = shared_page(words, own, click.user_id)
            try:
                await self.posts.post(words, click.channel_id, page, occasion=f"share:{message_id}")
            except Undelivered:
                await click.reply.send(click.say("share-failed"))
            else:
                self._shared.append(message_id)
                await click.reply.replace(click.say("share-done"))

    async def _board(
        self,
        request: Request,
        game_id: str | None,
        among_people: int | None,
        *,
        is_shared: bool = False,
    ) -> Page:
        if (guild := request.interaction.guild) is None:
            raise Refusal(Why.SERVERS_ONLY)
        game, user_id = pack_named(self.packs, game_id).game, request.user_id
        people_only = bool(among_people)
        ranked = await self.store.contenders(guild.id, game.id, people_only=people_only)
        counted = ranked.index(user_id) + 1 if user_id in ranked else 0
        await self.membership.review(guild.id, ranked, TOP, counted)
        places = await self.store.leaderboard(guild.id, game.id, user_id, people_only=people_only)
        is_listed = is_shared or await self.store.is_listed(user_id)
        users = self.membership.known(guild.id, (place.user_id for place in places))
        people = [await self.people.person(user, game) for user in users]
        reader = None if is_shared else await self.people.person(request.user, game)
        words = await self._words(request, is_shared=is_shared)
        return leaderboard_page(
            words,
            self.packs,
            game,
            places,
            people,
            reader,
            is_listed=is_listed,
            people_only=people_only,
        )

    async def _words(self, request: Request, *, is_shared: bool) -> Words:
        return await self.servers.public_words(request) if is_shared else request.words

    def _most_played(self, stats: Stats) -> Game:
        played = {game_id: one.played for game_id, one in stats.games.items()}
        return max(self.packs.games, key=lambda game: played.get(game.id, 0))
