"""The one place that answers an interaction. Whatever is asked of it, Discord gets one response."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from pathlib import PurePath
from typing import Any

import discord

from bot.chat.api.components import edited, to_modal, to_send
from bot.chat.api.fallbacks import Fallbacks
from bot.chat.api.faults import REQUEST_ERRORS, Fault, fault_of, in_brief, log_level, never_arrived
from bot.chat.api.timeouts import patiently
from bot.chat.people import places
from bot.layout import Form, Page, page
from bot.pages.lifetimes import Topic
from bot.runtime.forwarded import ShortLivedAnswer
from bot.table.model import Seat, Stint, Table
from bot.tools import metrics
from bot.wording import Words

log = logging.getLogger(__name__)

ACKNOWLEDGE_SECONDS = 3
FOLLOW_UPS = 5  # that one token may send, where the bot is not installed
TOKEN_SECONDS = 14.5 * 60  # Discord allows 15 minutes

_ANSWERED_ALREADY = 40060
_NO_RESPONSE_YET = (10008, 10015)  # what a token gets until its interaction has been answered

_Callback = discord.InteractionCallbackResponse
Write = Callable[[Page, bytes | None], Awaitable[None]]


class _Original:
    """Stands for a message id. discord.py would escape the @ of a string."""

    def __str__(self) -> str:
        return "@original"


ORIGINAL: Any = _Original()


@dataclass(frozen=True)
class Token:
    """An interaction's power to send and edit outside the global rate limit.

    It leaves the interaction itself to be freed.
    """

    webhook: discord.Webhook
    received_at: float
    in_dm: bool
    is_own: bool = False  # whether it serves the message that was pressed, or was the answer

    def is_fresh(self, now: float) -> bool:
        return now - self.received_at < TOKEN_SECONDS


class _Owed(Enum):
    RESPONSE = auto()
    EPHEMERAL_MESSAGE = auto()  # Discord shows "thinking" until it comes
    PUBLIC_MESSAGE = auto()
    NOTHING = auto()  # anything more is a follow-up


class Reply:
    """A first response that may have arrived counts as given, until Discord shows otherwise."""

    def __init__(
        self, interaction: discord.Interaction, fallbacks: Fallbacks, words: Words
    ) -> None:
        self._interaction = interaction
        # Not `interaction.response`, whose cycle leaves fifty objects a click to the collector.
        self._response = discord.InteractionResponse(interaction)
        self._fallbacks = fallbacks
        self.words = words
        self._received = time.perf_counter()
        self._owed = _Owed.RESPONSE
        self._is_unsure = False  # whether the first response arrived
        self._has_placeholder = False
        self._promised: int | None = None  # a follow-up that the next answer replaces
        self._follow_ups = 0
        self._was_made_ephemeral = False
        self._table: Table | None = None
        self._written: tuple[int, bool] | None = None  # a message's id, and if it is the original
        self.short_lived: ShortLivedAnswer | None = None

    @property
    def is_acknowledged(self) -> bool:
        return self._owed is not _Owed.RESPONSE

    @property
    def can_attach(self) -> bool:
        return self._interaction.guild_id is None or self._interaction.app_permissions.attach_files

    @property
    def table(self) -> Table | None:
        return self._table

    @property
    def age(self) -> float:
        return time.perf_counter() - self._received

    @property
    def follow_ups_left(self) -> int:
        return max(0, FOLLOW_UPS - self._follow_ups)

    @property
    def is_forced_ephemeral(self) -> bool:
        """Whether nobody else can see what this token sends."""
        return self._was_made_ephemeral or places.forces_ephemeral(self._interaction)

    def owes_message(self, *, in_public: bool) -> bool:
        return self._owed is (_Owed.PUBLIC_MESSAGE if in_public else _Owed.EPHEMERAL_MESSAGE)

    async def acknowledge(self) -> None:
        """Take a click in silence."""
        await self._defer(_Owed.NOTHING)

    async def think(self, *, in_public: bool = False) -> None:
        """Promise a message."""
        await self._defer(_Owed.PUBLIC_MESSAGE if in_public else _Owed.EPHEMERAL_MESSAGE)

    async def ask(self, form: Form) -> None:
        """Open a form, which can only be the first response."""
        send = partial(self._response.send_modal, to_modal(form))
        with _logged():
            async with asyncio.timeout(ACKNOWLEDGE_SECONDS):
                await self._respond(send, _Owed.NOTHING)
            return
        await self.send(self.words.say("fallback-form"))

    async def send(self, answer: Page | str, topic: Topic | None = None) -> None:
        """A new message that only this person sees. With a topic, it goes once it is of no use."""
        await self._answer(answer, self._write_new)
        self._note_topic(topic)
        if self._has_placeholder:
            self._has_placeholder = False
            with _logged():
                await patiently(self._interaction.delete_original_response)

    async def promise(self, text: str) -> None:
        """After a click: a private line on what is coming, in whose place the next answer goes."""
        await self.send(text)
        self._promised = self._written[0] if self._written else None

    async def replace(self, answer: Page | str, topic: Topic | None = None) -> None:
        """Replace the ephemeral message that was pressed. A public one gets an ephemeral reply."""
        clicked = self._interaction.message
        if clicked and clicked.flags.ephemeral:
            await self._answer(answer, self._write_over)
            self._note_topic(topic)
        else:
            await self.send(answer, topic)

    async def dismiss(self) -> None:
        """Delete the message that was pressed, if only this person sees it."""
        clicked = self._interaction.message
        if clicked and clicked.flags.ephemeral:
            with _logged():
                await patiently(self._interaction.delete_original_response)

    async def disarm(self, stub: Page) -> None:
        """Replace the message that was pressed, even a public one."""
        with _logged():
            await patiently(partial(self._write_over, stub, None))

    def note_table(self, table: Table) -> None:
        """The request is about this table, and the answer may name its people."""
        self._table = table

    def token(self, now: float, *, is_followup: bool = False) -> Token:
        """For a message that follows a table: the interaction's own, or a new one below it."""
        interaction = self._interaction
        return Token(interaction.followup, now, interaction.guild_id is None, not is_followup)

    def leave_to_writer(self) -> None:
        """The holder of a token will give the promised message."""
        if self.is_acknowledged:
            self._owed = _Owed.NOTHING

    def _note_topic(self, topic: Topic | None) -> None:
        if topic and self._table and self._written:
            (message_id, is_own), revision = self._written, self._table.revision
            self.short_lived = ShortLivedAnswer(
                topic=topic, message_id=message_id, is_own=is_own, revision=revision
            )

    async def _defer(self, owed: _Owed) -> None:
        """If this fails the request still goes ahead, since doing it twice would be harmless."""
        if self.is_acknowledged:
            return
        defer = partial(
            self._response.defer,
            thinking=owed is not _Owed.NOTHING,
            ephemeral=owed is _Owed.EPHEMERAL_MESSAGE,
        )
        with _logged():
            async with asyncio.timeout(ACKNOWLEDGE_SECONDS):
                try:
                    await self._respond(defer, owed)
                except REQUEST_ERRORS as error:
                    if fault_of(error) is not Fault.PASSING or await self._has_arrived():
                        raise
                    await self._respond(defer, owed)
            metrics.ACKNOWLEDGEMENT.observe(time.perf_counter() - self._received)

    async def _respond(self, first: Callable[[], Awaitable[object]], then: _Owed) -> None:
        """Make the first response. It counts as made unless Discord plainly turns it down."""
        self._owed, self._is_unsure = then, True
        try:
            response = await first()
        except REQUEST_ERRORS as error:
            if isinstance(error, discord.HTTPException) and error.code == _ANSWERED_ALREADY:
                if self._interaction.message:  # that answer may have made it the "original"
                    self._owed = _Owed.NOTHING
            elif never_arrived(error):
                self._never_arrived()
            raise
        self._is_unsure = False
        is_ephemeral = isinstance(response, _Callback) and response.is_ephemeral()
        if is_ephemeral and then is _Owed.PUBLIC_MESSAGE:
            self._owed, self._was_made_ephemeral = _Owed.EPHEMERAL_MESSAGE, True

    async def _has_arrived(self) -> bool:
        try:
            if self._is_unsure:
                await self._interaction.original_response()
                self._is_unsure = False
        except discord.NotFound as error:
            if error.code in _NO_RESPONSE_YET:
                self._never_arrived()
        return self.is_acknowledged

    def _never_arrived(self) -> None:
        self._owed, self._is_unsure = _Owed.RESPONSE, False

    async def _answer(self, answer: Page | str, write: Write) -> None:
        answer = page(answer) if isinstance(answer, str) else answer
        interaction, words, self._written = self._interaction, self.words, None
        # A film that is too large says nothing about pictures, nor one person's about another's.
        kind = PurePath(answer.picture.filename).suffix if answer.picture else answer.has_upload
        place = ("reply", interaction.user.id, interaction.channel_id, kind)
        answer = replace(answer, names=(*answer.names, *self._names()))
        request, in_dm = partial(self._insist, write), interaction.guild_id is None
        with _logged():
            try:
                await self._fallbacks.send(
                    place, words, answer, request, in_dm=in_dm, can_attach=self.can_attach
                )
            except REQUEST_ERRORS as error:
                if not (answer.has_upload and fault_of(error) is Fault.PASSING):
                    raise
                await self._insist(self._write_new, page(words.say("fallback-no-answer")), None)

    async def _insist(self, write: Write, answer: Page, image: bytes | None) -> None:
        try:
            await patiently(partial(write, answer, image))
        except discord.HTTPException as error:
            if self._is_unsure and error.code in _NO_RESPONSE_YET:
                self._never_arrived()
            elif error.code != _ANSWERED_ALREADY:
                raise
            await patiently(partial(write, answer, image))

    async def _write_new(self, answer: Page, image: bytes | None) -> None:
        interaction = self._interaction
        if self._owed is _Owed.RESPONSE:
            send = partial(self._response.send_message, **to_send(answer, image))
            # If it may have arrived, the next try edits it, and so cannot make a second.
            await self._respond(partial(send, ephemeral=True), _Owed.EPHEMERAL_MESSAGE)
        elif self._owed is _Owed.EPHEMERAL_MESSAGE:
            original = await edited(interaction.edit_original_response, answer, image)
            self._written = original.id, True
        elif promised := self._promised:
            await edited(partial(interaction.followup.edit_message, promised), answer, image)
            self._written, self._promised = (promised, False), None
        else:
            if self._owed is _Owed.PUBLIC_MESSAGE:
                # Until the public answer is complete, a follow-up would take its place.
                await interaction.edit_original_response(content="…")
                self._owed, self._has_placeholder = _Owed.NOTHING, True
            self._follow_ups += 1
            sent = await interaction.followup.send(
                **to_send(answer, image), ephemeral=True, wait=True
            )
            self._written = sent.id, False
        self._owed, self._is_unsure = _Owed.NOTHING, False

    async def _write_over(self, answer: Page, image: bytes | None) -> None:
        if not self.is_acknowledged:
            await self._respond(self._response.defer, _Owed.NOTHING)
        original = await edited(self._interaction.edit_original_response, answer, image)
        self._written = original.id, True

    def _names(self) -> list[str]:
        user, table = self._interaction.user, self._table
        sitters: list[Seat | Stint] = [*table.seats, *table.stints] if table else []
        people = [one.person for one in sitters if one.person]
        names = [*(one.name for one in people), user.display_name]
        return [*names, *(one.handle for one in people), user.name]


@contextmanager
def _logged() -> Iterator[None]:
    try:
        yield
    except REQUEST_ERRORS as error:
        log.log(log_level(error), "Could not answer an interaction: %s", in_brief(error))
