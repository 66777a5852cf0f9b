"""Delivery by the bot's own requests: what each command and click means for the messages."""

from collections.abc import Awaitable, Callable

import discord

from bot.chat.api.components import custom_ids, texts
from bot.chat.delivery.presses import ClickedMessage, LivePress, RemotePress
from bot.chat.delivery.sender import Sender
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.delivery.writer import MessageWriter
from bot.chat.request import Request
from bot.pages.controls import ids
from bot.pages.fallbacks import replaced_page
from bot.pages.messages import TABLE, Kind, MessageKey, wanted
from bot.runtime.games.tables import Tables
from bot.runtime.processes import DmPress, Processes
from bot.store.games.messages import Address
from bot.table.model import Person, Phase, Table
from bot.wording.markup import heading


class BotWay:
    def __init__(
        self,
        tables: Tables,
        processes: Processes,
        sender: Sender,
        writer: MessageWriter,
        messages_of: Callable[[Table], Awaitable[TableMessages]],
    ) -> None:
        self._tables = tables
        self._processes = processes
        self._sender = sender
        self._writer = writer
        self._messages_of = messages_of

    async def press(self, request: Request, table: Table, *, is_on_hand: bool) -> ClickedMessage:
        if not self._processes.runs(table):
            return RemotePress(self._processes, request, table)
        messages, pressed = await self._heard(request, table), request.interaction.message
        if pressed is None:
            return ClickedMessage()
        token, message = request.reply.token(self._tables.clock()), messages.with_id(pressed.id)
        is_seated = table.seat_of(request.user_id) is not None
        is_private = pressed.flags.ephemeral or not (request.guild_id or table.in_dm)
        if message is None and is_on_hand and is_seated and table.match and is_private:
            address = Address(table.channel_id, pressed.id)
            message = messages.open_private(request.user_id, token, address)
        if message is None:
            if _is_old_copy(pressed, messages):
                words = request.words.in_language(table.language)
                await request.reply.disarm(replaced_page(words, messages.url))
                messages.refresh(TABLE)
            return ClickedMessage()
        usable = token if request.reply.is_acknowledged else None
        message.pressed(usable, can_repost=message.key in wanted(table))
        if is_seated:
            messages.note_focus(request.user_id, message.key)
        return LivePress(messages, message)

    async def follow_dm_press(self, table_id: str, press: DmPress) -> None:
        """The other end of a `RemotePress`."""
        messages = await self._messages_of(await self._tables.get(table_id))
        dm = messages[MessageKey(Kind.DM, press.user_id)]
        is_that_message = dm.address is not None and dm.address.message_id == press.message_id
        dm.pressed(self._sender.dm_token(press.token) if is_that_message else None)
        dm.stepped(press.step)
        messages.note_focus(press.user_id, dm.key)
        await self._tables.wake(table_id)
        messages.refresh(dm.key)

    async def open_hand(self, request: Request, table: Table) -> None:
        if not self._processes.runs(table):
            RemotePress(self._processes, request, table).finish()
            await request.reply.send(request.say("reply-hand-is-above"))
            return
        messages, pressed = await self._heard(request, table), request.interaction.message
        in_place = pressed is None or pressed.flags.ephemeral
        address = Address(table.channel_id, pressed.id) if pressed and in_place else None
        token = request.reply.token(self._tables.clock(), is_followup=not in_place)
        request.reply.hand_over()
        messages.refresh(messages.open_private(request.user_id, token, address).key)

    async def open_watch(self, request: Request, table: Table, spectator: Person) -> bool:
        address = _private_address(request)
        token = request.reply.token(self._tables.clock(), is_followup=address is None)
        return (await self._messages_of(table)).open_watch(spectator, token, address)

    async def close_with_lobby(self, request: Request, table: Table) -> None:
        address, reply = _private_address(request), request.reply
        if message_id := address.message_id if address else reply.followup_id:
            token = reply.token(self._tables.clock(), is_followup=address is None)
            (await self._messages_of(table)).note_setup(message_id, token)

    async def open_as_answer(self, request: Request, table: Table) -> None:
        messages = await self._heard(request, table)
        messages[TABLE].pressed(request.reply.token(self._tables.clock()))
        await self._tables.open(table)
        request.reply.hand_over()
        await messages.flush()

    async def note_request(self, request: Request, table: Table) -> None:
        await self._heard(request, table)

    async def link_to(self, request: Request, table: Table) -> str:
        messages = await self._heard(request, table)
        messages.refresh(TABLE)
        return messages.url

    async def repost(self, request: Request, table: Table) -> None:
        if self._processes.runs(table):
            (await self._heard(request, table)).repost_table()

    async def _heard(self, request: Request, table: Table) -> TableMessages:
        """Note what a request tells of the channel, and keep its token for private words."""
        messages = await self._messages_of(table)
        if request.guild_id and (table.is_daily or request.channel_id == table.channel_id):
            if request.reply.can_attach and not messages.can_attach:  # just granted
                self._writer.forget_refusals(messages)
            messages.note_attaching(is_allowed=request.reply.can_attach)
            if table.phase is Phase.LOBBY or table.seat_of(request.user_id) is not None:
                messages.note_token(request.user_id, request.reply.token(self._tables.clock()))
        return messages


def _private_address(request: Request) -> Address | None:
    """Of the message that was pressed, if only this person sees it."""
    pressed = request.interaction.message
    return Address(request.channel_id, pressed.id) if pressed and pressed.flags.ephemeral else None


def _is_old_copy(pressed: discord.Message, messages: TableMessages) -> bool:
    """Other public messages can have a table's buttons too, but not under its heading alone."""
    current = messages[TABLE]
    if (
        pressed.flags.ephemeral
        or not current.address
        or current.address.channel_id != pressed.channel.id
    ):
        return False
    if pressed.id > current.address.message_id and current.is_writing:  # it may be the new one
        return False
    tables_named = {*filter(None, map(ids.table_named, custom_ids(pressed)))}
    return tables_named == {messages.table.id} and "".join(texts(pressed)).startswith(heading(""))
