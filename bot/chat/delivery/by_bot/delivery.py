"""The usual way: a message in the channel, and each hand in a DM."""

from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass

import discord

from bot.chat.api.components import custom_ids, texts
from bot.chat.delivery.base import TableDelivery
from bot.chat.delivery.by_bot.leftovers import Leftovers
from bot.chat.delivery.by_bot.recovery import Recovery
from bot.chat.delivery.by_bot.sender import DMsClosed, Sender
from bot.chat.delivery.clicked import ClickedMessage, LocalMessage, RemoteDm, is_more_panel
from bot.chat.delivery.live_message import LiveMessage
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.request import Request
from bot.layout import Page
from bot.pages.controls import ids
from bot.pages.fallbacks import replaced_page
from bot.pages.messages import TABLE, Kind, MessageKey, wanted
from bot.runtime.forwarded import ForwardedRequest
from bot.store.games.messages import Address
from bot.table.model import Person, Phase, Table
from bot.wording.markup import heading


@dataclass
class BotDelivery(TableDelivery):
    _sender: Sender
    _leftovers: Leftovers
    _recovery: Recovery

    async def clicked(self, request: Request, table: Table, *, is_on_hand: bool) -> ClickedMessage:
        press = self._press_of(request, table)
        if not self._processes.runs(table):
            return RemoteDm(self._processes, request, table, self._tables.clock(), press)
        messages, clicked = await self._noting(request, table), request.interaction.message
        if clicked is None:
            return ClickedMessage()
        token, message = request.reply.token(self._tables.clock()), messages.with_id(clicked.id)
        is_seated = table.seat_of(request.user_id) is not None
        is_theirs_alone = clicked.flags.ephemeral or not (request.guild_id or table.in_dm)
        may_be_hand = is_on_hand and is_seated and table.match and is_theirs_alone
        if message is None and may_be_hand and not is_more_panel(clicked):
            address = Address(table.channel_id, clicked.id)
            message = messages.open_panel(request.user_id, token, address)
        messages.note_click(clicked.id, press)
        if message is None:
            if _is_old_copy(clicked, messages):
                words = request.words.in_language(table.language)
                await request.reply.disarm(replaced_page(words, messages.url))
                messages.refresh(TABLE)
            return ClickedMessage()
        usable = token if request.reply.is_acknowledged else None
        message.clicked(usable, can_repost=message.key in wanted(table))
        if is_seated:
            messages.note_focus(request.user_id, message.key)
        return LocalMessage(messages, message)

    async def open_hand(self, request: Request, table: Table) -> None:
        if not self._processes.runs(table):
            RemoteDm(self._processes, request, table, self._tables.clock()).finish()
            await request.reply.send(request.say("reply-hand-is-above"))
            return
        messages, clicked = await self._noting(request, table), request.interaction.message
        in_place = clicked is None or clicked.flags.ephemeral
        address = Address(table.channel_id, clicked.id) if clicked and in_place else None
        token = request.reply.token(self._tables.clock(), is_followup=not in_place)
        request.reply.leave_to_writer()
        messages.refresh(messages.open_panel(request.user_id, token, address).key)

    async def open_watch(self, request: Request, table: Table, spectator: Person) -> bool:
        address = _ephemeral_address(request)
        token = request.reply.token(self._tables.clock(), is_followup=address is None)
        return (await self._messages_of(table)).open_watch(spectator, token, address)

    async def open_as_answer(self, request: Request, table: Table) -> None:
        messages = await self._noting(request, table)
        messages[TABLE].clicked(request.reply.token(self._tables.clock()))
        await self._tables.open(table)
        request.reply.leave_to_writer()
        await messages.flush()

    async def note_request(self, request: Request, table: Table) -> None:
        await self._noting(request, table)

    async def link_to(self, request: Request, table: Table) -> str:
        messages = await self._noting(request, table)
        messages.refresh(TABLE)
        return messages.url

    async def repost(self, request: Request, table: Table) -> None:
        if self._processes.runs(table):
            (await self._noting(request, table)).repost_table()

    async def receive(self, table: Table, forwarded: ForwardedRequest) -> None:
        """The other end of a `RemoteDm`."""
        messages, clicked = await self._messages_of(table), forwarded.clicked
        dm = messages[MessageKey(Kind.DM, forwarded.user_id)]
        is_that_message = dm.address and clicked and dm.address.message_id == clicked.message_id
        dm.clicked(self._sender.dm_token(forwarded.token) if is_that_message else None)
        dm.stepped(forwarded.step)
        dm.pressed(forwarded.press)
        messages.note_focus(forwarded.user_id, dm.key)
        await self._tables.wake(table.id)
        messages.refresh(dm.key)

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
        may_help = isinstance(error, DMsClosed) or await super().recover(messages, message, error)
        return may_help and await self._recovery.recover(messages, message, error)

    async def _noting(self, request: Request, table: Table) -> TableMessages:
        """Note what a request tells of the channel, and keep its token for ephemeral notes."""
        messages = await self._messages_of(table)
        if request.guild_id and request.channel_id == table.channel_id:
            self._note_attaching(messages, is_allowed=request.reply.can_attach)
            if table.phase is Phase.LOBBY or table.seat_of(request.user_id) is not None:
                messages.note_token(request.user_id, request.reply.token(self._tables.clock()))
        return messages


def _ephemeral_address(request: Request) -> Address | None:
    """Of the message that was clicked, if only this person sees it."""
    clicked = request.interaction.message
    return Address(request.channel_id, clicked.id) if clicked and clicked.flags.ephemeral else None


def _is_old_copy(clicked: discord.Message, messages: TableMessages) -> bool:
    """Other public messages can have a table's buttons too, but not under its heading alone."""
    current = messages[TABLE]
    if (
        clicked.flags.ephemeral
        or not current.address
        or current.address.channel_id != clicked.channel.id
    ):
        return False
    if clicked.id > current.address.message_id and current.is_writing:  # it may be the new one
        return False
    tables_named = {*filter(None, map(ids.table_named, custom_ids(clicked)))}
    return tables_named == {messages.table.id} and "".join(texts(clicked)).startswith(heading(""))
