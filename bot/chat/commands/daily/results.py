"""The daily board as it is now, and what nobody asks for: a result, and yesterday's winners."""

from statistics import mode

import discord

from bot.chat.api.faults import REQUEST_ERRORS, Fault, fault_of
from bot.chat.api.history import was_posted
from bot.chat.delivery import Posts
from bot.chat.delivery.posts import Undelivered
from bot.chat.people.membership import Membership
from bot.daily.board import Board
from bot.daily.deal import Deal, day_named
from bot.games.pack import Packs
from bot.layout import Page
from bot.pages.daily.actions import ShowDaily
from bot.pages.daily.page import NAMED_WINNERS, TOP, daily_result_page, no_result_page, winners_page
from bot.runtime.daily.dailies import Dailies
from bot.store.people.preferences import shared_language
from bot.table.model import Table
from bot.wording import Words

MOST_ASKED = 25  # for their language


class DailyResults:
    def __init__(
        self,
        client: discord.Client,
        dailies: Dailies,
        membership: Membership,
        posts: Posts,
        packs: Packs,
    ) -> None:
        self._client = client
        self._dailies = dailies
        self._membership = membership
        self._posts = posts
        self._packs = packs

    async def reviewed(self, deal: Deal, shown: int = TOP) -> Board:
        """Its board, once Discord has been asked about the people on it."""
        ranked = [one.person.id for one in (await self._dailies.board(deal)).contenders]
        await self._membership.review(deal.guild_id, ranked, shown, len(ranked))
        return await self._dailies.board(deal)

    async def result_page(self, words: Words, table: Table) -> Page:
        day = day_named(table.tag) or 0
        if deal := await self._dailies.store.of_day(table.guild_id, day):
            board = await self._dailies.board(await self._dailies.with_hard(deal))
            if result := board.result_of(table.host_id):
                can_draw = not all(person.text_only for person in table.people)
                return daily_result_page(words, table.game, board, result, can_draw=can_draw)
        return no_result_page(words)

    async def post_winners(self, board: Board, channel_id: int, tried_at: float | None) -> bool:
        """Returns False if Discord is failing, so that it is worth another try."""
        deal, mark = board.deal, ShowDaily(board.deal.day).id()
        try:
            if tried_at is not None and await was_posted(self._client, channel_id, mark, tried_at):
                return True
        except REQUEST_ERRORS as error:
            return fault_of(error) is not Fault.PASSING
        if (sure := await self._with_sure_winners(deal)) is None:
            return self._client.get_guild(deal.guild_id) is None  # then it could not be posted
        if not (board := sure).winners:
            return True
        best = await self._dailies.game_played(board.winners[0])
        words = await self._words_for(board)
        page = winners_page(words, self._dailies.game_of(deal), board, best)
        occasion = f"daily:{deal.guild_id}:{deal.day}:winners"
        try:
            await self._posts.post(words, channel_id, page, occasion=occasion)
        except Undelivered as failure:
            return not failure.is_passing
        return True

    async def _with_sure_winners(self, deal: Deal) -> Board | None:
        """None unless Discord says now that all who would be named are members."""
        board = await self.reviewed(deal)
        named = {one.person.id for one in board.winners[:NAMED_WINNERS]}
        members = await self._membership.members(deal.guild_id, named, afresh=True)
        return await self._dailies.board(deal) if members.keys() == named else None

    async def _words_for(self, board: Board) -> Words:
        """A deal has no host, so without a setting it is what most of its best players read."""
        database, guild_id = self._dailies.store.database, board.deal.guild_id
        best = board.ranked[:MOST_ASKED]
        locales = [await shared_language(database, guild_id, one.person.id) for one in best]
        return mode(map(self._packs.words, locales))
