"""Finds the channels and servers that went while the bot was not there to be told."""

import asyncio
import logging
from contextlib import suppress

import discord

from bot.chat.api import cache
from bot.chat.api.faults import REQUEST_ERRORS
from bot.chat.api.timeouts import patiently
from bot.runtime.events import BotRemoved, ChannelDeleted, Event, Events
from bot.store.database import StoreError
from bot.store.games.nights import NightStore
from bot.store.people import lobby_alerts
from bot.table.shards import Shards
from bot.tools.tasks import Tasks

log = logging.getLogger(__name__)

_UNKNOWN_CHANNEL, _UNKNOWN_SERVER = 10003, 10004


class MissedEvents:
    """For what waits unseen. A table finds out when its message is looked for."""

    def __init__(
        self, client: discord.Client, events: Events, nights: NightStore, shards: Shards
    ) -> None:
        self._client = client
        self._events = events
        self._nights = nights
        self._shards = shards
        self._tasks = Tasks()
        self._looking = asyncio.Lock()
        self._is_owed = False

    def start(self) -> None:
        """Call once servers have arrived from the gateway. Many calls at once make one look."""
        if not self._is_owed:
            self._is_owed = True
            self._tasks.start(self._look_in_turn())

    async def close(self) -> None:
        await self._tasks.stop()

    async def _look_in_turn(self) -> None:
        async with self._looking:
            self._is_owed = False
            await self._look()

    async def _look(self) -> None:
        try:
            places = await lobby_alerts.channels(self._nights.database)
            nights = (one.night for one in await self._nights.unfinished())
            places |= {(one.guild_id, one.channel_id) for one in nights if one.is_open}
            for guild_id, channel_id in sorted(places):
                if self._shards.hold(guild_id) and (event := await self._ask(guild_id, channel_id)):
                    await self._events.announce(event)
        except StoreError as error:
            log.warning("Could not look for channels that have gone: %s", error)

    async def _ask(self, guild_id: int, channel_id: int) -> Event | None:
        """What the cache lacks is only a reason to ask. Discord's answer is the proof."""
        guild = self._client.get_guild(guild_id)
        with suppress(*REQUEST_ERRORS):
            try:
                if guild is None:
                    await patiently(lambda: self._client.fetch_guild(guild_id, with_counts=False))
                elif cache.is_known(guild) and not guild.get_channel_or_thread(channel_id):
                    await patiently(lambda: self._client.fetch_channel(channel_id))
            except discord.NotFound as error:
                if error.code == _UNKNOWN_CHANNEL:
                    return ChannelDeleted(guild_id, channel_id)
                if error.code == _UNKNOWN_SERVER and guild is None:
                    return BotRemoved(guild_id)
        return None
