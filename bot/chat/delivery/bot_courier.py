"""Writes a table's messages with the bot's own requests, or a click's token if that is fresh."""

from contextlib import AbstractAsyncContextManager

from bot.chat.delivery.leftovers import Leftovers
from bot.chat.delivery.live_message import LiveMessage
from bot.chat.delivery.recovery import Recovery
from bot.chat.delivery.sender import Sender
from bot.chat.delivery.table_messages import TableMessages
from bot.games.pack import Packs
from bot.layout import Page
from bot.pages.messages import TABLE, Kind, wanted
from bot.table.model import Table


class BotCourier:
    def __init__(
        self, sender: Sender, leftovers: Leftovers, recovery: Recovery, packs: Packs
    ) -> None:
        self._sender = sender
        self._leftovers = leftovers
        self._recovery = recovery
        self._packs = packs

    def turn_to_send(self, message: LiveMessage) -> AbstractAsyncContextManager[None]:
        return self._sender.turn_to_send(message)

    def needs(
        self, messages: TableMessages, message: LiveMessage, table: Table, page: Page
    ) -> bool:
        """Also notes if it must go in a new message."""
        is_new = not message.shows(page)
        if message.key not in wanted(table):
            return is_new and self._sender.can_edit(message)
        if message.key.kind is Kind.INVITATION and not messages[TABLE].address:
            return False
        address = message.address if message.key == TABLE else None
        has_moved = address is not None and address.channel_id != table.channel_id
        if has_moved or (is_new and self._sender.is_too_old(message)):
            message.repost()
        return is_new or message.must_repost

    async def deliver(
        self,
        messages: TableMessages,
        message: LiveMessage,
        table: Table,
        page: Page | None,
        image: bytes | None,
    ) -> bool:
        if page is None:
            await self._sender.remove(table, message)
            return False
        if self._sender.can_edit(message):
            await self._sender.edit(table, message, page, image)
        elif message.key in wanted(table):
            by_dm = messages.goes_by_dm(message)
            shows, leftover = await self._sender.post(table, message, page, image, by_dm=by_dm)
            if leftover:
                words = self._packs.words(messages.language_of(message.key))
                self._leftovers.clear(words, leftover.address, leftover)
            if not shows:
                await self._sender.edit(table, message, page, image)
        else:
            return False
        return True

    async def recover(
        self, messages: TableMessages, message: LiveMessage, error: Exception
    ) -> bool:
        return await self._recovery.recover(messages, message, error)

    async def settled(self, messages: TableMessages) -> None:
        """The bot can always show a turn, so there is nothing to note."""

    async def close(self) -> None:
        await self._leftovers.close()
