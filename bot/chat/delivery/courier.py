"""What a message's writer needs of a way of delivery."""

from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING, Protocol

from bot.chat.delivery.live_message import LiveMessage
from bot.layout import Page
from bot.table.model import Table

if TYPE_CHECKING:
    from bot.chat.delivery.table_messages import TableMessages


class Courier(Protocol):
    def turn_to_send(self, message: LiveMessage) -> AbstractAsyncContextManager[None]: ...

    def needs(
        self, messages: "TableMessages", message: LiveMessage, table: Table, page: Page
    ) -> bool:
        """Whether the page is worth drawing, and a request."""

    async def deliver(
        self,
        messages: "TableMessages",
        message: LiveMessage,
        table: Table,
        page: Page | None,
        image: bytes | None,
    ) -> bool:
        """Show the page, or without one remove the message. Returns whether it was shown."""

    async def recover(
        self, messages: "TableMessages", message: LiveMessage, error: Exception
    ) -> bool:
        """Discord refused a frame for good. Returns whether it is worth another try."""

    async def settled(self, messages: "TableMessages") -> None:
        """All that can be shown has been, and nothing will happen until someone acts."""
