"""Answers Discord while someone is still typing a time or a zone into a command."""

import asyncio
from dataclasses import dataclass

import discord

from bot.games.pack import Packs
from bot.pages.slash.choices import Choice, choices
from bot.pages.slash.options import Typed
from bot.runtime.games.tables import Clock
from bot.store.database import Database, StoreError
from bot.store.people.preferences import HOUSE_RULES, PROFILES

LOOK_SECONDS = 1.5  # of the three that Discord waits


@dataclass
class Autocomplete:
    packs: Packs
    database: Database
    clock: Clock

    async def offer(
        self, interaction: discord.Interaction, kind: Typed, typed: str
    ) -> list[Choice]:
        """It stores nothing. If the zone cannot be looked up, it offers nothing."""
        try:
            async with asyncio.timeout(LOOK_SECONDS):
                profile = await PROFILES.load(self.database, interaction.user.id)
                zone = profile.time_zone
                if kind is Typed.START:
                    rules = await HOUSE_RULES.load(self.database, interaction.guild_id or 0)
                    zone = rules.time_zone
        except (StoreError, TimeoutError):
            return []
        words = self.packs.words(profile.language or str(interaction.locale))
        return await asyncio.to_thread(choices, words, kind, typed, self.clock(), zone)
