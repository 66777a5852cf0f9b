"""What to do when Discord refuses a frame for good: find another way, or put the table away."""

from contextlib import suppress
from dataclasses import replace

from bot.chat.api.faults import Fault, fault_of
from bot.chat.delivery.by_bot.sender import DMsClosed, Sender
from bot.chat.delivery.live_message import LiveMessage
from bot.chat.delivery.table_messages import TableMessages
from bot.games.pack import Packs
from bot.layout import page, row
from bot.pages.game.footer import hand_button
from bot.pages.messages import TABLE, Kind
from bot.runtime.games.tables import Tables
from bot.store.database import StoreError
from bot.table.model import Happening
from bot.table.refusal import Refusal
from bot.table.seats import seating
from bot.wording.names import game_title

_WHY_PUT_AWAY = {
    Fault.CHANNEL_GONE: Happening.CHANNEL_GONE,
    Fault.THREAD_LOCKED: Happening.THREAD_LOCKED,
    Fault.FORBIDDEN: Happening.NO_ACCESS,
}


class Recovery:
    def __init__(self, tables: Tables, sender: Sender, packs: Packs) -> None:
        self._tables = tables
        self._sender = sender
        self._packs = packs

    async def recover(
        self, messages: TableMessages, message: LiveMessage, error: Exception
    ) -> bool:
        """Returns whether the frame is worth another try."""
        if isinstance(error, DMsClosed):
            return await self._from_closed_dms(messages, message, is_news=False)
        table, fault, had_token = messages.table, fault_of(error), message.token is not None
        by_dm = messages.goes_by_dm(message)
        message.lost_token()
        if fault is Fault.MESSAGE_LOST:
            message.repost()
            return True
        if had_token:
            return True
        if fault in _WHY_PUT_AWAY and await self._sender.waited_for_server(table):
            return True
        if by_dm and fault in _WHY_PUT_AWAY:
            return await self._from_closed_dms(messages, message, is_news=True)
        if message.key == TABLE and fault in _WHY_PUT_AWAY:
            with suppress(StoreError):
                await self._tables.put_away([table.id], _WHY_PUT_AWAY[fault])
        return False

    async def _from_closed_dms(
        self, messages: TableMessages, message: LiveMessage, *, is_news: bool
    ) -> bool:
        table, user_id = messages.table, message.key.user_id
        at = table.seat_of(user_id)
        message.gone()
        with suppress(Refusal, StoreError):
            await self._sender.forget(table, message)
            if is_news:
                await self._sender.note_closed_dms(user_id)
            if table.is_live and at is not None and not table.seats[at].dms_closed:
                await self._tables.change(table.id, seating.note_closed_dms, user_id)
                await self._offer_panel(messages, user_id, is_news=is_news)
        return message.key.kind is not Kind.DM

    async def _offer_panel(self, messages: TableMessages, user_id: int, *, is_news: bool) -> None:
        """The hand panel in the channel, with one short explanation."""
        table, panel = messages.table, messages.panel_of(user_id)
        words = self._packs.words(table.language_of(user_id))
        panel = panel if panel and self._sender.can_edit(panel) else None
        if panel and not is_news:
            return
        messages.note_focus(user_id, panel.key if panel else TABLE)
        ephemeral = page(words.say("reply-dms-closed"))
        aloud = words.say(
            "reply-dms-closed-aloud",
            user=user_id,
            channel=table.channel_id,
            game=game_title(words, table.game),
        )
        public = page(aloud, row(hand_button(words, table)), pings=[user_id])
        token = messages.token_of(user_id)
        token = await self._sender.tell(token, ephemeral, table.channel_id, public)
        if token and not panel:
            messages.refresh(messages.open_panel(user_id, replace(token, is_own=False)).key)
