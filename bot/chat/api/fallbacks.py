"""When Discord refuses what is in a message, leave that out, and go on leaving it out for a while.

Every refusal counts toward Discord's limit on failed requests, so each is remembered.
"""

import logging
import math
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import replace
from typing import TypeVar

import discord
from cachetools import TTLCache

from bot.chat.api.faults import CONTENTS_REFUSED, Fault, fault_of, in_brief, is_about_contents
from bot.layout import Page
from bot.pages.fallbacks import NOTHING, LeftOut, NoUploads, in_text, without
from bot.runtime.games.tables import Clock
from bot.runtime.renderer import Renderer
from bot.wording import Words

log = logging.getLogger(__name__)

T = TypeVar("T")

REMEMBERED_SECONDS = 10 * 60

_WHY_NO_UPLOADS = {20009: NoUploads.FILTER, 50013: NoUploads.PERMISSION, 400001: NoUploads.LIMITED}


class Fallbacks:
    """A `place` is any key for the messages that are likely to be refused together."""

    def __init__(self, renderer: Renderer, clock: Clock) -> None:
        self._renderer = renderer
        self._left_out = TTLCache[Hashable, LeftOut](math.inf, REMEMBERED_SECONDS, clock)

    def at(self, place: Hashable) -> LeftOut:
        # Every frame asks, and `get` alone would read the clock for a place that is not there.
        return self._left_out.get(place, NOTHING) if place in self._left_out else NOTHING

    def forget(self, place: Hashable) -> None:
        self._left_out.pop(place, None)

    def leave_out_more(
        self, place: Hashable, tried: LeftOut, page: Page, error: Exception, *, in_dm: bool
    ) -> bool:
        """Returns whether there is a plainer form of the page to try."""
        if not (isinstance(error, discord.HTTPException) and is_about_contents(error)):
            return False
        fault, known = fault_of(error), self.at(place)
        if page.has_upload and (tried.names or fault is not Fault.TEXT_REFUSED):
            self._left_out[place] = replace(known, uploads=_why_no_uploads(error, in_dm=in_dm))
        elif fault not in CONTENTS_REFUSED or tried.text:
            if fault is Fault.FORBIDDEN:  # it was the whole place that was shut
                self.forget(place)
            return False
        elif tried.names:
            self._left_out[place] = replace(known, text=True)
        else:
            # An upload that was left out on a guess, and in vain, gets another chance.
            uploads = None if fault is Fault.REFUSED else known.uploads
            self._left_out[place] = replace(known, uploads=uploads, names=True)
        level = logging.ERROR if fault is Fault.REJECTED else logging.WARNING
        log.log(level, "Discord refused a message, so a plainer one follows: %s", in_brief(error))
        return True

    async def send(
        self,
        place: Hashable,
        words: Words,
        page: Page,
        request: Callable[[Page, bytes | None], Awaitable[T]],
        *,
        in_dm: bool,
        can_attach: bool = True,
    ) -> T:
        """Make the request with as much of the page as Discord takes."""
        tried: set[LeftOut] = set()
        while True:
            tried.add(left_out := self.at(place))
            shown, image = await self._drawn(words, without(words, page, left_out), can_attach)
            try:
                return await request(shown, image)
            except discord.HTTPException as error:
                has_more = self.leave_out_more(place, left_out, shown, error, in_dm=in_dm)
                if not has_more or self.at(place) in tried:
                    raise

    async def _drawn(self, words: Words, page: Page, can_attach: bool) -> tuple[Page, bytes | None]:
        if page.picture is None:
            return page, None
        if can_attach:
            try:
                return page, await self._renderer.draw(page.picture)
            except Exception:
                log.exception("A picture failed, so the message is text")
        return in_text(words, page), None


def _why_no_uploads(error: discord.HTTPException, *, in_dm: bool) -> NoUploads:
    why = _WHY_NO_UPLOADS.get(error.code, NoUploads.OTHER)
    if not in_dm:
        return why
    return NoUploads.OWN_FILTER if why is NoUploads.FILTER else NoUploads.OTHER
