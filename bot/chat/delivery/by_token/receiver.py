"""Puts the token of each forwarded request to use, in the process that runs its table."""

import asyncio
from contextlib import suppress
from functools import partial

from bot.chat.api.components import edited, to_send
from bot.chat.api.faults import REQUEST_ERRORS
from bot.chat.api.timeouts import patiently
from bot.chat.delivery.base import MessagesOf
from bot.chat.delivery.by_token.sender import TokenSender
from bot.chat.delivery.by_token.spare_tokens import SpareToken, SpareTokens
from bot.chat.delivery.live_message import LiveMessage
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.replies import ORIGINAL, TOKEN_SECONDS, Token
from bot.games.pack import Packs
from bot.layout import Page, page
from bot.pages.fallbacks import replaced_page
from bot.pages.messages import TABLE, wanted
from bot.runtime.forwarded import ForwardedRequest, MessageFacts, Show
from bot.runtime.games.tables import Tables
from bot.store.games.messages import Address
from bot.table.model import Phase, Reach, Table
from bot.wording import Words

# Both count from when the table's token was made.
MOVED_AFTER_SECONDS = 11 * 60  # the next click posts it anew, while the old can still be deleted
RESTS_AFTER_SECONDS = TOKEN_SECONDS - 20  # or else its last edit says that it may fall behind


class TokenReceiver:
    def __init__(
        self,
        tables: Tables,
        tokens: SpareTokens,
        sender: TokenSender,
        messages_of: MessagesOf,
        packs: Packs,
    ) -> None:
        self._tables = tables
        self._tokens = tokens
        self._sender = sender
        self._messages_of = messages_of
        self._packs = packs
        self._timers: dict[str, asyncio.TimerHandle] = {}

    async def receive(self, table: Table, forwarded: ForwardedRequest) -> None:
        messages = await self.current(table)
        spare, clicked = self._tokens.keep(table.channel_id, forwarded), forwarded.clicked
        can_post = self._tokens.to_post(table.channel_id) is not None
        sender, message = self._sender, messages[TABLE]
        old, old_token = message.address, sender.token_for(message)
        is_old_copy = clicked is not None and not self._attach(messages, forwarded, clicked, spare)
        has_room = self._open_asked(messages, forwarded, spare)
        self._bring_up_to_date(messages, forwarded)
        if message.address != old:
            await sender.remember(table, message)
            if old and old_token:
                await sender.delete(old_token, old.message_id)
        if clicked and is_old_copy and clicked.message_id not in sender.deleted:
            await _disarm(sender, clicked, spare, self._packs.words(table.language))
        words = self._packs.words(forwarded.language)
        if not has_room:
            await _say(spare, page(words.say("watching-full")), in_place=False)
        is_to_be_posted = forwarded.show is Show.TABLE and not forwarded.is_answer
        if newer := await self._successor(table):
            is_to_be_posted = newer[TABLE].address is None
            self._bring_up_to_date(newer, forwarded)
        if is_to_be_posted and table.reach is Reach.TOKENS and not can_post:
            await _say(spare, page(words.say("anywhere-cannot-post")), in_place=False)

    def close(self) -> None:
        for timer in self._timers.values():
            timer.cancel()

    async def current(self, table: Table) -> TableMessages:
        messages = await self._messages_of(table)
        if not messages.has_shown(table):
            await self._tables.wake(table.id)
        return messages

    async def _successor(self, table: Table) -> TableMessages | None:
        """As after Rematch, the channel may have a newer table that waits for a token."""
        if table.is_live:
            return None
        newer = await self._tables.in_channel(table.channel_id)
        return await self.current(newer) if newer and newer.reach is not Reach.BOT else None

    def _attach(
        self,
        messages: TableMessages,
        forwarded: ForwardedRequest,
        clicked: MessageFacts,
        spare: SpareToken,
    ) -> bool:
        """Give the clicked message its new token. False if it has been replaced."""
        address = Address(messages.table.channel_id, clicked.message_id)
        message, token = messages.with_id(clicked.message_id), spare.for_own_message
        if message is None and clicked.is_hand:
            message = messages.open_panel(forwarded.user_id, token, address)
        elif message is None and clicked.is_table and _takes_over(self._sender, messages, clicked):
            message = messages[TABLE]
            message.gone()
            message.posted(address)
        if message is None:
            is_on_its_way = messages[TABLE].is_writing and _is_newest(messages, clicked)
            return is_on_its_way or not (clicked.is_table or clicked.is_reminder)
        note_click(messages, message, forwarded, token)
        return True

    def _open_asked(
        self, messages: TableMessages, forwarded: ForwardedRequest, spare: SpareToken
    ) -> bool:
        """Open what was asked for. False if too many are watching."""
        clicked, is_answer = forwarded.clicked, forwarded.is_answer
        token = spare.for_own_message if is_answer else spare.token
        channel_id = messages.table.channel_id
        address = Address(channel_id, clicked.message_id) if clicked and is_answer else None
        if forwarded.show is Show.HAND:
            messages.refresh(messages.open_panel(forwarded.user_id, token, address).key)
        elif forwarded.show is Show.TABLE and is_answer:
            messages[TABLE].gone()
            messages[TABLE].clicked(token)
        elif forwarded.show is Show.TABLE:
            messages[TABLE].repost()
        elif forwarded.spectator:
            return messages.open_watch(forwarded.spectator, token, address)
        return True

    def _bring_up_to_date(self, messages: TableMessages, forwarded: ForwardedRequest) -> None:
        table, message = messages.table, messages[TABLE]
        messages.has_had_request = True
        messages.note_attaching(is_allowed=forwarded.can_attach)
        messages.note_resting(is_resting=False)
        token = self._sender.token_for(message)
        age = self._tables.clock() - token.received_at if token else 0
        if age >= MOVED_AFTER_SECONDS and table.is_live and forwarded.may_post:
            message.repost()
        for key in sorted(wanted(table) - {TABLE}):
            messages.refresh(key)
        messages.refresh(TABLE)
        self._hand_out_panels(messages)
        self._look_again_in(RESTS_AFTER_SECONDS - age, messages)

    def _hand_out_panels(self, messages: TableMessages) -> None:
        """Whoever has a spare token, and has no panel that is current, gets one without asking."""
        table = messages.table
        if table.phase is not Phase.PLAYING or not table.pace.has_secret_hand or table.in_dm:
            return
        for person in table.present:
            spare = self._tokens.to_tell(table.channel_id, person.id)
            if spare and not self._has_panel(messages, person.id):
                messages.refresh(messages.open_panel(person.id, spare.token).key)

    def _has_panel(self, messages: TableMessages, user_id: int) -> bool:
        now = self._tables.clock()
        tokens = (panel.token for panel in messages.panels_of(user_id))
        return any(token and token.is_fresh(now) for token in tokens)

    def _look_again_in(self, seconds: float, messages: TableMessages) -> None:
        table = messages.table
        if timer := self._timers.pop(table.id, None):
            timer.cancel()
        if table.is_live:
            loop = asyncio.get_running_loop()
            self._timers[table.id] = loop.call_later(seconds, self._rest, messages)

    def _rest(self, messages: TableMessages) -> None:
        del self._timers[messages.table.id]
        token = self._sender.token_for(messages[TABLE])
        if token is None or not messages.table.is_live:
            return
        if (left := token.received_at + RESTS_AFTER_SECONDS - self._tables.clock()) > 1:
            self._look_again_in(left, messages)  # it has been posted anew
        else:
            messages.note_resting(is_resting=True)
            messages.refresh(TABLE)


