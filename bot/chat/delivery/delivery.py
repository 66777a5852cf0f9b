"""What the rest of the bot may ask of a table's messages, whichever process runs the table."""

import math
from contextlib import suppress
from weakref import WeakValueDictionary

import discord
from cachetools import LRUCache, TTLCache

from bot.chat.components import custom_ids, texts
from bot.chat.delivery.presses import LivePress, Press, RemotePress
from bot.chat.delivery.roll_call import RollCall
from bot.chat.delivery.sender import Sender
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.delivery.writer import MessageWriter
from bot.chat.replies import TOKEN_SECONDS
from bot.chat.request import Request
from bot.layout import Page
from bot.pages import ids
from bot.pages.fallbacks import replaced_page
from bot.pages.messages import TABLE, Kind, MessageKey, wanted
from bot.runtime.processes import DmPress, Processes
from bot.runtime.tables import Tables
from bot.store.database import StoreError
from bot.store.messages import Address
from bot.table.model import Person, Phase, Table
from bot.table.play import goes_on_by_itself
from bot.table.refusal import Refusal
from bot.tools.locks import Locks
from bot.wording.markup import heading, link_to

MOST_STOPPED = 20
BURIED_UNDER = 8  # messages
RESTING_SECONDS = 60  # between two moves of a table down its channel


