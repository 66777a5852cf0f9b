"""Messages that follow no table, for the features above tables. They store the addresses."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from bot.chat.api.fallbacks import Fallbacks
from bot.chat.api.faults import REQUEST_ERRORS, Fault, fault_of, in_brief, log_level
from bot.chat.api.timeouts import patiently
from bot.chat.delivery.by_bot.leftovers import Leftovers
from bot.chat.delivery.by_bot.sender import DMsClosed, Sender
from bot.layout import Page
from bot.store.games.messages import Address
from bot.wording import Words

log = logging.getLogger(__name__)


class Undelivered(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.name)
        self.fault = fault
        self.is_passing = fault is Fault.PASSING  # if so, ask again later with the same occasion


class Posts:
    """An `occasion` names one message, such as "night:abc:reminder", so a retry posts no second.

    Each call makes a few tries, leaves out what Discord refuses, and else raises `Undelivered`.
    """

    def __init__(self, sender: Sender, fallbacks: Fallbacks, leftovers: Leftovers) -> None:
        self._leftovers = leftovers
        self._sender = sender
        self._fallbacks = fallbacks

    async def post(self, words: Words, channel_id: int, page: Page, *, occasion: str) -> Address:
        with _or_undelivered():
            send = partial(self._sender.send, channel_id, occasion=occasion)
            return await self._through(words, channel_id, page, send)

    async def keep(
        self, words: Words, channel_id: int, at: Address | None, page: Page, *, occasion: str
    ) -> Address:
        """Edit the message, or post it if it is gone. Returns the address to store.

        Only its first posting pings. Calls for one message must not overlap.
        """
        if at is None:
            return await self.post(words, channel_id, page, occasion=occasion)
        try:
            await self.edit(words, at, page)
        except Undelivered as failure:
            if failure.fault is not Fault.MESSAGE_LOST:
                raise
        else:
            return at
        again = f"{occasion}:after:{at.message_id}"
        new = await self.post(words, channel_id, replace(page, pings=()), occasion=again)
        await self.remove(words, at)
        return new

    async def edit(self, words: Words, at: Address, page: Page) -> None:
        """For a message that is not to come back once it has been deleted."""
        with _or_undelivered():
            await self._through(words, at.channel_id, page, partial(self._sender.edit_at, at))

    async def dm(self, words: Words, user_id: int, page: Page, *, occasion: str) -> Address | None:
        """None if their DMs are closed, which is remembered."""
        try:
            with _or_undelivered():
                channel_id = await patiently(partial(self._sender.dm_channel, user_id))
                send = partial(self._sender.send, channel_id, occasion=f"{occasion}:{user_id}")
                return await self._through(words, channel_id, page, send, in_dm=True)
        except DMsClosed:
            return None
        except Undelivered as failure:
            if failure.fault not in (Fault.FORBIDDEN, Fault.CHANNEL_GONE):
                raise
            await self._sender.note_closed_dms(user_id)
            return None

    async def remove(self, words: Words, at: Address) -> None:
        """Never fails. What cannot be deleted loses its buttons, if Discord allows that."""
        self._leftovers.clear(words, at)

    async def _through(
        self,
        words: Words,
        channel_id: int,
        page: Page,
        request: Callable[[Page, bytes | None], Awaitable[Address]],
        *,
        in_dm: bool = False,
    ) -> Address:
        async def ask(shown: Page, image: bytes | None) -> Address:
            return await patiently(partial(request, shown, image))

        return await self._fallbacks.send(("post", channel_id), words, page, ask, in_dm=in_dm)


@contextmanager
def _or_undelivered() -> Iterator[None]:
    try:
        yield
    except REQUEST_ERRORS as error:
        level = min(log_level(error), logging.WARNING)
        log.log(level, "A message could not be delivered: %s", in_brief(error))
        raise Undelivered(fault_of(error)) from error
