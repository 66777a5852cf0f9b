"""What the rest of the bot may ask of a table's messages, whichever process runs the table."""

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.chat.api.fallbacks import Fallbacks
from bot.chat.delivery.base import TableDelivery
from bot.chat.delivery.by_bot.deleted import DeletedMessageFinder
from bot.chat.delivery.by_bot.delivery import BotDelivery
from bot.chat.delivery.by_bot.leftovers import Leftovers
from bot.chat.delivery.by_bot.recovery import Recovery
from bot.chat.delivery.by_bot.sender import Sender
from bot.chat.delivery.by_token.delivery import TokenDelivery
from bot.chat.delivery.by_token.receiver import TokenReceiver
from bot.chat.delivery.by_token.sender import TokenSender
from bot.chat.delivery.by_token.spare_tokens import SpareTokens
from bot.chat.delivery.daily import DailyDelivery, ResultPage
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.delivery.writer import MessageWriter
from bot.chat.people import places
from bot.chat.people.permissions import require_table_here
from bot.chat.replies import TOKEN_SECONDS
from bot.chat.request import Request
from bot.games.pack import Packs
from bot.layout import Page
from bot.pages.messages import TABLE, Kind, MessageKey, wanted
from bot.runtime.forwarded import ForwardedRequest
from bot.runtime.games.table_cache import TableCache
from bot.runtime.games.tables import Tables
from bot.runtime.processes import Processes
from bot.runtime.renderer import Renderer
from bot.store.database import StoreError
from bot.store.games.messages import MessageStore
from bot.table.model import Phase, Reach, Table
from bot.table.moves.play import goes_on_by_itself
from bot.table.refusal import Refusal
from bot.table.shards import Shards
from bot.tools.locks import Locks
from bot.wording.markup import link_to

log = logging.getLogger(__name__)

FEWEST_STOPPED = 20
BURIED_UNDER = 8  # messages
RESTING_SECONDS = 60  # between two moves of a table down its channel


