"""The requests that put a page on a screen: by a fresh token if there is one, else by channel."""

import math
from contextlib import suppress
from hashlib import sha256

import discord

from bot.chat.components import shows, to_edit, to_send
from bot.chat.faults import REQUEST_ERRORS
from bot.chat.patience import patience
from bot.chat.screen import Screen, Token, Urgency
from bot.layout import Page
from bot.pages.messages import Kind
from bot.store.messages import Address, MessageStore
from bot.table.model import Table
from bot.table.tables import Clock
from bot.tools.gate import Gate

EDITABLE_SECONDS = 60 * 60  # Discord caps the edits of older messages
CLOSED_DM_SECONDS = 60 * 60  # how long a refusal is believed, since each counts against the bot


class DMsClosed(Exception):
    """This person refused a DM a short while ago."""


class Courier:
    def __init__(
        self, client: discord.Client, store: MessageStore, clock: Clock, rate: float
    ) -> None:
        # Frames without a token queue here for the global rate limit, undrawn, and not timed.
        # Under overload, those that can wait are never drawn, so they must not take every place.
        places = math.ceil(rate)
        self.gate = Gate(2 * places, kept=places, kept_for=Urgency.TURN)
        self.store = store
        self._client = client
        self.clock = clock

    def has_token(self, screen: Screen) -> bool:
        return screen.token is not None and screen.token.is_fresh(self.clock())

    def can_edit(self, screen: Screen) -> bool:
        if screen.renew:
            return False
        return self.has_token(screen) or (
            screen.key.kind is not Kind.PRIVATE and bool(screen.address)
        )

    def is_worn_out(self, screen: Screen) -> bool:
        return (
            screen.address is not None
            and not self.has_token(screen)
            and self.age(screen.address) > EDITABLE_SECONDS
        )

    def age(self, address: Address) -> float:
        return self.clock() - discord.utils.snowflake_time(address.message_id).timestamp()

    async def edit(self, table: Table, screen: Screen, page: Page, image: bytes | None) -> None:
        async with patience():
            if screen.token and self.has_token(screen):
                message = await _through_token(screen.token, screen.address, page, image)
            else:
                assert screen.address is not None
                screen.token = None
                message = await self._message(screen.address).edit(**to_edit(page, image))
        if screen.address is None:
            await self._remember(table, screen, Address(table.channel_id, message.id))

    async def post(
        self, table: Table, screen: Screen, page: Page, image: bytes | None, *, by_dm: bool
    ) -> None:
        """Send the message anew, and delete the one that it replaces."""
        old = screen.address
        async with patience():
            channel_id = await self._dm_channel(screen.key.user_id) if by_dm else table.channel_id
            message = await self._client.get_partial_messageable(channel_id).send(
                **to_send(page, image), nonce=_nonce(table, screen), silent=old is not None
            )
        await self._remember(table, screen, Address(channel_id, message.id))
        screen.token, screen.renew = None, False
        if old:
            with suppress(*REQUEST_ERRORS):
                await self._delete(old)
        if not shows(message, page):  # the nonce brought back what an earlier try had posted
            await self.edit(table, screen, page, image)

    async def remove(self, table: Table, screen: Screen) -> None:
        if screen.address:
            with suppress(discord.NotFound, discord.Forbidden):
                await self._delete(screen.address)
            await self.store.forget(table.id, screen.key.kind, screen.key.user_id)
        screen.address, screen.token, screen.shown, screen.renew = None, None, None, False

    async def say(self, channel_id: int, page: Page) -> None:
        """A message that is sent once and never changes."""
        async with patience():
            await self._client.get_partial_messageable(channel_id).send(**to_send(page))

    async def note_closed_dms(self, user_id: int) -> None:
        await self.store.remember_dm(user_id, None, self.clock())

    def _message(self, address: Address) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(address.channel_id)
        return channel.get_partial_message(address.message_id)

    async def _delete(self, address: Address) -> None:
        async with patience():
            await self._message(address).delete()

    async def _remember(self, table: Table, screen: Screen, address: Address) -> None:
        if screen.key.kind is not Kind.PRIVATE:
            await self.store.remember(table.id, screen.key.kind, screen.key.user_id, address)
        screen.address = address

    async def _dm_channel(self, user_id: int) -> int:
        channel_id, closed_at = await self.store.dm_channel(user_id)
        if closed_at is not None and self.clock() - closed_at < CLOSED_DM_SECONDS:
            raise DMsClosed
        if channel_id is None:
            channel_id = (await self._client.create_dm(discord.Object(user_id))).id
            await self.store.remember_dm(user_id, channel_id, None)
        return channel_id


async def _through_token(
    token: Token, address: Address | None, page: Page, image: bytes | None
) -> discord.Message:
    if token.original:
        return await token.original.edit_original_response(**to_edit(page, image))
    webhook = token.webhook
    if address:
        return await webhook.edit_message(address.message_id, **to_edit(page, image))
    sent: discord.Message = await webhook.send(**to_send(page, image), ephemeral=True, wait=True)
    return sent


def _nonce(table: Table, screen: Screen) -> str:
    """The same for every try at one message, even across a restart, so Discord posts it once."""
    occasion = "" if screen.key.kind in (Kind.TABLE, Kind.DM) else table.version
    return sha256(f"{table.id}:{screen.key}:{screen.address}:{occasion}".encode()).hexdigest()[:24]
