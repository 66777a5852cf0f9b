"""Writes one table's messages with interaction tokens alone. docs/anywhere.md tells the plan."""

import logging
from collections import deque
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from functools import partial

import discord

from bot.chat.api.components import edited, to_send
from bot.chat.api.faults import CONTENTS_REFUSED, REQUEST_ERRORS, Fault, fault_of, in_brief
from bot.chat.api.outage import Blocked
from bot.chat.api.timeouts import patiently, request_timeout
from bot.chat.delivery.live_message import LiveMessage
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.delivery.tokens import Loan, Tokens
from bot.chat.replies import ORIGINAL, TOKEN_SECONDS, Token
from bot.layout import Page
from bot.pages.messages import EPHEMERAL, TABLE, Kind, wanted
from bot.runtime.games.tables import Tables
from bot.store.database import StoreError
from bot.store.games.messages import Address, MessageStore
from bot.table.clocks import unseen
from bot.table.model import Phase, Table
from bot.table.refusal import Refusal

log = logging.getLogger(__name__)

MOST_DELETED = 10

_ASKED_ONCE = (Kind.INVITATION, Kind.REQUEST)  # their buttons work without being kept current
_TOKEN_REFUSED = (Fault.TOKEN_DEAD, Fault.CHANNEL_GONE, Fault.THREAD_LOCKED)