def note_click(
    messages: TableMessages, message: LiveMessage, forwarded: ForwardedRequest, token: Token
) -> None:
    message.clicked(token, can_repost=False)
    message.stepped(forwarded.step)
    message.pressed(forwarded.press)
    if forwarded.clears_menus:
        message.outdated()
    if messages.table.seat_of(forwarded.user_id) is not None:
        messages.note_focus(forwarded.user_id, message.key)
    messages.refresh(message.key)


def _is_newest(messages: TableMessages, clicked: MessageFacts) -> bool:
    address = messages[TABLE].address
    return address is None or clicked.message_id > address.message_id


def _takes_over(sender: TokenSender, messages: TableMessages, clicked: MessageFacts) -> bool:
    """Whether a copy of the table that we did not know of is to be the table from now on."""
    if sender.token_for(messages[TABLE]) or clicked.message_id in sender.deleted:
        return False
    # Ephemeral messages vanish when Discord is reloaded, so the one that was clicked is the one.
    return _is_newest(messages, clicked) or messages.table.is_ephemeral


async def _disarm(
    sender: TokenSender, clicked: MessageFacts, spare: SpareToken, words: Words
) -> None:
    if clicked.is_reminder:
        await sender.delete(spare.for_own_message, clicked.message_id)
    else:
        await _say(spare, replaced_page(words), in_place=True)


async def _say(spare: SpareToken, said: Page, *, in_place: bool) -> None:
    webhook = spare.token.webhook
    with suppress(*REQUEST_ERRORS):
        if in_place:
            await patiently(partial(edited, partial(webhook.edit_message, ORIGINAL), said))
        elif spare.follow_ups:
            spare.follow_ups -= 1
            await webhook.send(**to_send(said), ephemeral=True)
