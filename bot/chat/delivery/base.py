"""What each way of delivery does: with a request, and with a frame that is to be shown."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from functools import partial

from bot.chat.api.components import control_rows
from bot.chat.api.fallbacks import Fallbacks
from bot.chat.api.faults import CONTENTS_REFUSED, Fault, fault_of, in_brief
from bot.chat.delivery.clicked import ClickedMessage
from bot.chat.delivery.live_message import LiveMessage
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.request import Request
from bot.games.pack import Packs
from bot.layout import Page
from bot.pages.game.second_tap import Press, guarded, press_on
from bot.pages.messages import TABLE, page_for
from bot.runtime.forwarded import ForwardedRequest
from bot.runtime.games.tables import Tables
from bot.runtime.processes import Processes
from bot.table.model import Person, Table

log = logging.getLogger(__name__)

MessagesOf = Callable[[Table], Awaitable[TableMessages]]


@dataclass
class TableDelivery(ABC):
    _tables: Tables
    _processes: Processes
    _packs: Packs
    _fallbacks: Fallbacks
    _messages_of: MessagesOf

    # For the handlers of commands and clicks, in whichever process received the request.

    @abstractmethod
    async def clicked(self, request: Request, table: Table, *, is_on_hand: bool) -> ClickedMessage:
        """The message that was clicked, from now on written to through this click's token."""

    @abstractmethod
    async def open_hand(self, request: Request, table: Table) -> None:
        """Answer with a hand panel: in place of an ephemeral message, or else below."""

    @abstractmethod
    async def open_watch(self, request: Request, table: Table, spectator: Person) -> bool:
        """Answer with a live, ephemeral view of the table. False if too many are watching."""

    @abstractmethod
    async def open_as_answer(self, request: Request, table: Table) -> None:
        """Open a table whose message is the answer to this request."""

    @abstractmethod
    async def note_request(self, request: Request, table: Table) -> None:
        """Keep its token for this table."""

    @abstractmethod
    async def link_to(self, request: Request, table: Table) -> str:
        """The address of the table's message, which is brought up to date."""

    @abstractmethod
    async def repost(self, request: Request, table: Table) -> None:
        """Move the table to the bottom of its channel."""

    # The rest is for the process that runs the table, and most of it for a message's writer.

    @abstractmethod
    async def receive(self, table: Table, forwarded: ForwardedRequest) -> None: ...

    @abstractmethod
    def turn_to_send(self, message: LiveMessage) -> AbstractAsyncContextManager[None]: ...

    async def page(
        self, messages: TableMessages, message: LiveMessage, table: Table, *, can_draw: bool = True
    ) -> Page | None:
        """What the message is to show, or None if it should be gone."""
        words = self._packs.words(messages.language_of(message.key))
        by_dm = messages.goes_by_dm(message)
        build = partial(
            page_for,
            *(words, self._packs[table.game.id], message.key, table),
            url=messages.url,
            can_draw=can_draw,
            can_attach=messages.can_attach or by_dm,
            step=message.step_at(table.revision),
            by_dm=by_dm,
            is_resting=messages.is_resting and message.key == TABLE,
            spectator=messages.spectators.reader_of(message.key),
            left_out=self._fallbacks.at(messages.place_of(message)),
        )
        page = message.page((table.version, words, build.keywords), build)
        return page and guarded(page, table, message.press)

    @abstractmethod
    def needs(
        self, messages: TableMessages, message: LiveMessage, table: Table, page: Page
    ) -> bool:
        """Whether the page is worth drawing, and a request."""

    @abstractmethod
    async def deliver(
        self,
        messages: TableMessages,
        message: LiveMessage,
        table: Table,
        page: Page | None,
        image: bytes | None,
    ) -> bool:
        """Show the page, or without one remove the message. Returns whether it was shown."""

    async def recover(
        self, messages: TableMessages, message: LiveMessage, error: Exception
    ) -> bool:
        """Discord refused a frame for good. Returns whether it is worth another try."""
        table, fault = messages.table, fault_of(error)
        if fault is Fault.REJECTED:
            log.error("Table %s: a frame was rejected", table.id, exc_info=error)
            return False
        log.info("Table %s: %s message: %s", table.id, message.key.kind, in_brief(error))
        if fault in CONTENTS_REFUSED:  # in every form, so neither the token nor the place is lost
            message.refused()
            return False
        return True

    async def settled(self, messages: TableMessages) -> None:  # noqa: B027
        """All that can be shown has been, and nothing will happen until someone acts."""

    def _press_of(self, request: Request, table: Table) -> Press | None:
        clicked, custom_id = request.interaction.message, request.interaction.custom_id
        if not (clicked and custom_id):
            return None
        return press_on(control_rows(clicked), custom_id, table, request.user_id)

    def _note_attaching(self, messages: TableMessages, *, is_allowed: bool) -> None:
        if is_allowed and not messages.can_attach:  # just granted
            self._fallbacks.forget(messages.place_of(messages[TABLE]))
        messages.note_attaching(is_allowed=is_allowed)
