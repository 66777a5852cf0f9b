"""The one place that answers an interaction. Whatever is asked of it, Discord gets one response."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from enum import Enum, auto

import discord

from bot.chat.components import to_edit, to_modal, to_send
from bot.chat.faults import REQUEST_ERRORS, in_brief
from bot.chat.timeouts import request_timeout
from bot.layout import Form, Page, page
from bot.runtime.renderer import Renderer
from bot.tools import metrics

log = logging.getLogger(__name__)

ACKNOWLEDGE_SECONDS = 3
TOKEN_SECONDS = 14.5 * 60  # Discord allows 15 minutes


@dataclass(frozen=True)
class Token:
    """An interaction's power to send and edit outside the global rate limit."""

    webhook: discord.Webhook
    received_at: float
    in_dm: bool
    original: discord.Interaction | None = None  # set if it serves the interaction's own message

    def is_fresh(self, now: float) -> bool:
        return now - self.received_at < TOKEN_SECONDS


class _Owed(Enum):
    RESPONSE = auto()
    PRIVATE_MESSAGE = auto()  # Discord shows "thinking" until it comes
    PUBLIC_MESSAGE = auto()
    NOTHING = auto()  # anything more is a follow-up


class Reply:
    def __init__(self, interaction: discord.Interaction, renderer: Renderer) -> None:
        self._interaction = interaction
        self._renderer = renderer
        self._received = time.perf_counter()
        self._owed = _Owed.RESPONSE

    @property
    def is_acknowledged(self) -> bool:
        return self._owed is not _Owed.RESPONSE

    @property
    def can_attach(self) -> bool:
        return self._interaction.guild_id is None or self._interaction.app_permissions.attach_files

    async def acknowledge(self) -> None:
        """Take a click in silence."""
        await self._defer(_Owed.NOTHING)

    async def think(self, *, in_public: bool = False) -> None:
        """Promise a message."""
        await self._defer(_Owed.PUBLIC_MESSAGE if in_public else _Owed.PRIVATE_MESSAGE)

    async def ask(self, form: Form) -> None:
        """Open a form, which can only be the first response."""
        await self._interaction.response.send_modal(to_modal(form))
        self._owed = _Owed.NOTHING

    async def send(self, answer: Page | str) -> None:
        """A new message that only this person sees."""
        interaction, (answer, image) = self._interaction, await self._drawn(answer)
        owed, self._owed = self._owed, _Owed.NOTHING
        async with _trying(request_timeout()):
            if owed is _Owed.RESPONSE:
                await interaction.response.send_message(**to_send(answer, image), ephemeral=True)
            elif owed is _Owed.PRIVATE_MESSAGE:
                await interaction.edit_original_response(**to_edit(answer, image))
            elif owed is _Owed.PUBLIC_MESSAGE:
                # Until the public answer is complete, a follow-up would take its place.
                await interaction.edit_original_response(content="…")
                await interaction.followup.send(**to_send(answer, image), ephemeral=True)
                await interaction.delete_original_response()
            else:
                await interaction.followup.send(**to_send(answer, image), ephemeral=True)

    async def replace(self, answer: Page | str) -> None:
        """Replace the private message that was pressed. A public one gets a private reply."""
        pressed = self._interaction.message
        if not (pressed and pressed.flags.ephemeral):
            await self.send(answer)
            return
        answer, image = await self._drawn(answer)
        async with _trying(request_timeout()):
            await self._interaction.edit_original_response(**to_edit(answer, image))

    def token(self, now: float, *, is_followup: bool = False) -> Token:
        """For a message that follows a table: the interaction's own, or a new one below it."""
        interaction = self._interaction
        original = None if is_followup else interaction
        return Token(interaction.followup, now, interaction.guild_id is None, original)

    def hand_over(self) -> None:
        """The holder of a token will give the promised message."""
        if self.is_acknowledged:
            self._owed = _Owed.NOTHING

    async def _defer(self, owed: _Owed) -> None:
        """If this fails the request still goes ahead, since doing it twice would be harmless."""
        if self.is_acknowledged:
            return
        async with _trying(asyncio.timeout(ACKNOWLEDGE_SECONDS)):
            await self._interaction.response.defer(
                thinking=owed is not _Owed.NOTHING, ephemeral=owed is _Owed.PRIVATE_MESSAGE
            )
            self._owed = owed
            metrics.ACKNOWLEDGEMENT.observe(time.perf_counter() - self._received)

    async def _drawn(self, answer: Page | str) -> tuple[Page, bytes | None]:
        answer = page(answer) if isinstance(answer, str) else answer
        if answer.picture and self.can_attach:
            try:
                return answer, await self._renderer.draw(answer.picture)
            except Exception:
                log.exception("A picture failed, so the reply is text")
        return answer.without_picture(), None


@asynccontextmanager
async def _trying(limit: AbstractAsyncContextManager[object]) -> AsyncIterator[None]:
    try:
        async with limit:
            yield
    except REQUEST_ERRORS as error:
        is_our_mistake = isinstance(error, discord.HTTPException) and error.code == 50035
        level = logging.ERROR if is_our_mistake else logging.WARNING
        log.log(level, "Could not answer an interaction: %s", in_brief(error))
