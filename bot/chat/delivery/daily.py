"""The daily deal's way: one ephemeral panel, kept current by the tokens of its own clicks.

The table has no message in a channel, no DM and no turn clock, so it is played alike everywhere.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from bot.chat.delivery.by_token.delivery import TokenDelivery
from bot.chat.delivery.by_token.receiver import note_click
from bot.chat.delivery.live_message import LiveMessage
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.request import Request
from bot.layout import Page
from bot.pages.fallbacks import only_controls
from bot.pages.messages import Kind
from bot.runtime.forwarded import ForwardedRequest, Show
from bot.store.games.messages import Address
from bot.table.model import Table
from bot.wording import Words

# It takes the place of the game's own ending, which would lay the deal open. Its text must say
# all that its picture does.
ResultPage = Callable[[Words, Table], Awaitable[Page]]


@dataclass
class DailyDelivery(TokenDelivery):
    _result_page: ResultPage

    async def receive(self, table: Table, forwarded: ForwardedRequest) -> None:
        """Only ever on the message that was clicked, so no token is kept for follow-ups."""
        if (clicked := forwarded.clicked) is None or not clicked.is_ephemeral:
            return
        messages = await self._receiver.current(table)
        self._note_attaching(messages, is_allowed=forwarded.can_attach)
        token = replace(self._tokens.token_of(forwarded), is_own=True)
        panel = messages.with_id(clicked.message_id)
        if forwarded.show is Show.HAND or (clicked.is_hand and panel is None):
            address = Address(table.channel_id, clicked.message_id)
            panel = messages.open_panel(forwarded.user_id, token, address)
        if panel:
            note_click(messages, panel, forwarded, token)

    async def page(
        self, messages: TableMessages, message: LiveMessage, table: Table, *, can_draw: bool = True
    ) -> Page | None:
        if message.key.kind is not Kind.PANEL:
            return None
        if table.is_live:
            return await super().page(messages, message, table, can_draw=can_draw)
        words = self._packs.words(messages.language_of(message.key))
        page = await self._result_page(words, table)
        left_out = self._fallbacks.at(messages.place_of(message))
        if left_out.text:
            return only_controls(words, page)
        has_picture = can_draw and messages.can_attach and not left_out.uploads
        return page if has_picture else page.without_picture()

    async def settled(self, messages: TableMessages) -> None:
        """There is no clock to stop."""

    def _is_played_at(self, request: Request, table: Table) -> bool:
        """From any channel, by its one player."""
        return request.user_id == table.host_id
