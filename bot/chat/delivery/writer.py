"""The one writer of each message: it draws the next frame, sends it, and tries again."""

import asyncio
import logging
from contextlib import suppress

from bot.chat.api.buckets import last_bucket
from bot.chat.api.fallbacks import Fallbacks
from bot.chat.api.faults import Fault, counts_against_us, fault_of, in_brief
from bot.chat.api.outage import Blocked
from bot.chat.delivery.base import TableDelivery
from bot.chat.delivery.large_tables import is_large
from bot.chat.delivery.live_message import Frame, LiveMessage
from bot.chat.delivery.table_messages import TableMessages
from bot.layout import Page
from bot.pages.messages import TABLE, Kind
from bot.runtime.renderer import Renderer
from bot.store.database import StoreError
from bot.store.games.tables import TableStore
from bot.table.model import Table
from bot.tools import metrics
from bot.tools.tasks import Tasks, backoff

log = logging.getLogger(__name__)

SHUTDOWN_SECONDS = 2  # what is not shown by then is shown after the restart
MOST_RECOVERIES = 8  # in a row, so that no mix of faults can loop
FREE_REFUSALS = 2  # after these, a message that Discord keeps refusing rests between frames
REST_SECONDS = 60
SLOWER = 4  # times as long a wait, after a failure that counts against the bot


class _LeftMoreOut(Exception):
    """The frame was refused, and there is a plainer form of it to try."""


class MessageWriter:
    def __init__(self, store: TableStore, renderer: Renderer, fallbacks: Fallbacks) -> None:
        self._store = store
        self._renderer = renderer
        self._fallbacks = fallbacks
        self._tasks = Tasks()
        self._settling = asyncio.Lock()

    def start(self, delivery: TableDelivery, messages: TableMessages, message: LiveMessage) -> None:
        self._tasks.start(self._write(delivery, messages, message))

    async def close(self) -> None:
        await self._tasks.stop(SHUTDOWN_SECONDS)

    async def _write(
        self, delivery: TableDelivery, messages: TableMessages, message: LiveMessage
    ) -> None:
        delays, recoveries = backoff(), 0
        try:
            while message.has_frames:
                while seconds := message.seconds_held:
                    await _until_next_frame(message, seconds)
                frame, error = await self._show_next(delivery, messages, message)
                if error and fault_of(error) is Fault.PASSING:
                    message.put_back(frame)
                    await _wait_after(error, frame.table, next(delays))
                elif (
                    error
                    and recoveries < MOST_RECOVERIES
                    and (
                        isinstance(error, _LeftMoreOut)
                        or await delivery.recover(messages, message, error)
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
            await self._settle(delivery, messages)

    async def _settle(self, delivery: TableDelivery, messages: TableMessages) -> None:
        await delivery.settled(messages)
        # One at a time, since it can wait and a move cannot.
        async with self._settling:
            if messages.is_settled:
                with suppress(StoreError):
                    await self._store.mark_settled(messages.table)

    async def _show_next(
        self, delivery: TableDelivery, messages: TableMessages, message: LiveMessage
    ) -> tuple[Frame, Exception | None]:
        # The frame is picked only once it can be drawn and sent, so it is the newest.
        async with delivery.turn_to_send(message):
            page = None
            try:
                async with self._renderer.queue.place(message):
                    frame, place = message.take(), messages.place_of(message)
                    tried = self._fallbacks.at(place)
                    if not message.is_ended:
                        page = await delivery.page(messages, message, frame.table)
                    if page and not delivery.needs(messages, message, frame.table, page):
                        return frame, None
                    page, image = await self._drawn(delivery, messages, message, frame, page)
                await self._deliver(delivery, messages, message, frame.table, page, image)
            except Exception as error:
                in_dm = frame.table.in_dm or messages.goes_by_dm(message)
                if page and self._fallbacks.leave_out_more(place, tried, page, error, in_dm=in_dm):
                    return frame, _LeftMoreOut()
                return frame, error
        return frame, None

    async def _drawn(
        self,
        delivery: TableDelivery,
        messages: TableMessages,
        message: LiveMessage,
        frame: Frame,
        page: Page | None,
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
            return await delivery.page(messages, message, frame.table, can_draw=False), None
        if is_public:
            messages.spectators.note_drawn(page.picture, image)
        return page, image

    async def _deliver(
        self,
        delivery: TableDelivery,
        messages: TableMessages,
        message: LiveMessage,
        table: Table,
        page: Page | None,
        image: bytes | None,
    ) -> None:
        address = message.address
        if await delivery.deliver(messages, message, table, page, image) and page:
            message.delivered(page, last_bucket() if is_large(table) else None)
            metrics.FRAMES_SHOWN.inc()
            if message.key == TABLE and message.address != address:
                messages.note_posted()


async def _until_next_frame(message: LiveMessage, seconds: float) -> None:
    """Or for so long. The next may be one that cannot wait."""
    added = asyncio.Event()
    message.on_hurried = added.set
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await added.wait()
    message.on_hurried = None


async def _wait_after(error: Exception, table: Table, delay: float) -> None:
    if isinstance(error, Blocked):
        await asyncio.sleep(delay)
        await error.outage.wait()
    else:
        log.warning("Table %s: will try again: %s", table.id, in_brief(error))
        await asyncio.sleep(delay * (SLOWER if counts_against_us(error) else 1))