class Delivery:
    def __init__(
        self,
        client: discord.Client,
        tables: Tables,
        processes: Processes,
        shards: Shards,
        packs: Packs,
        renderer: Renderer,
        fallbacks: Fallbacks,
        sender: Sender,
        leftovers: Leftovers,
        daily_result: ResultPage,
    ) -> None:
        self._tables = tables
        self._processes = processes
        self._sender = sender
        self._leftovers = leftovers
        store, tokens = MessageStore(tables.store.database), SpareTokens(client, tables.clock)
        self._tokens = tokens
        self._finder = DeletedMessageFinder(sender, store, shards, leftovers)
        token_sender = TokenSender(store, tokens, tables.clock)
        self._receiver = TokenReceiver(tables, tokens, token_sender, self._messages_of, packs)
        common = tables, processes, packs, fallbacks, self._messages_of
        for_tokens = store, tokens, token_sender, self._receiver
        self._by_bot = BotDelivery(*common, sender, leftovers, Recovery(tables, sender, packs))
        self._by_token = TokenDelivery(*common, *for_tokens)
        self._daily = DailyDelivery(*common, *for_tokens, daily_result)
        self._writer = MessageWriter(tables.store, renderer, fallbacks)
        self._locks = Locks[str]()
        # A table's messages stay in memory while its tokens may last, or a writer is at work.
        self._recent = TableCache[TableMessages](2 * TOKEN_SECONDS, tables.clock, FEWEST_STOPPED)
        self._by_table = WeakValueDictionary[str, TableMessages]()
        self._by_channel = WeakValueDictionary[int, TableMessages]()

    def of(self, table: Table) -> TableDelivery:
        """The one choice among the three ways."""
        if table.is_daily:
            return self._daily
        return self._by_bot if table.reach is Reach.BOT else self._by_token

    def start(self) -> None:
        """The bot is listening, as it may not have been for a while."""
        self._finder.start(self._post_again, self._is_current)

    async def watch(self, old: Table | None, new: Table) -> None:
        """Where a committed change enters delivery. `Tables` calls it, as one of its watchers."""
        messages = await self._messages_of(new)
        if old and old.holds_channel and old.channel_id != new.channel_id:
            self._by_channel.pop(old.channel_id, None)
            self._finder.table_in.pop(old.channel_id, None)
        if new.holds_channel:
            self._by_channel[new.channel_id] = messages
            self._finder.table_in[new.channel_id] = new.id
        elif self._finder.table_in.get(new.channel_id) == new.id:
            del self._finder.table_in[new.channel_id]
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

    def require_showable(self, request: Request) -> None:
        """Refuse unless a table that is opened here could be shown."""
        if _reach_for(request) is Reach.BOT:
            require_table_here(request.interaction)

    def placed(self, request: Request, table: Table) -> Table:
        """A new table, which from now on knows how it reaches its players."""
        if (reach := _reach_for(request)) is Reach.BOT:
            return table
        # One that only its host can see must not keep the channel from the others.
        channel_id = table.host_id if reach is Reach.EPHEMERAL else table.channel_id
        return replace(
            table, reach=reach, guild_id=0, visited_id=request.guild_id, channel_id=channel_id
        )

    async def links_for(self, table: Table, user_id: int) -> tuple[str, str | None]:
        """The addresses of the table and of this person's hand in their DMs, from any process."""
        stored, key = await self._sender.addresses(table.id), MessageKey(Kind.DM, user_id)
        at, hand = stored.get(TABLE), stored.get(key)
        message = [at.message_id] if at and at.channel_id == table.channel_id else []
        hand_url = link_to(0, hand.channel_id, hand.message_id) if hand else None
        return link_to(table.server_id, table.channel_id, *message), hand_url

    async def answered(self, request: Request) -> None:
        """Its handler is done, so a table that runs on tokens may have what is left of this one."""
        table = request.reply.table
        try:
            for one in (self._by_token, self._daily):
                await one.answered(request, table if table and self.of(table) is one else None)
            if table:
                await self._note_answer(request, table)
        except (Refusal, StoreError):
            return  # the next click brings another
        except Exception:
            log.exception("Channel %s: a token could not be put to use", request.channel_id)

    async def receive(self, table_id: str, forwarded: ForwardedRequest) -> None:
        """A request that another process answered."""
        table = await self._tables.get(table_id)
        if forwarded.answer:
            token = self._tokens.token_of(forwarded)
            (await self._messages_of(table)).note_answer(forwarded.user_id, forwarded.answer, token)
        else:
            await self.of(table).receive(table, forwarded)

    async def tell(self, table: Table, user_id: int, page: Page) -> None:
        """Tell a player something unasked: ephemerally if a token allows it, or else aloud."""
        token = (await self._messages_of(table)).token_of(user_id)
        await self._sender.tell(token, page, table.channel_id, page)

    async def flush(self, table: Table, user_id: int) -> None:
        """Wait until no message is on its way to this person."""
        if self._processes.runs(table):
            await (await self._messages_of(table)).flush(user_id)

    async def is_refused(self, table: Table, key: MessageKey) -> bool:
        """Whether Discord refuses to post a message that the table wants. Waits for its answer."""
        return await (await self._messages_of(table)).is_refused(key)

    def note_chatter(self, channel_id: int) -> None:
        if messages := self._by_channel.get(channel_id):
            messages.note_chatter()

    async def note_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        if table_id := self._finder.table_in.get(channel_id):
            with suppress(Refusal, StoreError):
                await self._post_again(table_id, message_ids)

    async def close(self) -> None:
        await self._finder.close()
        self._receiver.close()
        await self._writer.close()
        await self._leftovers.close()

    async def _note_answer(self, request: Request, table: Table) -> None:
        """A short-lived answer is deleted by the process that hears of the table's changes."""
        interaction, reply = request.interaction, request.reply
        if reply.short_lived:
            forwarded = ForwardedRequest(
                user_id=request.user_id,
                token=interaction.token,
                received_at=self._tables.clock() - reply.age,
                answer=reply.short_lived,
            )
            if self._processes.runs(table):
                await self.receive(table.id, forwarded)
            else:
                self._processes.forward(table, forwarded)
        if interaction.message and (messages := self._by_table.get(table.id)):
            messages.note_answered(interaction.message.id)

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
                start_writer = partial(self._writer.start, self.of(table))
                messages = TableMessages(table, addresses, start_writer)
                self._by_table[table.id] = messages
            return messages

    def _is_buried(self, messages: TableMessages, table: Table) -> bool:
        return (
            table.is_live
            and messages.chatter >= BURIED_UNDER
            and self._sender.age(messages[TABLE]) >= RESTING_SECONDS
            and not goes_on_by_itself(table)
        )


def _reach_for(request: Request) -> Reach:
    """How a table that is opened by this request will reach its players."""
    if not places.has_only_token(request.interaction):
        return Reach.BOT
    if request.reply.is_forced_ephemeral:
        return Reach.EPHEMERAL
    return Reach.ALONE if request.in_own_dm else Reach.TOKENS
