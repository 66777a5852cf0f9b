"""What to do when Discord refuses a frame for good: find another way, or put the table away."""

import logging
from contextlib import suppress
from dataclasses import replace

from bot.chat.components import to_send
from bot.chat.courier import Courier
from bot.chat.faults import REQUEST_ERRORS, Fault, fault_of, in_brief
from bot.chat.screen import Screen, Token
from bot.chat.stage import Stage
from bot.layout import Page, page, row
from bot.pages.game import hand_button
from bot.pages.messages import TABLE, Key, Kind
from bot.store.database import StoreError
from bot.table import seating
from bot.table.model import Happening
from bot.table.refusal import Refusal
from bot.table.tables import Tables
from bot.wording import table as wording

log = logging.getLogger(__name__)

_WHY_PUT_AWAY = {
    Fault.CHANNEL_GONE: Happening.CHANNEL_GONE,
    Fault.THREAD_LOCKED: Happening.THREAD_LOCKED,
    Fault.FORBIDDEN: Happening.NO_ACCESS,
}


class Recovery:
    """Each method returns whether the frame is worth another try."""

    def __init__(self, tables: Tables, courier: Courier) -> None:
        self._tables = tables
        self._courier = courier

    async def from_error(self, stage: Stage, screen: Screen, error: Exception) -> bool:
        fault, had_token = fault_of(error), screen.token is not None
        if fault is Fault.REJECTED:
            log.error("Table %s: a frame was rejected", stage.table.id, exc_info=error)
            return False
        log.info("Table %s: %s message: %s", stage.table.id, screen.key.kind, in_brief(error))
        by_dm = stage.goes_by_dm(screen)
        if fault is Fault.FORBIDDEN and not by_dm and stage.can_attach and _draws(screen):
            stage.can_attach = False
            return True
        screen.token = None
        if fault is Fault.MESSAGE_LOST:
            screen.renew = True
            return True
        if had_token:
            return True
        if by_dm:
            return await self.from_closed_dms(stage, screen, is_news=True)
        if screen.key == TABLE and fault in _WHY_PUT_AWAY:
            with suppress(Refusal, StoreError):
                await self._tables.change(stage.table.id, seating.put_away, _WHY_PUT_AWAY[fault])
        return False

    async def from_closed_dms(self, stage: Stage, screen: Screen, *, is_news: bool) -> bool:
        table, user_id = stage.table, screen.key.user_id
        at = table.seat_of(user_id)
        screen.address, screen.renew = None, False
        with suppress(Refusal, StoreError):
            await self._courier.store.forget(table.id, screen.key.kind, screen.key.user_id)
            if is_news:
                await self._courier.note_closed_dms(user_id)
            if table.is_live and at is not None and not table.seats[at].dms_closed:
                await self._tables.change(table.id, seating.note_closed_dms, user_id)
                await self._fall_back(stage, user_id, is_news=is_news)
        return screen.key.kind is not Kind.DM

    async def _fall_back(self, stage: Stage, user_id: int, *, is_news: bool) -> None:
        """Offer the private panel in the channel, with one short explanation."""
        private = stage.screens.get(Key(Kind.PRIVATE, user_id))
        has_panel = private is not None and self._courier.can_edit(private)
        if has_panel and not is_news:
            return
        in_channel = wording.dms_closed_in_channel(user_id)
        public = page(in_channel, row(hand_button(stage.table)), pings=[user_id])
        stage.focus[user_id] = private.key if private and has_panel else TABLE
        token = await whisper(self._courier, stage, user_id, page(wording.DMS_CLOSED), public)
        if token and not has_panel:
            opened = stage.open_private(user_id, replace(token, original=None))
            stage.refresh(opened.key)


async def whisper(
    courier: Courier, stage: Stage, user_id: int, private: Page, public: Page
) -> Token | None:
    """Tell a player something unasked: privately by a token, which is returned, or else aloud."""
    token = stage.tokens.get(user_id)
    if token and token.is_fresh(courier.clock()):
        with suppress(*REQUEST_ERRORS):
            await token.webhook.send(**to_send(private), ephemeral=True)
            return token
    with suppress(*REQUEST_ERRORS):
        await courier.say(stage.table.channel_id, public)
    return None


def _draws(screen: Screen) -> bool:
    return screen.key.kind in (Kind.TABLE, Kind.PRIVATE)
