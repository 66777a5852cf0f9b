"""`/daily`: one deal for everyone, and its section of `/settings`."""

from contextlib import suppress
from dataclasses import dataclass, replace

import discord

from bot.chat.commands.daily.results import DailyResults
from bot.chat.commands.feature import Click, Command, Feature, on
from bot.chat.delivery import Delivery, Posts
from bot.chat.delivery.posts import Undelivered
from bot.chat.people.permissions import managed_server, require_may_take_part, require_table_here
from bot.chat.people.persons import People
from bot.chat.people.servers import Servers
from bot.chat.request import Request
from bot.daily.deal import Deal
from bot.games.pack import Packs
from bot.pages.controls import ids
from bot.pages.daily.actions import (
    PlayDaily,
    SetDailyChannel,
    ShareDaily,
    ShowDaily,
    ShowDailyBoard,
    ShowDailySettings,
)
from bot.pages.daily.page import (
    NAMED_WINNERS,
    Yesterday,
    daily_board_page,
    daily_page,
    daily_settings_page,
    shared_page,
)
from bot.runtime.daily.dailies import Dailies
from bot.table.refusal import Refusal, Why


@dataclass
class Daily(Feature):
    packs: Packs
    dailies: Dailies
    results: DailyResults
    delivery: Delivery
    posts: Posts
    people: People
    servers: Servers

    @Command("daily", anywhere=True)
    async def daily(self, request: Request) -> None:
        await self.servers.require_allowed_channel(request)
        await self._show(request)

    @on(ShowDaily)
    async def show(self, click: Click, action: ShowDaily) -> None:
        """Winners may be posted where games are not played, and looking is not playing."""
        await self._show(click)

    @on(ShowDailyBoard)
    async def show_board(self, click: Click, action: ShowDailyBoard) -> None:
        deal = await self.dailies.today(click.home_id)
        game, board = self.dailies.game_of(deal), await self.results.reviewed(deal)
        await click.reply.replace(daily_board_page(click.words, game, board, click.user_id))

    @on(PlayDaily)
    async def play(self, click: Click, action: PlayDaily) -> None:
        await self.servers.require_allowed_channel(click)
        require_may_take_part(click.interaction)
        deal = await self.dailies.today(click.home_id)
        if deal.day != action.day:
            raise Refusal(Why.DAILY_OVER)
        person = await self.people.person(click.user, self.dailies.game_of(deal))
        table = await self.dailies.table_of(deal, person, click.channel_id)
        await self.delivery.of(table).open_hand(click, table)

    @on(ShareDaily)
    async def share(self, click: Click, action: ShareDaily) -> None:
        if not click.guild_id:
            raise Refusal(Why.SERVERS_ONLY)
        await self.servers.require_allowed_channel(click)
        require_may_take_part(click.interaction)
        require_table_here(click.interaction)
        store, user_id = self.dailies.store, click.user_id
        deal = await store.of_day(click.guild_id, action.day)
        board = await self.results.reviewed(deal) if deal else None
        if not (deal and board and (result := board.result_of(user_id))):
            raise Refusal(Why.DAILY_NO_RESULT)
        game = self.dailies.game_of(deal)
        result = replace(result, person=await self.people.person(click.user, game))
        words = await self.servers.public_words(click)
        page = shared_page(words, game, board, result)
        if not await store.set_shared(deal, user_id, is_shared=True):
            raise Refusal(Why.DAILY_SHARED)
        try:
            await self.posts.post(
                *(words, click.channel_id),
                page if click.reply.can_attach else page.without_picture(),
                occasion=f"daily:{result.table_id}:shared",
            )
        except Undelivered as failure:
            await store.set_shared(deal, user_id, is_shared=False)
            await click.reply.send(
                click.say("fallback-no-answer" if failure.is_passing else "fallback-not-allowed")
            )

    @on(ShowDailySettings)
    async def show_settings(self, click: Click, action: ShowDailySettings) -> None:
        await click.reply.replace(daily_settings_page(click.words, await self.servers.rules(click)))

    @on(SetDailyChannel)
    async def set_channel(self, click: Click, action: SetDailyChannel) -> None:
        channel_id = ids.number(click.picked) if click.picked else 0
        if channel_id:
            _require_can_post(managed_server(click.interaction), channel_id)
        rules = await self.servers.change_rules(
            click, lambda old: replace(old, daily_channel=channel_id)
        )
        await click.reply.replace(daily_settings_page(click.words, rules))

    async def _show(self, request: Request) -> None:
        dailies, user_id = self.dailies, request.user_id
        deal = await dailies.today(request.home_id)
        game, board = dailies.game_of(deal), await self.results.reviewed(deal)
        if board.result_of(user_id):
            board = replace(board, deal=await dailies.with_hard(deal))
        yesterday = await self._yesterday(deal, user_id)
        has_tried = await dailies.store.has_tried(deal, user_id)
        pack = self.packs[game.id]
        await request.reply.replace(
            daily_page(request.words, pack, game, board, user_id, yesterday, has_tried=has_tried)
        )

    async def _yesterday(self, today: Deal, user_id: int) -> Yesterday | None:
        dailies = self.dailies
        if deal := await dailies.yesterday(today):
            with suppress(Refusal):  # its game is no longer installed
                game = dailies.game_of(deal)
                board = await self.results.reviewed(deal, NAMED_WINNERS)
                best = await dailies.game_played(next(iter(board.winners), None))
                own = await dailies.game_played(board.result_of(user_id))
                return Yesterday(game, board, best, own, self.packs[game.id])
        return None


def _require_can_post(guild: discord.Guild, channel_id: int) -> None:
    if (channel := guild.get_channel(channel_id)) is None:
        raise Refusal(Why.UNKNOWN_CONTROL)
    allowed = channel.permissions_for(guild.me)
    takes_messages = isinstance(channel, discord.abc.Messageable)
    if not (takes_messages and allowed.view_channel and allowed.send_messages):
        raise Refusal(Why.DAILY_CANNOT_POST, channel=channel_id)
