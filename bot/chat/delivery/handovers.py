"""Puts each token that is handed over to use, in the process that runs its table."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.chat.api.components import edited, to_send
from bot.chat.api.faults import REQUEST_ERRORS
from bot.chat.api.timeouts import patiently
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.delivery.token_courier import TokenCourier
from bot.chat.delivery.tokens import Loan, Tokens
from bot.chat.replies import ORIGINAL, TOKEN_SECONDS
from bot.games.pack import Packs
from bot.layout import Page, page
from bot.pages.fallbacks import replaced_page
from bot.pages.messages import TABLE, wanted
from bot.runtime.games.tables import Tables
from bot.runtime.handover import Handover, Pressed, Wish
from bot.store.games.messages import Address
from bot.table.model import Phase, Reach, Table
from bot.wording import Words

# Both count from when the table's token was made.
MOVED_AFTER_SECONDS = 11 * 60  # the next press posts it anew, while the old can still be deleted
RESTS_AFTER_SECONDS = TOKEN_SECONDS - 20  # or else its last edit says that it may fall behind


class Handovers:
    def __init__(
        self,
        tables: Tables,
        tokens: Tokens,
        messages_of: Callable[[Table], Awaitable[TableMessages]],
        packs: Packs,
    ) -> None:
        self._tables = tables
        self._tokens = tokens
        self._messages_of = messages_of
        self._packs = packs
        self._timers: dict[str, asyncio.TimerHandle] = {}

    async def take(self, table_id: str, handover: Handover) -> None:
        table = await self._tables.get(table_id)
        messages = await self._current(table)
        loan, pressed = self._tokens.lend(table.channel_id, handover), handover.pressed
        can_post = self._tokens.to_post(table.channel_id) is not None
        courier, message = _courier(messages), messages[TABLE]
        old, old_token = message.address, courier.token_for(message)
        is_old_copy = pressed is not None and not self._attach(messages, handover, pressed, loan)
        has_room = self._grant(messages, handover, loan)
        self._bring_up_to_date(messages, handover)
        if message.address != old:
            await courier.remember(table, message)
            if old and old_token:
                await courier.delete(old_token, old.message_id)
        if pressed and is_old_copy and pressed.message_id not in courier.deleted:
            await _disarm(courier, pressed, loan, self._packs.words(table.language))
        words = self._packs.words(handover.language)
        if not has_room:
            await _say(loan, page(words.say("watching-full")), in_place=False)
        is_to_be_posted = handover.wish is Wish.TABLE and not handover.is_answer
        if newer := await self._successor(table):
            is_to_be_posted = newer[TABLE].address is None
            self._bring_up_to_date(newer, handover)
        if is_to_be_posted and table.reach is Reach.TOKENS and not can_post:
            await _say(loan, page(words.say("anywhere-cannot-post")), in_place=False)

    def close(self) -> None:
        for timer in self._timers.values():
            timer.cancel()

    async def _current(self, table: Table) -> TableMessages:
        messages = await self._messages_of(table)
        if not messages.has_shown(table):
            await self._tables.wake(table.id)
        return messages

    async def _successor(self, table: Table) -> TableMessages | None:
        """As after Rematch, the channel may have a newer table that waits for a token."""
        if table.is_live or table.is_daily:
            return None
        newer = await self._tables.in_channel(table.channel_id)
        return await self._current(newer) if newer and not newer.can.use_bot else None

    def _attach(
        self, messages: TableMessages, handover: Handover, pressed: Pressed, loan: Loan
    ) -> bool:
        """Give the pressed message its new token. False if it has been replaced."""
        address = Address(messages.table.channel_id, pressed.message_id)
        message, token = messages.with_id(pressed.message_id), loan.for_own_message
        if message is None and pressed.is_hand:
            message = messages.open_private(handover.user_id, token, address)
        elif message is None and pressed.is_table and _takes_over(messages, pressed):
            message = messages[TABLE]
            message.gone()
            message.posted(address)
        if message is None:
            is_on_its_way = messages[TABLE].is_writing and _is_newest(messages, pressed)
            return is_on_its_way or not (pressed.is_table or pressed.is_reminder)
        message.pressed(token, can_repost=False)
        message.stepped(handover.step)
        if handover.clears_menus:
            message.outdated()
        if messages.table.seat_of(handover.user_id) is not None:
            messages.note_focus(handover.user_id, message.key)
        messages.refresh(message.key)
        return True

    def _grant(self, messages: TableMessages, handover: Handover, loan: Loan) -> bool:
        """Open what was wished for. False if too many are watching."""
        pressed, is_answer = handover.pressed, handover.is_answer
        token = loan.for_own_message if is_answer else loan.token
        channel_id = messages.table.channel_id
        address = Address(channel_id, pressed.message_id) if pressed and is_answer else None
        if handover.setup_id:
            is_pressed = pressed is not None and pressed.message_id == handover.setup_id
            messages.note_setup(handover.setup_id, loan.for_own_message if is_pressed else token)
        if handover.wish is Wish.HAND:
            messages.refresh(messages.open_private(handover.user_id, token, address).key)
        elif handover.wish is Wish.TABLE and is_answer:
            messages[TABLE].gone()
            messages[TABLE].pressed(token)
        elif handover.wish is Wish.TABLE:
            messages[TABLE].repost()
        elif handover.spectator:
            return messages.open_watch(handover.spectator, token, address)
        return True

    def _bring_up_to_date(self, messages: TableMessages, handover: Handover) -> None:
        table, message = messages.table, messages[TABLE]
        _courier(messages).is_heard = True
        messages.note_attaching(is_allowed=handover.can_attach)
        if table.is_daily:
            return
        messages.note_resting(is_resting=False)
        token = _courier(messages).token_for(message)
        age = self._tables.clock() - token.received_at if token else 0
        if age >= MOVED_AFTER_SECONDS and table.is_live and handover.may_post:
            message.repost()
        for key in sorted(wanted(table) - {TABLE}):
            messages.refresh(key)
        messages.refresh(TABLE)
        self._hand_out_panels(messages)
        self._look_again_in(RESTS_AFTER_SECONDS - age, messages)

    def _hand_out_panels(self, messages: TableMessages) -> None:
        """Whoever has lent a token, and has no panel that is current, gets one without asking."""
        table = messages.table
        if table.phase is not Phase.PLAYING or not table.pace.has_secret_hand or table.in_dm:
            return
        for person in table.present:
            loan = self._tokens.to_tell(table.channel_id, person.id)
            if loan and not self._has_panel(messages, person.id):
                messages.refresh(messages.open_private(person.id, loan.token).key)

    def _has_panel(self, messages: TableMessages, user_id: int) -> bool:
        now = self._tables.clock()
        tokens = (panel.token for panel in messages.private_panels(user_id))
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
        token = _courier(messages).token_for(messages[TABLE])
        if token is None or not messages.table.is_live:
            return
        if (left := token.received_at + RESTS_AFTER_SECONDS - self._tables.clock()) > 1:
            self._look_again_in(left, messages)  # it has been posted anew
        else:
            messages.note_resting(is_resting=True)
            messages.refresh(TABLE)


def _courier(messages: TableMessages) -> TokenCourier:
    assert isinstance(messages.courier, TokenCourier)
    return messages.courier


def _is_newest(messages: TableMessages, pressed: Pressed) -> bool:
    address = messages[TABLE].address
    return address is None or pressed.message_id > address.message_id


def _takes_over(messages: TableMessages, pressed: Pressed) -> bool:
    """Whether a copy of the table that we did not know of is to be the table from now on."""
    courier = _courier(messages)
    if courier.token_for(messages[TABLE]) or pressed.message_id in courier.deleted:
        return False
    # Private messages vanish when Discord is reloaded, so the one that was pressed is the one.
    return _is_newest(messages, pressed) or messages.table.is_ephemeral


async def _disarm(courier: TokenCourier, pressed: Pressed, loan: Loan, words: Words) -> None:
    if pressed.is_reminder:
        await courier.delete(loan.for_own_message, pressed.message_id)
    else:
        await _say(loan, replaced_page(words), in_place=True)


async def _say(loan: Loan, said: Page, *, in_place: bool) -> None:
    webhook = loan.token.webhook
    with suppress(*REQUEST_ERRORS):
        if in_place:
            await patiently(partial(edited, partial(webhook.edit_message, ORIGINAL), said))
        elif loan.follow_ups:
            loan.follow_ups -= 1
            await webhook.send(**to_send(said), ephemeral=True)
