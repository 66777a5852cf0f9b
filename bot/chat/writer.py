"""The one writer of each message: it draws the next frame, delivers it, and tries again."""

import asyncio
import logging
from contextlib import nullcontext, suppress

from bot import metrics
from bot.chat.courier import Courier, DMsClosed
from bot.chat.easel import Easel
from bot.chat.faults import Fault, fault_of, in_brief
from bot.chat.recovery import Recovery
from bot.chat.screen import Frame, Screen
from bot.chat.stage import Stage
from bot.layout import Page
from bot.pages.messages import TABLE, Kind, wanted
from bot.store.database import StoreError
from bot.table.model import Table
from bot.table.tables import Tables
from bot.tools.tasks import Tasks, backoff

log = logging.getLogger(__name__)

FLUSH_SECONDS = 2  # at shutdown; what is not shown by then is shown after the restart
MOST_RECOVERIES = 4  # in a row, so that no mix of faults can loop


class Writer:
    def __init__(self, tables: Tables, courier: Courier, easel: Easel) -> None:
        self._tables = tables
        self._courier = courier
        self._easel = easel
        self._recovery = Recovery(tables, courier)
        self._tasks = Tasks()
        self._settling = asyncio.Lock()

    def start(self, stage: Stage, screen: Screen) -> None:
        self._tasks.start(self._write(stage, screen))

    async def close(self) -> None:
        await self._tasks.stop(FLUSH_SECONDS)

    async def _write(self, stage: Stage, screen: Screen) -> None:
        delays, recoveries = backoff(), 0
        try:
            while screen.frames:
                frame, error = await self._show_next(stage, screen)
                if error and fault_of(error) is Fault.PASSING:
                    log.warning("Table %s: will try again: %s", stage.table.id, in_brief(error))
                    screen.put_back(frame)
                    await asyncio.sleep(next(delays))
                elif (
                    error
                    and recoveries < MOST_RECOVERIES
                    and await self._recover(stage, screen, error)
                ):
                    screen.put_back(frame)
                    recoveries += 1
                else:
                    frame.done.set()
                    delays, recoveries = backoff(), 0
        finally:
            screen.is_writing = False
        if stage.is_settled:
            await self._settle(stage)

    async def _settle(self, stage: Stage) -> None:
        # One at a time, since it can wait and a move cannot.
        async with self._settling:
            if stage.is_settled:
                with suppress(StoreError):
                    await self._tables.store.mark_settled(stage.table)

    async def _recover(self, stage: Stage, screen: Screen, error: Exception) -> bool:
        if isinstance(error, DMsClosed):
            return await self._recovery.from_closed_dms(stage, screen, is_news=False)
        return await self._recovery.from_error(stage, screen, error)

    async def _show_next(self, stage: Stage, screen: Screen) -> tuple[Frame, Exception | None]:
        # The frame is picked only once it can be drawn and sent, so it is the newest.
        line = (
            nullcontext() if self._courier.has_token(screen) else self._courier.gate.place(screen)
        )
        async with line:
            try:
                async with self._easel.gate.place(screen):
                    frame = screen.take()
                    page = stage.page(screen, frame.table)
                    if page and not self._needs(stage, screen, frame.table, page):
                        return frame, None
                    page, image = await self._drawn(stage, screen, frame.table, page)
                await self._deliver(stage, screen, frame.table, page, image)
            except Exception as error:
                return frame, error
        return frame, None

    def _needs(self, stage: Stage, screen: Screen, table: Table, page: Page) -> bool:
        """Whether the page is worth a request. Also notes if it must go in a new message."""
        is_new = page != screen.shown
        if screen.key not in wanted(table):
            return is_new and self._courier.can_edit(screen)
        if screen.key.kind is Kind.INVITATION and not stage.screen(TABLE).address:
            return False
        address = screen.address if screen.key == TABLE else None
        has_moved = address is not None and address.channel_id != table.channel_id
        if has_moved or (is_new and self._courier.is_worn_out(screen)):
            screen.renew = True
        return is_new or screen.renew

    async def _drawn(
        self, stage: Stage, screen: Screen, table: Table, page: Page | None
    ) -> tuple[Page | None, bytes | None]:
        if page is None or page.picture is None:
            return page, None
        try:
            return page, await self._easel.draw(page.picture)
        except Exception:
            log.exception("Table %s: a picture failed, so this frame is text", table.id)
            return stage.page(screen, table, can_draw=False), None

    async def _deliver(
        self, stage: Stage, screen: Screen, table: Table, page: Page | None, image: bytes | None
    ) -> None:
        if page is None:
            await self._courier.remove(table, screen)
            return
        address = screen.address
        if self._courier.can_edit(screen):
            await self._courier.edit(table, screen, page, image)
        elif screen.key in wanted(table):
            await self._courier.post(table, screen, page, image, by_dm=stage.goes_by_dm(screen))
        else:
            return
        screen.shown = page
        metrics.FRAMES_SHOWN.inc()
        if screen.key == TABLE and screen.address != address:
            stage.note_posted()