class Delivery:
    def __init__(
        self,
        tables: Tables,
        processes: Processes,
        sender: Sender,
        writer: MessageWriter,
        roll_call: RollCall,
    ) -> None:
        self._tables = tables
        self._processes = processes
        self._sender = sender
        self._writer = writer
        self._roll_call = roll_call
        self._locks = Locks[str]()
        # A table's messages stay in memory while its tokens may last, or a writer is at work.
        self._recent = TTLCache[str, TableMessages](math.inf, 2 * TOKEN_SECONDS, tables.clock)
        self._stopped = LRUCache[str, TableMessages](MOST_STOPPED)  # no longer live
        self._by_table = WeakValueDictionary[str, TableMessages]()
        self._by_channel = WeakValueDictionary[int, TableMessages]()

    def start(self) -> None:
        """The bot is listening, as it may not have been for a while."""
        self._roll_call.start(self._post_again, self._is_current)

    async def watch(self, old: Table | None, new: Table) -> None:
        messages = await self._messages_of(new)
        if old and old.holds_channel and old.channel_id != new.channel_id:
            self._by_channel.pop(old.channel_id, None)
            self._roll_call.tables.pop(old.channel_id, None)
        if new.holds_channel:
            self._by_channel[new.channel_id] = messages
            self._roll_call.tables[new.channel_id] = new.id
        elif self._roll_call.tables.get(new.channel_id) == new.id:
            del self._roll_call.tables[new.channel_id]
        if messages.has_shown(new):
            messages.refresh(TABLE)
            return
        # Never in the middle of a turn, when a finger may be on its way to a button.
        is_between_turns = old is None or new.turn is None or old.turn != new.turn
        if is_between_turns and self._is_buried(messages, new):
            messages[TABLE].repost()
        messages.spectators.drop_lapsed(self._tables.clock())
        messages.show(new)

    async def seen(self, table: Table) -> None:
        await (await self._messages_of(table)).seen()

    async def press(self, request: Request, table: Table, *, is_on_hand: bool) -> Press:
        """The message that was pressed, now written to through this click's token."""
        request.reply.note_table(table)
        if not self._processes.runs(table):
            return RemotePress(self._processes, request, table)
        messages, pressed = await self._heard(request, table), request.interaction.message
        if pressed is None:
            return Press()
        token, message = request.reply.token(self._tables.clock()), messages.with_id(pressed.id)
        is_seated = table.seat_of(request.user_id) is not None
        is_private = pressed.flags.ephemeral or not (request.guild_id or table.in_dm)
        if message is None and is_on_hand and is_seated and table.match and is_private:
            address = Address(table.channel_id, pressed.id)
            message = messages.open_private(request.user_id, token, address)
        if message is None:
            if _is_old_copy(pressed, messages):
                await request.reply.disarm(replaced_page(request.words, messages.url))
                messages.refresh(TABLE)
            return Press()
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
        """Answer with a private panel: in place of a private message, or else below."""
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
        """Answer with a live private view of the table. False if too many are watching."""
        address = _private_address(request)
        token = request.reply.token(self._tables.clock(), is_followup=address is None)
        return (await self._messages_of(table)).open_watch(spectator, token, address)

    async def close_with_lobby(self, request: Request, table: Table) -> None:
        """The answer to this request was a Setup panel, which is of no use after the lobby."""
        address, reply = _private_address(request), request.reply
        if message_id := address.message_id if address else reply.followup_id:
            token = reply.token(self._tables.clock(), is_followup=address is None)
            (await self._messages_of(table)).note_setup(message_id, token)

    async def open_as_answer(self, request: Request, table: Table) -> None:
        """Open a table whose message is the public answer to this request."""
        messages = await self._heard(request, table)
        messages[TABLE].pressed(request.reply.token(self._tables.clock()))
        await self._tables.open(table)
        request.reply.hand_over()
        await messages.flush()

    async def note_request(self, request: Request, table: Table) -> None:
        await self._heard(request, table)

    async def link_to(self, request: Request, table: Table) -> str:
        """The address of the table's message, which is brought up to date."""
        messages = await self._heard(request, table)
        messages.refresh(TABLE)
        return messages.url

    async def ways_to(self, table: Table, user_id: int) -> tuple[str, str | None]:
        """The addresses of the table and of this person's hand in their DMs, from any process."""
        stored, key = await self._sender.addresses(table.id), MessageKey(Kind.DM, user_id)
        at, hand = stored.get(TABLE), stored.get(key)
        message = [at.message_id] if at and at.channel_id == table.channel_id else []
        hand_url = link_to(0, hand.channel_id, hand.message_id) if hand else None
        return link_to(table.guild_id, table.channel_id, *message), hand_url

    async def repost(self, request: Request, table: Table) -> None:
        """Move the table to the bottom of its channel."""
        if self._processes.runs(table):
            (await self._heard(request, table)).repost_table()

    async def tell(self, table: Table, user_id: int, page: Page) -> None:
        """Tell a player something unasked: privately if a token allows it, or else aloud."""
        token = (await self._messages_of(table)).token_of(user_id)
        await self._sender.tell(token, page, table.channel_id, page)

    async def flush(self, table: Table, user_id: int) -> None:
        """Wait until no message is on its way to this person."""
        if self._processes.runs(table):
            await (await self._messages_of(table)).flush(user_id)

    def note_chatter(self, channel_id: int) -> None:
        if messages := self._by_channel.get(channel_id):
            messages.note_chatter()

    async def note_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        if table_id := self._roll_call.tables.get(channel_id):
            with suppress(Refusal, StoreError):
                await self._post_again(table_id, message_ids)

    async def close(self) -> None:
        await self._roll_call.close()
        await self._writer.close()

    async def _post_again(self, table_id: str, message_ids: set[int]) -> None:
        messages = self._by_table.get(table_id)
        messages = messages or await self._messages_of(await self._tables.get(table_id))
        for message in filter(None, map(messages.with_id, message_ids)):
            key, table = message.key, messages.table
            if table.is_live and key.kind in (Kind.TABLE, Kind.DM) and key in wanted(table):
                message.repost()
                messages.refresh(key)

    def _is_current(self, table_id: str, message_id: int) -> bool:
        messages = self._by_table.get(table_id)
        if messages is None:
            return False
        message = messages.with_id(message_id)
        return message is None or message.is_writing

    async def _messages_of(self, table: Table) -> TableMessages:
        async with self._locks[table.id]:
            messages = self._by_table.get(table.id)
            if messages is None:
                addresses = await self._sender.addresses(table.id)
                messages = TableMessages(table, addresses, self._writer.start)
                self._by_table[table.id] = messages
        is_in_use = table.is_live or table.phase is Phase.DRAFT
        (self._stopped if is_in_use else self._recent).pop(table.id, None)
        (self._recent if is_in_use else self._stopped)[table.id] = messages
        return messages

    async def _heard(self, request: Request, table: Table) -> TableMessages:
        """Note what a request tells of the channel, and keep its token for private words."""
        messages = await self._messages_of(table)
        if request.guild_id and (table.is_private or request.channel_id == table.channel_id):
            if request.reply.can_attach and not messages.can_attach:  # just granted
                self._writer.forget_refusals(messages)
            messages.note_attaching(is_allowed=request.reply.can_attach)
            if table.phase is Phase.LOBBY or table.seat_of(request.user_id) is not None:
                messages.note_token(request.user_id, request.reply.token(self._tables.clock()))
        return messages

    def _is_buried(self, messages: TableMessages, table: Table) -> bool:
        return (
            table.is_live
            and messages.chatter >= BURIED_UNDER
            and self._sender.age(messages[TABLE]) >= RESTING_SECONDS
            and not goes_on_by_itself(table)
        )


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
