"""The one writer of each message: it draws the next frame, sends it, and tries again."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from bot.chat.api.fallbacks import Fallbacks
from bot.chat.api.faults import Fault, counts_against_us, fault_of, in_brief
from bot.chat.api.outage import Blocked
from bot.chat.delivery.epilogue import Epilogue, as_allowed
from bot.chat.delivery.live_message import Frame, LiveMessage
from bot.chat.delivery.table_messages import TableMessages
from bot.games.pack import Packs
from bot.layout import Page
from bot.pages.messages import TABLE, Kind, page_for
from bot.runtime.games.tables import Tables
from bot.runtime.renderer import Renderer
from bot.store.database import StoreError
from bot.table.model import Table
from bot.tools import metrics
from bot.tools.tasks import Tasks, backoff

log = logging.getLogger(__name__)

FLUSH_SECONDS = 2  # at shutdown; what is not shown by then is shown after the restart
MOST_RECOVERIES = 8  # in a row, so that no mix of faults can loop
FREE_REFUSALS = 2  # after these, a message that Discord keeps refusing rests between frames
REST_SECONDS = 60
SLOWER = 4  # times as long a wait, after a failure that counts against the bot


class _LeftMoreOut(Exception):
    """The frame was refused, and there is a plainer form of it to try."""


class MessageWriter:
    def __init__(
        self,
        tables: Tables,
        renderer: Renderer,
        fallbacks: Fallbacks,
        packs: Packs,
        epilogue: Epilogue,
    ) -> None:
        self._epilogue = epilogue
        self._store = tables.store
        self._renderer = renderer
        self._fallbacks = fallbacks
        self._packs = packs
        self._tasks = Tasks()
        self._settling = asyncio.Lock()

    def start(self, messages: TableMessages, message: LiveMessage) -> None:
        self._tasks.start(self._write(messages, message))

    def forget_refusals(self, messages: TableMessages) -> None:
        self._fallbacks.forget(messages.place_of(messages[TABLE]))

    async def close(self) -> None:
        await self._tasks.stop(FLUSH_SECONDS)

    async def _write(self, messages: TableMessages, message: LiveMessage) -> None:
        delays, recoveries = backoff(), 0
        try:
            while message.has_frames:
                frame, error = await self._show_next(messages, message)
                if error and fault_of(error) is Fault.PASSING:
                    message.put_back(frame)
                    await _wait_after(error, frame.table, next(delays))
                elif (
                    error
                    and recoveries < MOST_RECOVERIES
                    and (
                        isinstance(error, _LeftMoreOut)
                        or await messages.courier.recover(messages, message, error)
                    )
                ):
                    message.put_back(frame)
                    recoveries += 1
                else:
                    frame.done.set()
                    delays, recoveries = backoff(), 0
                    if error and message.refusals > FREE_REFUSALS:
                        await asyncio.sleep(REST_SECONDS)
        finally:
            message.writer_stopped()
        if messages.is_settled:
            await self._settle(messages)

    async def _settle(self, messages: TableMessages) -> None:
        await messages.courier.settled(messages)
        # One at a time, since it can wait and a move cannot.
        async with self._settling:
            if messages.is_settled:
                with suppress(StoreError):
                    await self._store.mark_settled(messages.table)

    async def _show_next(
        self, messages: TableMessages, message: LiveMessage
    ) -> tuple[Frame, Exception | None]:
        # The frame is picked only once it can be drawn and sent, so it is the newest.
        async with messages.courier.turn_to_send(message):
            page = None
            try:
                async with self._renderer.queue.place(message):
                    frame, place = message.take(), messages.place_of(message)
                    tried = self._fallbacks.at(place)
                    page = await self._page(messages, message, frame.table)
                    if page and not messages.courier.needs(messages, message, frame.table, page):
                        return frame, None
                    page, image = await self._drawn(messages, message, frame, page)
                await self._deliver(messages, message, frame.table, page, image)
            except Exception as error:
                in_dm = frame.table.in_dm or messages.goes_by_dm(message)
                if page and self._fallbacks.leave_out_more(place, tried, page, error, in_dm=in_dm):
                    return frame, _LeftMoreOut()
                return frame, error
        return frame, None

    async def _page(
        self, messages: TableMessages, message: LiveMessage, table: Table, *, can_draw: bool = True
    ) -> Page | None:
        if table.is_daily and message.key.kind is not Kind.PANEL:
            return None
        words = self._packs.words(messages.language_of(message.key))
        if table.is_daily and not table.is_live:
            page = await self._epilogue(words, table)
            left_out = self._fallbacks.at(messages.place_of(message))
            return as_allowed(words, page, left_out, can_draw=can_draw and messages.can_attach)
        by_dm = messages.goes_by_dm(message)
        build = partial(
            page_for,
            *(words, self._packs[table.game.id], message.key, table),
            url=messages.url,
            can_draw=can_draw,
            can_attach=messages.can_attach or by_dm,
            step=message.step_at(table.revision),
            by_dm=by_dm,
            is_resting=messages.is_resting and message.key == TABLE,
            spectator=messages.spectators.reader_of(message.key),
            left_out=self._fallbacks.at(messages.place_of(message)),
        )
        return message.page((table.version, words, build.keywords), build)

    async def _drawn(
        self, messages: TableMessages, message: LiveMessage, frame: Frame, page: Page | None
    ) -> tuple[Page | None, bytes | None]:
        if page is None or page.picture is None:
            return page, None
        is_public = message.key.kind in (Kind.TABLE, Kind.WATCH)
        if is_public and (image := messages.spectators.image_of(page.picture)):
            return page, image
        try:
            image = await self._renderer.draw(page.picture, can_wait=not frame.answers_click)
        except Exception:
            log.exception("Table %s: a picture failed, so this frame is text", frame.table.id)
            return await self._page(messages, message, frame.table, can_draw=False), None
        if is_public:
            messages.spectators.note_drawn(page.picture, image)
        return page, image

    async def _deliver(
        self,
        messages: TableMessages,
        message: LiveMessage,
        table: Table,
        page: Page | None,
        image: bytes | None,
    ) -> None:
        address = message.address
        if await messages.courier.deliver(messages, message, table, page, image) and page:
            message.delivered(page)
            metrics.FRAMES_SHOWN.inc()
            if message.key == TABLE and message.address != address:
                messages.note_posted()


async def _wait_after(error: Exception, table: Table, delay: float) -> None:
    if isinstance(error, Blocked):
        await asyncio.sleep(delay)
        await error.outage.wait()
    else:
        log.warning("Table %s: will try again: %s", table.id, in_brief(error))
        await asyncio.sleep(delay * (SLOWER if counts_against_us(error) else 1))
