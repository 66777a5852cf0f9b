"""The requests that put a page in a message: by a fresh token if there is one, else by channel."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from dataclasses import replace
from functools import partial
from hashlib import sha256
from secrets import token_hex

import discord
from cachetools import TTLCache

from bot.chat.api import cache
from bot.chat.api.components import edited, shows, to_send
from bot.chat.api.faults import REQUEST_ERRORS, Fault, fault_of
from bot.chat.api.timeouts import in_turn, once_unblocked, patiently, request_timeout
from bot.chat.delivery.live_message import LiveMessage, Urgency
from bot.chat.replies import ORIGINAL, Token
from bot.layout import Page
from bot.pages.messages import EPHEMERAL, Kind, MessageKey
from bot.runtime.games.tables import Clock
from bot.store.games.messages import Address, Leftover, MessageStore
from bot.table.clocks.slow import is_resting
from bot.table.model import Table
from bot.tools.priority import PrioritySemaphore

EDITABLE_SECONDS = 60 * 60  # Discord caps the edits of older messages
CLOSED_DM_SECONDS = 60 * 60  # how long a refusal is believed, since each counts against the bot

# Posted anew, these would seem to come twice. That is left for when Discord refuses an edit.
_SELDOM_EDITED = (Kind.INVITATION, Kind.WARNING, Kind.REQUEST, Kind.CALL)
_UNKNOWN = (10003, 10008)  # channel, message


class DMsClosed(Exception):
    """This person refused a DM a short while ago."""


class Sender:
    def __init__(
        self, client: discord.Client, store: MessageStore, clock: Clock, rate: float
    ) -> None:
        # Frames without a token queue here for the global rate limit, undrawn, and not timed.
        # Under overload, those that can wait are never drawn, so they must not take every place.
        places = math.ceil(rate)
        self._queue = PrioritySemaphore(2 * places, kept=places, kept_for=Urgency.TURN)
        # discord.py may open DMs one at a time too, but its queue would run down the time limit.
        self._opening_dm = asyncio.Lock()
        self._client = client
        self._store = store
        self._clock = clock
        # The store remembers closed DMs only for those who sit at a table.
        self._closed = TTLCache[int, bool](math.inf, CLOSED_DM_SECONDS, clock)

    def turn_to_send(self, message: LiveMessage) -> AbstractAsyncContextManager[None]:
        return nullcontext() if self._fresh(message.token) else self._queued(message)

    @asynccontextmanager
    async def _queued(self, message: LiveMessage) -> AsyncIterator[None]:
        async with self._queue.place(message):
            message.holds_place()
            yield

    def can_edit(self, message: LiveMessage) -> bool:
        is_reachable = message.key.kind not in EPHEMERAL and message.address is not None
        return not message.must_repost and (is_reachable or bool(self._fresh(message.token)))

    def is_too_old(self, message: LiveMessage) -> bool:
        if message.key.kind in _SELDOM_EDITED:
            return False
        return not self._fresh(message.token) and self.age(message) > EDITABLE_SECONDS

    def age(self, message: LiveMessage) -> float:
        """0 until it is posted."""
        if message.address is None:
            return 0
        return self._clock() - discord.utils.snowflake_time(message.address.message_id).timestamp()

    def dm_token(self, token: str) -> Token:
        """The token of a click in a DM that another process received."""
        application_id = self._client.application_id or 0
        webhook = discord.Webhook.partial(application_id, token, client=self._client)
        return Token(webhook, self._clock(), in_dm=True)

    async def addresses(self, table_id: str) -> dict[MessageKey, Address]:
        stored = await self._store.addresses(table_id)
        return {MessageKey(Kind(kind), user_id): at for (kind, user_id), at in stored.items()}

    async def edit(
        self, table: Table, message: LiveMessage, page: Page, image: bytes | None
    ) -> None:
        async with request_timeout():
            if token := self._fresh(message.token):
                message_id = await _through_token(token, message.address, page, image)
            else:
                assert message.address is not None
                message.lost_token()
                message_id = (await self.edit_at(message.address, page, image)).message_id
        if message.address is None:
            address = await self._remember(table, message, Address(table.channel_id, message_id))
            message.posted(address, message.token)

    async def post(
        self, table: Table, message: LiveMessage, page: Page, image: bytes | None, *, by_dm: bool
    ) -> tuple[bool, Leftover | None]:
        """Send the message anew. Returns whether it shows the page, and the one it replaces.

        It may not, if the nonce brought back what an earlier try had posted.
        """
        old, user_id = message.address, message.key.user_id
        if old:  # only its first posting pings
            page = replace(page, pings=(), pinged_role=0)
        in_server = table.call_channel if message.key.kind is Kind.CALL else table.channel_id
        is_silent = old is not None or is_resting(table, user_id, self._clock())
        async with request_timeout():
            channel_id = await self.dm_channel(user_id) if by_dm else in_server
            page = await self._pinging_no_outsider(channel_id, page)
            sent = await self._client.get_partial_messageable(channel_id).send(
                **to_send(page, image), nonce=_nonce(table, message), silent=is_silent
            )
        leftover = Leftover(table.id, user_id, old) if old else None
        if leftover:
            await self._store.remember_leftover(leftover)
        message.posted(await self._remember(table, message, Address(channel_id, sent.id)))
        return shows(sent, page), leftover

    async def send(
        self, channel_id: int, page: Page, image: bytes | None, *, occasion: str
    ) -> Address:
        channel = self._client.get_partial_messageable(channel_id)
        page = await self._pinging_no_outsider(channel_id, page)
        sent = await channel.send(**to_send(page, image), nonce=_digest(occasion))
        return Address(channel_id, sent.id)

    async def edit_at(self, address: Address, page: Page, image: bytes | None) -> Address:
        await edited(self._at(address).edit, page, image)
        return address

    async def delete(self, address: Address) -> None:
        await self._at(address).delete()

    async def is_gone(self, address: Address) -> bool:
        """True only if Discord says so."""
        message, channel = self._at(address), self._client.get_channel(address.channel_id)
        is_unreadable = (
            isinstance(channel, discord.abc.GuildChannel | discord.Thread)
            and cache.may(channel.guild.me, channel, "read_message_history") is not cache.Answer.YES
        )
        try:
            # An edit that changes nothing needs no permission.
            await once_unblocked(
                lambda: patiently(message.edit if is_unreadable else message.fetch)
            )
        except REQUEST_ERRORS as error:
            return isinstance(error, discord.NotFound) and error.code in _UNKNOWN
        return False

    async def waited_for_server(self, table: Table) -> bool:
        """If its server is unavailable, a refusal proves nothing, and this waits for its return."""
        if is_unavailable := cache.is_unavailable(self._client, table.guild_id):
            await cache.until_available(self._client, table.guild_id)
        return is_unavailable

    async def remove(self, table: Table, message: LiveMessage) -> None:
        if message.address:
            try:
                async with request_timeout():
                    await self._delete_by_any_means(message, message.address)
            except discord.HTTPException as error:
                if fault_of(error) is Fault.PASSING:
                    raise
            if message.key.kind not in EPHEMERAL:
                await self.forget(table, message)
        message.gone()

    async def forget(self, table: Table, message: LiveMessage) -> None:
        await self._store.forget(table.id, message.key.kind, message.key.user_id)

    async def tell(
        self, token: Token | None, ephemeral: Page, channel_id: int, public: Page
    ) -> Token | None:
        """Say something once: ephemerally by the token, which is then returned, or else aloud."""
        if token := self._fresh(token):
            with suppress(*REQUEST_ERRORS):
                await patiently(partial(token.webhook.send, **to_send(ephemeral), ephemeral=True))
                return token
        with suppress(*REQUEST_ERRORS):
            await patiently(partial(self.send, channel_id, public, None, occasion=token_hex()))
        return None

    async def note_closed_dms(self, user_id: int) -> None:
        self._closed[user_id] = True
        await self._store.remember_dm(user_id, None, self._clock())

    async def _delete_by_any_means(self, message: LiveMessage, address: Address) -> None:
        """An ephemeral message that has outlived its token is left for its owner to dismiss."""
        if message.key.kind not in EPHEMERAL:
            await self.delete(address)
        elif token := self._fresh(message.token):
            await token.webhook.delete_message(ORIGINAL if token.is_own else address.message_id)

    async def _pinging_no_outsider(self, channel_id: int, page: Page) -> Page:
        """A ping in a private thread would bring back someone who was taken out of it."""
        thread = self._client.get_channel(channel_id) if page.pings else None
        if not (isinstance(thread, discord.Thread) and thread.is_private()):
            return page
        inside = []
        for user_id in page.pings:
            with suppress(discord.NotFound):
                inside.append((await thread.fetch_member(user_id)).id)
        return replace(page, pings=tuple(inside))

    def _fresh(self, token: Token | None) -> Token | None:
        return token if token and token.is_fresh(self._clock()) else None

    def _at(self, address: Address) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(address.channel_id)
        return channel.get_partial_message(address.message_id)

    async def _remember(self, table: Table, message: LiveMessage, address: Address) -> Address:
        if message.key.kind not in EPHEMERAL:
            await self._store.remember(table.id, message.key.kind, message.key.user_id, address)
        return address

    async def dm_channel(self, user_id: int) -> int:
        if user_id in self._closed:
            raise DMsClosed
        channel_id, closed_at = await self._store.dm_channel(user_id)
        if closed_at is not None and self._clock() - closed_at < CLOSED_DM_SECONDS:
            raise DMsClosed
        if channel_id is None:
            async with in_turn(self._opening_dm):
                channel_id = (await self._client.create_dm(discord.Object(user_id))).id
            await self._store.remember_dm(user_id, channel_id, None)
        return channel_id


async def _through_token(
    token: Token, address: Address | None, page: Page, image: bytes | None
) -> int:
    """Returns the message's id."""
    webhook = token.webhook
    if address:
        target = ORIGINAL if token.is_own else address.message_id
        await edited(partial(webhook.edit_message, target), page, image)
        return address.message_id
    if token.is_own:
        return (await edited(partial(webhook.edit_message, ORIGINAL), page, image)).id
    sent: discord.Message = await webhook.send(**to_send(page, image), ephemeral=True, wait=True)
    return sent.id


def _nonce(table: Table, message: LiveMessage) -> str:
    """The same for every try at one message, even across a restart, so Discord posts it once."""
    key = message.key
    occasions = {Kind.TABLE: "", Kind.DM: "", Kind.CALL: table.called_at}
    occasion = occasions.get(key.kind, table.version)
    return _digest(f"{table.id}:{key}:{message.address}:{occasion}")


def _digest(occasion: str) -> str:
    return sha256(occasion.encode()).hexdigest()[:24]
