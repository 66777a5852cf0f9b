"""Which language a request is answered in, and remembering it for what is sent unasked."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import discord
from cachetools import TTLCache

from bot.chat.people.persons import People
from bot.chat.request import Request
from bot.games.pack import Packs
from bot.runtime.games.tables import Clock
from bot.store.database import StoreError
from bot.table.model import UNFINISHED, Table
from bot.wording import Words
from render.catalogue import ENGLISH

MOST_REMEMBERED = 20_000  # people
REMEMBERED_SECONDS = 5 * 60  # another process may change a profile
LOOK_SECONDS = 0.5  # while Discord is still waiting for its acknowledgement


class _Saved(NamedTuple):
    chosen: str
    locale: str


class Languages:
    def __init__(self, packs: Packs, people: People, clock: Clock) -> None:
        self._packs = packs
        self._people = people
        self._saved = TTLCache[int, _Saved](MOST_REMEMBERED, REMEMBERED_SECONDS, clock)

    def guess(self, interaction: discord.Interaction) -> Words:
        """From what is known without asking the database."""
        saved = self._saved.get(interaction.user.id)
        return self._packs.words((saved and saved.chosen) or str(interaction.locale))

    async def learn(
        self, request: Request, *, remember: bool = True, only_looks: bool = False
    ) -> None:
        """Answer as their profile says, and save their Discord locale if it has changed."""
        user, locale, reply = request.user, str(request.interaction.locale), request.reply
        with suppress(StoreError, TimeoutError):
            async with asyncio.timeout(None if reply.is_acknowledged else LOOK_SECONDS):
                profile = await self._people.profile(user)
            self._saved[user.id] = _Saved(profile.language, profile.locale)
            # English is the default, so a look at /help in it is no reason to store anything.
            is_plain = not profile.locale and self._packs.words(locale).locale == ENGLISH
            is_news = profile.locale != locale and not (only_looks and is_plain)
            if remember and is_news and reply.is_acknowledged:
                await self._people.change_profile(user, lambda old: replace(old, locale=locale))
                self._saved[user.id] = _Saved(profile.language, locale)
        reply.words = self.guess(request.interaction)

    def is_known(self, request: Request, table: Table | None = None) -> bool:
        """Whether there is nothing to learn. A seat tells of a change made in another process."""
        saved = self._saved.get(request.user_id)
        if saved is None or saved.locale != str(request.interaction.locale):
            return False
        person = table.person(request.user_id) if table and table.phase in UNFINISHED else None
        return person is None or person.language == (saved.chosen or saved.locale)

    def forget(self, user_id: int) -> None:
        self._saved.pop(user_id, None)
