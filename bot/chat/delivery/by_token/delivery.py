"""The way for a place that the bot cannot reach.

A handler's calls only note what the request asks for. Once it is answered, and so it is known how
many follow-ups its token has left, it is forwarded to the `TokenReceiver` of the process that runs
the table, be it this one or another.
"""

from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from dataclasses import dataclass
from weakref import WeakKeyDictionary, WeakSet

import discord

from bot.chat.api.faults import REQUEST_ERRORS
from bot.chat.delivery.base import TableDelivery
from bot.chat.delivery.by_token.receiver import TokenReceiver
from bot.chat.delivery.by_token.sender import TokenSender
from bot.chat.delivery.by_token.spare_tokens import SpareToken, SpareTokens
from bot.chat.delivery.clicked import ClickedMessage, TokenMessage, has_control, is_more_panel
from bot.chat.delivery.live_message import LiveMessage
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.people.permissions import may_take_part
from bot.chat.replies import TOKEN_SECONDS
from bot.chat.request import Request
from bot.layout import Page
from bot.pages.controls.actions import Leave, Resume, SendRecord, ShowMore, ShowRules
from bot.pages.messages import EPHEMERAL, TABLE, Kind, wanted
from bot.runtime.forwarded import ForwardedRequest, MessageFacts, Show
from bot.store.database import StoreError
from bot.store.games.messages import MessageStore
from bot.table.clocks import excusing
from bot.table.model import Person, Phase, Table
from bot.table.refusal import Refusal
from bot.wording.markup import link_to

_ASKED_ONCE = (Kind.INVITATION, Kind.REQUEST)  # their buttons work without being kept current
_ON_EVERY_TABLE = (Leave, ShowRules, ShowMore, SendRecord, Resume)  # one of them, in each phase