class TokenCourier:
    def __init__(self, tables: Tables, store: MessageStore, tokens: Tokens) -> None:
        self._tables = tables
        self._store = store
        self._tokens = tokens
        self._turn_shown: int | None = None  # the revision
        self._is_behind = False  # whether a frame has failed since the table last settled
        # A new table waits for the request that opened it, whose answer may be its message.
        self.is_heard = False
        self.deleted = deque[int](maxlen=MOST_DELETED)  # a press may have been on its way

    def turn_to_send(self, message: LiveMessage) -> AbstractAsyncContextManager[None]:
        return nullcontext()  # tokens are outside the global rate limit

    def token_for(self, message: LiveMessage) -> Token | None:
        """The one that can still edit it."""
        token = message.token
        reaches = message.address is not None or bool(token and token.is_own)
        return token if token and reaches and token.is_fresh(self._tables.clock()) else None

    def needs(
        self, messages: TableMessages, message: LiveMessage, table: Table, page: Page
    ) -> bool:
        if message.shows(page):
            self._note_shown(message, table)
            return message.must_repost and bool(self._loan_for(messages, message, table))
        return bool(self.token_for(message) or self._loan_for(messages, message, table))

    async def deliver(
        self,
        messages: TableMessages,
        message: LiveMessage,
        table: Table,
        page: Page | None,
        image: bytes | None,
    ) -> bool:
        if page is None:
            await self._remove(table, message)
            return False
        token = self.token_for(message)
        loan = self._loan_for(messages, message, table)
        try:
            if loan and (message.must_repost or not token):
                if not await self._post(table, message, loan, page, image):
                    messages.refresh(message.key)
                    return False
            elif token:
                await self._edit(table, message, token, page, image)
            else:
                return False
        except REQUEST_ERRORS:
            self._is_behind = True
            raise
        self._note_shown(message, table)
        return True

    async def recover(
        self, messages: TableMessages, message: LiveMessage, error: Exception
    ) -> bool:
        table, fault = messages.table, fault_of(error)
        if fault is Fault.REJECTED:
            log.error("Table %s: a frame was rejected", table.id, exc_info=error)
            return False
        log.info("Table %s: %s message: %s", table.id, message.key.kind, in_brief(error))
        if fault in CONTENTS_REFUSED:
            message.refused()
            return False
        return True  # by another token, if there is one

    async def settled(self, messages: TableMessages) -> None:
        """A turn's clock runs only once the turn has been shown."""
        table = messages.table
        if table.turn is None or table.is_daily:
            return
        is_shown = self._turn_shown == table.revision
        # An older turn was judged when it began, and what showed it may have left memory since.
        # But an outage can outlast the tokens, and the turn with them.
        is_new = self._is_behind or self._tables.clock() - table.clock_at < TOKEN_SECONDS
        self._is_behind = False
        with suppress(Refusal, StoreError):
            if is_shown and table.is_unseen:
                await self._tables.change(table.id, unseen.start_clock, table.revision)
            elif is_new and not (is_shown or table.is_unseen):
                await self._tables.change(table.id, unseen.stop_clock, table.revision)

    async def remember(self, table: Table, message: LiveMessage) -> None:
        """So that a press on it is known for what it is, after a restart."""
        if message.address and message.key.kind not in EPHEMERAL:
            key = message.key
            with suppress(StoreError):  # a second try would post it twice
                await self._store.remember(table.id, key.kind, key.user_id, message.address)

    async def delete(self, token: Token, message_id: int) -> None:
        """Never fails. What stays behind is disarmed when it is next pressed."""
        self.deleted.append(message_id)
        try:
            await patiently(partial(token.webhook.delete_message, _target(token, message_id)))
        except REQUEST_ERRORS:
            with suppress(ValueError):
                self.deleted.remove(message_id)

    def _loan_for(self, messages: TableMessages, message: LiveMessage, table: Table) -> Loan | None:
        """The token to post it anew with, if it is to be posted."""
        key, channel_id = message.key, table.channel_id
        if key.kind in EPHEMERAL:
            is_awaited = message.address is None and message.token is not None
            return self._tokens.to_tell(channel_id, key.user_id) if is_awaited else None
        is_fetched = key == TABLE and table.phase is Phase.PUT_AWAY and message.must_repost
        if not (is_fetched or key in wanted(table)):
            return None
        if key == TABLE:
            if messages.is_resting or not (self.is_heard or message.address):
                return None
            if table.is_ephemeral:
                return self._tokens.to_tell(channel_id, table.host_id)
            return self._tokens.to_post(channel_id)
        if not messages[TABLE].address or (message.address and key.kind in _ASKED_ONCE):
            return None
        return self._tokens.to_post(channel_id, keeping=1)  # for the table, or its result

    async def _edit(
        self, table: Table, message: LiveMessage, token: Token, page: Page, image: bytes | None
    ) -> None:
        target = _target(token, message.address.message_id if message.address else 0)
        try:
            async with request_timeout():
                sent = await edited(partial(token.webhook.edit_message, target), page, image)
        except discord.HTTPException as error:
            if _is_token_refused(error, page):
                self._tokens.forget(table.channel_id, token)
            is_lost = _is_token_refused(error, page) or fault_of(error) is Fault.MESSAGE_LOST
            if is_lost and message.token is token:
                message.lost_token()
            raise
        if message.address is None:
            message.posted(Address(table.channel_id, sent.id), message.token)
            await self.remember(table, message)

    async def _post(
        self, table: Table, message: LiveMessage, loan: Loan, page: Page, image: bytes | None
    ) -> bool:
        """Returns False if Discord kept it from those whom it was for."""
        is_private = message.key.kind in EPHEMERAL or table.is_ephemeral
        is_silent = message.key == TABLE and message.address is not None
        loan.follow_ups -= 1
        try:
            async with request_timeout():
                sent = await loan.token.webhook.send(
                    **to_send(page, image), ephemeral=is_private, silent=is_silent, wait=True
                )
        except discord.HTTPException as error:
            if _is_token_refused(error, page):
                loan.follow_ups = 0
            raise
        except Blocked as blocked:
            loan.follow_ups += not blocked.may_have_arrived
            raise
        if sent.flags.ephemeral and not is_private:
            loan.may_post = False
            await self.delete(loan.token, sent.id)
            return False
        old, old_token = message.address, self.token_for(message)
        message.posted(Address(table.channel_id, sent.id), loan.token)
        await self.remember(table, message)
        if old and old_token and old.message_id != sent.id:
            await self.delete(old_token, old.message_id)
        return True

    async def _remove(self, table: Table, message: LiveMessage) -> None:
        address, token = message.address, self.token_for(message)
        message.gone()
        if address and token:
            await self.delete(token, address.message_id)
        if address:
            await self._store.forget(table.id, message.key.kind, message.key.user_id)

    def _note_shown(self, message: LiveMessage, table: Table) -> None:
        mover = None if table.turn is None else table.seats[table.turn].person
        if mover and (message.key == TABLE or message.key.user_id == mover.id):
            self._turn_shown = table.revision


def _target(token: Token, message_id: int) -> int:
    return ORIGINAL if token.is_own else message_id


def _is_token_refused(error: discord.HTTPException, page: Page) -> bool:
    """A 403 may be about the picture, and is then tried again without it."""
    fault = fault_of(error)
    return fault in _TOKEN_REFUSED or (fault is Fault.FORBIDDEN and not page.has_upload)
