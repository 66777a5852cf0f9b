"""What the rest of the bot may ask of a table's messages, whichever process runs the table."""

import logging
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.chat.delivery.bot_courier import BotCourier
from bot.chat.delivery.bot_way import BotWay
from bot.chat.delivery.courier import Courier
from bot.chat.delivery.handovers import Handovers
from bot.chat.delivery.presses import ClickedMessage
from bot.chat.delivery.roll_call import RollCall
from bot.chat.delivery.sender import Sender
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.delivery.token_courier import TokenCourier
from bot.chat.delivery.token_way import TokenWay, reach_for
from bot.chat.delivery.tokens import Tokens
from bot.chat.delivery.writer import MessageWriter
from bot.chat.people.permissions import require_table_here
from bot.chat.replies import TOKEN_SECONDS
from bot.chat.request import Request
from bot.games.pack import Packs
from bot.layout import Page
from bot.pages.messages import TABLE, Kind, MessageKey, wanted
from bot.runtime.games.table_cache import TableCache
from bot.runtime.games.tables import Tables
from bot.runtime.handover import Handover
from bot.runtime.processes import DmPress, Processes
from bot.store.database import StoreError
from bot.store.games.messages import MessageStore
from bot.table.model import Person, Phase, Reach, Table
from bot.table.moves.play import goes_on_by_itself
from bot.table.refusal import Refusal
from bot.tools.locks import Locks
from bot.wording.markup import link_to

log = logging.getLogger(__name__)

FEWEST_STOPPED = 20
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
        courier: BotCourier,
        tokens: Tokens,
        packs: Packs,
    ) -> None:
        self._tables = tables
        self._processes = processes
        self._sender = sender
        self._writer = writer
        self._roll_call = roll_call
        self._courier = courier
        self._tokens = tokens
        self._store = MessageStore(tables.store.database)
        self._bot_way = BotWay(tables, processes, sender, writer, self._messages_of)
        self._handovers = Handovers(tables, tokens, self._messages_of, packs)
        self._token_way = TokenWay(tables, processes, self._store, self._handovers.take)
        self._locks = Locks[str]()
        # A table's messages stay in memory while its tokens may last, or a writer is at work.
        self._recent = TableCache[TableMessages](2 * TOKEN_SECONDS, tables.clock, FEWEST_STOPPED)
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

    async def seen(self, table: Table, seconds: float) -> bool:
        return await (await self._messages_of(table)).seen(seconds)

    def require_way(self, request: Request) -> None:
        """Refuse unless a table that is opened here could be shown."""
        if reach_for(request) is Reach.BOT:
            require_table_here(request.interaction)

    def placed(self, request: Request, table: Table) -> Table:
        """A new table, which from now on knows how it reaches its players."""
        if (reach := reach_for(request)) is Reach.BOT:
            return table
        # One that only its host can see must not keep the channel from the others.
        channel_id = table.host_id if reach is Reach.EPHEMERAL else table.channel_id
        return replace(
            table, reach=reach, guild_id=0, visited_id=request.guild_id, channel_id=channel_id
        )

    async def press(self, request: Request, table: Table, *, is_on_hand: bool) -> ClickedMessage:
        """The message that was pressed, now written to through this click's token."""
        request.reply.note_table(table)
        return await self._way(table).press(request, table, is_on_hand=is_on_hand)

    async def open_hand(self, request: Request, table: Table) -> None:
        """Answer with a private panel: in place of a private message, or else below."""
        await self._way(table).open_hand(request, table)

    async def open_watch(self, request: Request, table: Table, spectator: Person) -> bool:
        """Answer with a live private view of the table. False if too many are watching."""
        return await self._way(table).open_watch(request, table, spectator)

    async def close_with_lobby(self, request: Request, table: Table) -> None:
        """The answer to this request was a Setup panel, which is of no use after the lobby."""
        await self._way(table).close_with_lobby(request, table)

    async def open_as_answer(self, request: Request, table: Table) -> None:
        """Open a table whose message is the answer to this request."""
        await self._way(table).open_as_answer(request, table)

    async def note_request(self, request: Request, table: Table) -> None:
        await self._way(table).note_request(request, table)

    async def link_to(self, request: Request, table: Table) -> str:
        """The address of the table's message, which is brought up to date."""
        return await self._way(table).link_to(request, table)

    async def ways_to(self, table: Table, user_id: int) -> tuple[str, str | None]:
        """The addresses of the table and of this person's hand in their DMs, from any process."""
        stored, key = await self._sender.addresses(table.id), MessageKey(Kind.DM, user_id)
        at, hand = stored.get(TABLE), stored.get(key)
        message = [at.message_id] if at and at.channel_id == table.channel_id else []
        hand_url = link_to(0, hand.channel_id, hand.message_id) if hand else None
        return link_to(table.server_id, table.channel_id, *message), hand_url

    async def repost(self, request: Request, table: Table) -> None:
        """Move the table to the bottom of its channel."""
        await self._way(table).repost(request, table)

    async def answered(self, request: Request) -> None:
        """Its handler is done, so a table that runs on tokens may have what is left of this one."""
        table = request.reply.table
        try:
            await self._token_way.answered(request, table if table and _on_tokens(table) else None)
        except (Refusal, StoreError):
            return  # the next press brings another
        except Exception:
            log.exception("Channel %s: a token could not be put to use", request.channel_id)

    async def follow_press(self, table_id: str, press: DmPress | Handover) -> None:
        """One that another process received."""
        if isinstance(press, Handover):
            await self._handovers.take(table_id, press)
        else:
            await self._bot_way.follow_dm_press(table_id, press)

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
        self._handovers.close()
        await self._writer.close()
        await self._courier.close()

    def _way(self, table: Table) -> BotWay | TokenWay:
        return self._token_way if _on_tokens(table) else self._bot_way

    def _courier_for(self, table: Table) -> Courier:
        if _on_tokens(table):
            return TokenCourier(self._tables, self._store, self._tokens)
        return self._courier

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
        messages = self._by_table.get(table.id) or await self._load_messages(table)
        is_in_use = table.is_live or table.phase is Phase.DRAFT
        self._recent.keep(table.id, messages, is_in_use=is_in_use)
        return messages

    async def _load_messages(self, table: Table) -> TableMessages:
        async with self._locks[table.id]:
            messages = self._by_table.get(table.id)
            if messages is None:
                addresses = await self._sender.addresses(table.id)
                courier = self._courier_for(table)
                messages = TableMessages(table, addresses, courier, self._writer.start)
                self._by_table[table.id] = messages
            return messages

    def _is_buried(self, messages: TableMessages, table: Table) -> bool:
        return (
            table.is_live
            and messages.chatter >= BURIED_UNDER
            and self._sender.age(messages[TABLE]) >= RESTING_SECONDS
            and not goes_on_by_itself(table)
        )


def _on_tokens(table: Table) -> bool:
    """The choice between the two ways. A private table outside servers is opened anywhere."""
    return not table.can.use_bot or (table.is_daily and not table.guild_id)