@dataclass
class TokenDelivery(TableDelivery):
    _store: MessageStore
    _tokens: SpareTokens
    _sender: TokenSender
    _receiver: TokenReceiver

    def __post_init__(self) -> None:
        self._open: dict[int, tuple[Table, ForwardedRequest]] = {}  # by interaction, until answered
        self._turn_shown = WeakKeyDictionary[TableMessages, int]()  # the revision
        self._behind = WeakSet[TableMessages]()  # a frame has failed since the table last settled

    async def clicked(self, request: Request, table: Table, *, is_on_hand: bool) -> ClickedMessage:
        forwarded = self._forwarded(request, table)
        if (clicked := forwarded.clicked) is None:
            return ClickedMessage()
        forwarded.press = self._press_of(request, table)
        if self._processes.runs(table):
            (await self._messages_of(table)).note_click(clicked.message_id, forwarded.press)
        is_playing = bool(table.match) and table.seat_of(request.user_id) is not None
        may_be_hand = is_on_hand and is_playing and clicked.is_ephemeral and not clicked.is_table
        clicked.is_hand = may_be_hand and not is_more_panel(request.interaction.message)
        return TokenMessage(forwarded, clicked)

    async def open_hand(self, request: Request, table: Table) -> None:
        is_own_panel = table.is_ephemeral
        self._forwarded(request, table).show = Show.TABLE if is_own_panel else Show.HAND

    async def open_watch(self, request: Request, table: Table, spectator: Person) -> bool:
        forwarded = self._forwarded(request, table)
        forwarded.show, forwarded.spectator = Show.WATCH, spectator
        return True  # if there is no room, they are told so by the token

    async def open_as_answer(self, request: Request, table: Table) -> None:
        await self._tables.open(table)
        self._forwarded(request, table).show = Show.TABLE

    async def note_request(self, request: Request, table: Table) -> None:
        self._forwarded(request, table)

    async def link_to(self, request: Request, table: Table) -> str:
        forwarded = self._forwarded(request, table)
        channel = link_to(request.guild_id, request.channel_id)
        if table.is_ephemeral:  # a link cannot lead to an ephemeral message
            forwarded.show = Show.TABLE
            return channel
        address = (await self._store.addresses(table.id)).get((TABLE.kind, TABLE.user_id))
        return f"{channel}/{address.message_id}" if address else channel

    async def repost(self, request: Request, table: Table) -> None:
        self._forwarded(request, table).show = Show.TABLE

    async def answered(self, request: Request, about: Table | None) -> None:
        """Even one that asked nothing of delivery gives its token to the table it was about."""
        if about and request.interaction.id not in self._open:
            self._forwarded(request, about)
        if not (found := self._open.pop(request.interaction.id, None)):
            return
        (table, forwarded), reply, interaction = found, request.reply, request.interaction
        if not (reply.is_acknowledged and self._is_played_at(request, table)):
            return
        is_thread = isinstance(interaction.channel, discord.Thread)
        may_write = not request.guild_id or may_take_part(
            interaction.permissions, is_thread=is_thread
        )
        forwarded.follow_ups = reply.follow_ups_left
        forwarded.may_post = may_write and not reply.is_forced_ephemeral
        forwarded.language = request.words.locale
        forwarded.is_answer = _is_answer(request, table, forwarded.show)
        if self._processes.runs(table):
            await self.receive(await self._tables.get(table.id), forwarded)
        else:
            self._processes.forward(table, forwarded)

    async def receive(self, table: Table, forwarded: ForwardedRequest) -> None:
        await self._receiver.receive(table, forwarded)

    def turn_to_send(self, message: LiveMessage) -> AbstractAsyncContextManager[None]:
        return nullcontext()  # tokens are outside the global rate limit

    def needs(
        self, messages: TableMessages, message: LiveMessage, table: Table, page: Page
    ) -> bool:
        if message.shows(page):
            self._note_shown(messages, message, table)
            return message.must_repost and bool(self._spare_for(messages, message, table))
        return bool(self._sender.token_for(message) or self._spare_for(messages, message, table))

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
        token = self._sender.token_for(message)
        spare = self._spare_for(messages, message, table)
        try:
            if spare and (message.must_repost or not token):
                if not await self._sender.post(table, message, spare, page, image):
                    messages.refresh(message.key)
                    return False
            elif token:
                await self._sender.edit(table, message, token, page, image)
            else:
                return False
        except REQUEST_ERRORS:
            self._behind.add(messages)
            raise
        self._note_shown(messages, message, table)
        return True

    async def settled(self, messages: TableMessages) -> None:
        """A turn's clock runs only once the turn has been shown."""
        table = messages.table
        if table.turn is None:
            return
        is_shown = self._turn_shown.get(messages) == table.revision
        # An older turn was judged when it began, and what showed it may have left memory since.
        # But an outage can outlast the tokens, and the turn with them.
        is_new = messages in self._behind or self._tables.clock() - table.clock_at < TOKEN_SECONDS
        self._behind.discard(messages)
        with suppress(Refusal, StoreError):
            if is_shown and table.is_unseen:
                await self._tables.change(table.id, excusing.start_clock, table.revision)
            elif is_new and not (is_shown or table.is_unseen):
                await self._tables.change(table.id, excusing.stop_clock, table.revision)

    def _is_played_at(self, request: Request, table: Table) -> bool:
        return request.is_at(table)

    def _spare_for(
        self, messages: TableMessages, message: LiveMessage, table: Table
    ) -> SpareToken | None:
        """The token to post it anew with, if it is to be posted."""
        key, channel_id = message.key, table.channel_id
        if key.kind in EPHEMERAL:
            is_awaited = message.address is None and message.token is not None
            return self._tokens.to_tell(channel_id, key.user_id) if is_awaited else None
        is_fetched = key == TABLE and table.phase is Phase.PUT_AWAY and message.must_repost
        if not (is_fetched or key in wanted(table)):
            return None
        if key == TABLE:
            if messages.is_resting or not (messages.has_had_request or message.address):
                return None
            if table.is_ephemeral:
                return self._tokens.to_tell(channel_id, table.host_id)
            return self._tokens.to_post(channel_id)
        if not messages[TABLE].address or (message.address and key.kind in _ASKED_ONCE):
            return None
        return self._tokens.to_post(channel_id, keeping=1)  # for the table, or its result

    def _note_shown(self, messages: TableMessages, message: LiveMessage, table: Table) -> None:
        """Of several who are choosing, only the table's own message reaches them all."""
        awaited = table.awaited
        if awaited and (message.key == TABLE or awaited == [table.seat_of(message.key.user_id)]):
            self._turn_shown[messages] = table.revision

    def _forwarded(self, request: Request, table: Table) -> ForwardedRequest:
        interaction = request.interaction
        if interaction.id not in self._open:
            forwarded = ForwardedRequest(
                user_id=request.user_id,
                token=interaction.token,
                received_at=self._tables.clock() - request.reply.age,
                can_attach=request.reply.can_attach,
                clicked=_facts_of(interaction.message, table) if interaction.message else None,
            )
        else:
            _, forwarded = self._open[interaction.id]
        self._open[interaction.id] = table, forwarded
        return forwarded


def _is_answer(request: Request, table: Table, show: Show | None) -> bool:
    """Whether the interaction's own message is there to be used, and has the right audience."""
    reply, clicked = request.reply, request.interaction.message
    if show is Show.TABLE:
        return reply.owes_message(in_public=not table.is_ephemeral)
    return clicked.flags.ephemeral if clicked else reply.owes_message(in_public=False)


def _facts_of(message: discord.Message, table: Table) -> MessageFacts:
    is_ephemeral = message.flags.ephemeral
    may_be_table = is_ephemeral == (table.is_ephemeral) and table.can.hold_channel
    return MessageFacts(
        message_id=message.id,
        is_ephemeral=is_ephemeral,
        is_table=may_be_table and has_control(message, *_ON_EVERY_TABLE),
        is_reminder=not (is_ephemeral or message.flags.components_v2),
    )
