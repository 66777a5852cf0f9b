"""Messages that have been replaced. Each is deleted, however long that takes, or else disarmed."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

import discord

from bot.chat.api.faults import REQUEST_ERRORS, Fault, fault_of, in_brief
from bot.chat.api.timeouts import once_unblocked, patiently, request_timeout
from bot.chat.delivery.by_bot.sender import Sender
from bot.games.pack import Packs
from bot.pages.fallbacks import replaced_page
from bot.runtime.games.tables import Tables
from bot.store.database import StoreError
from bot.store.games.messages import Address, Leftover, MessageStore
from bot.table.shards import Shards
from bot.tools.tasks import Tasks
from bot.wording import Words

log = logging.getLogger(__name__)

WAITS = (30, 60, 300, 1800)  # seconds between tries; after the last, a restart tries again
CLOSING_SECONDS = 1


class Leftovers:
    def __init__(
        self, sender: Sender, store: MessageStore, tables: Tables, shards: Shards, packs: Packs
    ) -> None:
        self._sender = sender
        self._store = store
        self._shards = shards
        self._tables = tables
        self._packs = packs
        self._tasks = Tasks()

    def clear(self, words: Words, address: Address, saved: Leftover | None = None) -> None:
        """`words` are for what it says while it cannot be deleted."""
        self._tasks.start(self._clear(words, address, saved))

    async def take_up(self) -> None:
        """Go on with those that were left when the bot stopped."""
        for leftover in await self._store.leftovers(self._shards):
            tables = await self._tables.readable([leftover.table_id])
            language = tables[0].language_of(leftover.user_id) if tables else ""
            self.clear(self._packs.words(language), leftover.address, leftover)

    async def close(self) -> None:
        await self._tasks.stop(CLOSING_SECONDS)

    async def _clear(self, words: Words, address: Address, saved: Leftover | None) -> None:
        waits, is_disarmed = iter(WAITS), False
        while fault := await self._delete(address):
            is_disarmed = is_disarmed or await self._disarm(words, address)
            if fault is not Fault.PASSING:
                break
            if (wait := next(waits, None)) is None:
                return
            await asyncio.sleep(wait)
        if saved:
            with suppress(StoreError):
                await self._store.forget_leftover(saved)

    async def _delete(self, address: Address) -> Fault | None:
        try:
            with suppress(discord.NotFound):
                await once_unblocked(partial(patiently, partial(self._sender.delete, address)))
        except REQUEST_ERRORS as error:
            log.info("An old message could not be deleted: %s", in_brief(error))
            return fault_of(error)
        return None

    async def _disarm(self, words: Words, address: Address) -> bool:
        with suppress(*REQUEST_ERRORS):
            async with request_timeout():
                await self._sender.edit_at(address, replaced_page(words), None)
            return True
        return False
