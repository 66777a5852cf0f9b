"""The bot's clock, which goes by what Discord says the time is."""

import logging
from contextlib import suppress
from datetime import timedelta
from email.utils import parsedate_to_datetime

import aiohttp
import discord

from bot.tools.clock import CheckedClock

log = logging.getLogger(__name__)

WORTH_SAYING_SECONDS = 60


class DiscordClock(CheckedClock):
    def __init__(self) -> None:
        super().__init__(lambda: discord.utils.utcnow().timestamp())
        self._last_date = ""

    def hear_response(self, response: aiohttp.ClientResponse, took: float) -> None:
        """Its date is in whole seconds. An error may be the work of something on the way."""
        date = response.headers.get("Date", "")
        if date != self._last_date and response.ok:
            self._last_date = date
            with suppress(ValueError):
                sent_at = parsedate_to_datetime(date).timestamp()
                self.check(sent_at, sent_at + 1 + took)

    def hear_interaction(self, interaction: discord.Interaction) -> None:
        """One may have been held up for minutes, so it overrules no earlier word of Discord's."""
        made_at = interaction.created_at.timestamp()
        if self.is_checked:
            self.check(made_at)
        else:
            self.check(made_at, made_at)

    def complaint(self) -> str | None:
        error = self.machine_error
        if abs(error) < WORTH_SAYING_SECONDS:
            return None
        return (
            f"This machine's clock is {'ahead' if error > 0 else 'behind'} by "
            f"{timedelta(seconds=round(abs(error)))}. Card Night goes by Discord's clock instead."
        )

    def warn(self, was: float, now: float) -> None:
        if complaint := self.complaint():
            log.warning("%s", complaint)
