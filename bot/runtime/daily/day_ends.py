"""When a daily deal ends, erases its marks, gives season points and posts its winners."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.daily.board import Board
from bot.daily.deal import Deal
from bot.runtime.daily.dailies import Dailies
from bot.store.database import StoreError
from bot.store.people.preferences import HOUSE_RULES
from bot.store.season.earning import award_daily_places
from bot.table.model import Table
from bot.table.options import DAY
from bot.table.refusal import Refusal
from bot.tools.alarm import Alarm
from bot.tools.tasks import Tasks

log = logging.getLogger(__name__)

GRACE_SECONDS = 15  # for a last move that is being saved as the day ends
RETRY_SECONDS = 60

# Given a board, a channel, and when it was tried before. Returns False to be asked again later.
PostWinners = Callable[[Board, int, float | None], Awaitable[bool]]


class DayEnds:
    def __init__(self, dailies: Dailies, post: PostWinners) -> None:
        self._dailies = dailies
        self._store = dailies.store
        self._post = post
        self._tasks = Tasks()
        self._checking = asyncio.Lock()
        self._alarm = Alarm(dailies.clock, self.start)

    def start(self) -> None:
        self._tasks.start(self._check())

    async def watch(self, old: Table | None, new: Table) -> None:
        if old is None and new.private_until is not None:
            self._alarm.set(new.private_until + GRACE_SECONDS)

    async def close(self) -> None:
        await self._tasks.stop()
        self._alarm.clear()

    async def _check(self) -> None:
        async with self._checking:
            until = self._dailies.clock() - GRACE_SECONDS
            try:
                is_done = all([await self._close(one) for one in await self._store.ended(until)])
                self._alarm.set(await self._store.next_end(until) + GRACE_SECONDS)
            except StoreError as error:
                log.warning("The end of a daily deal is on hold: %s", error)
                is_done = False
            if not is_done:
                self._alarm.set(self._dailies.clock() + RETRY_SECONDS)

    async def _close(self, deal: Deal) -> bool:
        """Safe to repeat from any point."""
        await self._store.erase_marks(deal)
        board, now = await self._dailies.board(deal), self._dailies.clock()
        await award_daily_places(self._store.database, board)
        channel_id = (await HOUSE_RULES.load(self._store.database, deal.guild_id)).daily_channel
        is_news = now - deal.ends_at < DAY
        if channel_id and board.winners and is_news:
            tried_at = await self._store.begin_posting(deal, now)
            with suppress(Refusal):  # its game is no longer installed
                if not await self._post(board, channel_id, tried_at):
                    return False
        await self._store.close(deal)
        return True
