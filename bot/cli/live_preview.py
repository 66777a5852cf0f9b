"""simcord's simulated Discord and its page, made to run in real time.

simcord is built for tests: it owns the bot's clock, and shows the bot only once it is idle. A
person needs to watch the AI players move, and to click while they do. This is the only module
that reaches into simcord's internals, which is why its version is pinned.
"""

import asyncio
import time
import zlib
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from datetime import UTC, datetime
from typing import Any

import discord
import simcord
from simcord.backend.models import Interaction
from simcord.components import walk_components
from simcord.preview import Preview
from simcord.preview._media import MediaInfo, MediaWorker, _process_media
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

ANSWER_SECONDS = 3
GLANCE_SECONDS = 0.05

# While the next picture loads, its place is kept, so that the buttons below it do not jump.
# The inspector's red count is of notes for simcord's own users, and would alarm a player.
_STYLE = """
.media-lightbox-trigger:has(img:not([src])) { width: 100%; aspect-ratio: 11 / 7 }
.media-lightbox-trigger img:not([src]) { display: none }
#inspector-count { display: none }
"""


class _WallClock:
    @property
    def elapsed(self) -> float:
        return time.monotonic()

    def now(self) -> datetime:
        return datetime.now(UTC)


class LiveDiscord(simcord.Env):
    def __init__(self, client: discord.Client) -> None:
        super().__init__(client, shard_count=1)
        self.backend.clock = _WallClock()  # type: ignore[assignment]
        self._asked: list[Interaction] = []
        self._register_dispatch_observer(self._asked.append)

    def _bot_scope(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """Leave the bot's tasks and timers to the event loop."""
        return self.time_context()

    async def _settle_internal(self, **_: object) -> None:
        """Wait only for the answer to a click or command, as Discord does."""
        deadline = time.monotonic() + ANSWER_SECONDS
        while self._asked and not self._asked[-1].responded and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(GLANCE_SECONDS)
        self._asked.clear()


class _QuickPictures(MediaWorker):
    async def _decode(self, key: str, blob: bytes, media_time: float | None) -> MediaInfo:
        """In a thread: a new process for each picture cannot keep up with the AI players."""
        return await asyncio.to_thread(_process_media, blob, media_time)


class _SteadyPage(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path == "/preview.css":
            response.text += _STYLE
        return response


class LivePreview(Preview):
    def __init__(
        self,
        env: LiveDiscord,
        channel: simcord.ChannelHandle,
        viewers: Sequence[simcord.MemberActor],
        port: int,
    ) -> None:
        super().__init__(
            env,
            channel,
            tuple(viewers),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = _SteadyPage(self, port)
        self._media_worker = _QuickPictures()
        self._newest: dict[str, int] = {}

    async def follow_until(self, stopping: asyncio.Event) -> None:
        """Show whatever the bot does, until asked to stop here or on the page."""
        while not stopping.is_set() and not self._closed:
            if self.env.http_requests and self._active_action is None:
                self.env.http_requests.clear()
                self.env.backend.transcript.clear()
                self._advance_presentation_time()
                self._publish_message_pages(reason="refresh")
            with suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), GLANCE_SECONDS)

    def _publish(self, page: _Page, **options: Any) -> None:
        self._number_controls()
        self._scroll_to_news(page)
        super()._publish(page, **options)

    def _number_controls(self) -> None:
        # The page names a control by its number, which is its place in the message. Numbered by
        # meaning instead, a click on an older frame does what was clicked, or else nothing.
        for message in self.env.backend.messages.get(self.channel.id, {}).values():
            for component in walk_components(message.components):
                if "custom_id" in component:
                    meaning = repr((component["custom_id"], component.get("options")))
                    component["id"] = zlib.crc32(meaning.encode()) >> 1

    def _scroll_to_news(self, page: _Page) -> None:
        # Otherwise a hand would open out of sight, below the table.
        newest = self._initial_target(page.viewer, page.channel_id) or 0
        if newest > self._newest.get(page.id, 0):
            page.target_id = self._newest[page.id] = newest

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        # The page would refuse every click made just as an AI player moved.
        if isinstance(body, Mapping):
            body = {**body, "published_revision": self._get_page(context_id).revision}
        return await super()._action(context_id, body)
