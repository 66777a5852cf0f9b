"""The requests that put a page in a message with an interaction's token."""

import math
from contextlib import suppress
from functools import partial

import discord
from cachetools import TTLCache

from bot.chat.api.components import edited, to_send
from bot.chat.api.faults import REQUEST_ERRORS, Fault, fault_of
from bot.chat.api.outage import Blocked
from bot.chat.api.timeouts import patiently, request_timeout
from bot.chat.delivery.by_token.spare_tokens import SpareToken, SpareTokens
from bot.chat.delivery.live_message import LiveMessage
from bot.chat.replies import ORIGINAL, TOKEN_SECONDS, Token
from bot.layout import Page
from bot.pages.messages import EPHEMERAL, TABLE
from bot.runtime.games.tables import Clock
from bot.store.database import StoreError
from bot.store.games.messages import Address, MessageStore
from bot.table.model import Table

_TOKEN_REFUSED = (Fault.TOKEN_DEAD, Fault.CHANNEL_GONE, Fault.THREAD_LOCKED)


class TokenSender:
    def __init__(self, store: MessageStore, tokens: SpareTokens, clock: Clock) -> None:
        self._store = store
        self._tokens = tokens
        self._clock = clock
        # Ids of messages. A click on one may have been on its way.
        self.deleted = TTLCache[int, bool](math.inf, TOKEN_SECONDS, clock)

    def token_for(self, message: LiveMessage) -> Token | None:
        """The one that can still edit it."""
        token = message.token
        reaches = message.address is not None or bool(token and token.is_own)
        return token if token and reaches and token.is_fresh(self._clock()) else None

    async def remember(self, table: Table, message: LiveMessage) -> None:
        """So that a click on it is known for what it is, after a restart."""
        if message.address and message.key.kind not in EPHEMERAL:
            key = message.key
            with suppress(StoreError):  # a second try would post it twice
                await self._store.remember(table.id, key.kind, key.user_id, message.address)

    async def delete(self, token: Token, message_id: int) -> None:
        """Never fails. What stays behind is disarmed when it is next clicked."""
        self.deleted[message_id] = True
        try:
            await patiently(partial(token.webhook.delete_message, _target(token, message_id)))
        except REQUEST_ERRORS:
            self.deleted.pop(message_id, None)

    async def edit(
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

    async def post(
        self, table: Table, message: LiveMessage, spare: SpareToken, page: Page, image: bytes | None
    ) -> bool:
        """Returns False if Discord kept it from those whom it was for."""
        is_ephemeral = message.key.kind in EPHEMERAL or table.is_ephemeral
        is_silent = message.key == TABLE and message.address is not None
        spare.follow_ups -= 1
        try:
            async with request_timeout():
                sent = await spare.token.webhook.send(
                    **to_send(page, image), ephemeral=is_ephemeral, silent=is_silent, wait=True
                )
        except discord.HTTPException as error:
            if _is_token_refused(error, page):
                spare.follow_ups = 0
            raise
        except Blocked as blocked:
            spare.follow_ups += not blocked.may_have_arrived
            raise
        if sent.flags.ephemeral and not is_ephemeral:
            spare.may_post = False
            await self.delete(spare.token, sent.id)
            return False
        old, old_token = message.address, self.token_for(message)
        message.posted(Address(table.channel_id, sent.id), spare.token)
        await self.remember(table, message)
        if old and old_token and old.message_id != sent.id:
            await self.delete(old_token, old.message_id)
        return True

    async def remove(self, table: Table, message: LiveMessage) -> None:
        address, token = message.address, self.token_for(message)
        message.gone()
        if address and token:
            await self.delete(token, address.message_id)
        if address and message.key.kind not in EPHEMERAL:
            await self._store.forget(table.id, message.key.kind, message.key.user_id)


def _target(token: Token, message_id: int) -> int:
    return ORIGINAL if token.is_own else message_id


def _is_token_refused(error: discord.HTTPException, page: Page) -> bool:
    """A 403 may be about the picture, and is then tried again without it."""
    fault = fault_of(error)
    return fault in _TOKEN_REFUSED or (fault is Fault.FORBIDDEN and not page.has_upload)
