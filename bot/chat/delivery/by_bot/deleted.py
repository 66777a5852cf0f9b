"""Finds the messages that were deleted while the bot was not listening, a few at a time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.chat.delivery.by_bot.leftovers import Leftovers
from bot.chat.delivery.by_bot.sender import Sender
from bot.pages.messages import Kind
from bot.store.database import StoreError
from bot.store.games.messages import Address, MessageStore
from bot.table.refusal import Refusal
from bot.table.shards import Shards
from bot.tools.tasks import Tasks

log = logging.getLogger(__name__)

AT_A_TIME = 50
PAUSE_SECONDS = 30

OnDeleted = Callable[[str, set[int]], Awaitable[None]]  # a table's id, and its messages'


class DeletedMessageFinder:
    def __init__(
        self, sender: Sender, store: MessageStore, shards: Shards, leftovers: Leftovers
    ) -> None:
        self._sender = sender
        self._store = store
        self._shards = shards
        self._leftovers = leftovers
        self._tasks = Tasks()
        self._running: asyncio.Task[None] | None = None
        self.table_in: dict[int, str] = {}  # the live table of each channel, in memory or not

    def start(self, on_deleted: OnDeleted, is_current: Callable[[str, int], bool]) -> None:
        """`is_current` spares the request for a message that is being written, or was replaced."""
        if self._running:
            self._running.cancel()
        self._running = self._tasks.start(self._find(on_deleted, is_current))

    async def close(self) -> None:
        await self._tasks.stop()

    async def _find(self, on_deleted: OnDeleted, is_current: Callable[[str, int], bool]) -> None:
        found = await self._listed()
        channels = {at.channel_id: table_id for table_id, kind, at in found if kind == Kind.TABLE}
        self.table_in = channels | self.table_in
        # Tables go first, as a lost DM comes back at the next move in any case.
        found.sort(key=lambda one: one[1] != Kind.TABLE)
        for number, (table_id, _, address) in enumerate(found):
            if number and number % AT_A_TIME == 0:
                await asyncio.sleep(PAUSE_SECONDS)
            if not is_current(table_id, address.message_id) and await self._sender.is_gone(address):
                with suppress(Refusal, StoreError):
                    await on_deleted(table_id, {address.message_id})

    async def _listed(self) -> list[tuple[str, str, Address]]:
        while True:
            try:
                await self._leftovers.take_up()
                return await self._store.of_live_tables(self._shards, Kind.TABLE, Kind.DM)
            except StoreError as error:
                log.warning("Could not look for deleted messages: %s", error)
                await asyncio.sleep(PAUSE_SECONDS)
