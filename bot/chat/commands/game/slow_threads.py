"""Keeps a slow game's thread open between moves, and in its players' lists of channels."""

from contextlib import suppress
from functools import partial
from typing import Final

import discord

from bot.chat.api.faults import REQUEST_ERRORS
from bot.chat.api.timeouts import patiently
from bot.table.model import Table
from bot.tools.tasks import Tasks

ARCHIVE_MINUTES: Final = 10080  # a week, the most that Discord allows


class SlowThreads:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._tasks = Tasks()

    async def watch(self, old: Table | None, new: Table) -> None:
        if not (new.is_slow and new.is_live and new.guild_id):
            return
        newcomers = {person.id for person in new.people}
        if old and old.is_slow and old.is_live and old.channel_id == new.channel_id:
            newcomers -= {person.id for person in old.people}
        elif old is None and new.version:  # only woken: they are in it, or chose to leave it
            return
        if newcomers:
            self._tasks.start(self._welcome(new.channel_id, sorted(newcomers)))

    async def close(self) -> None:
        await self._tasks.stop()

    async def _welcome(self, channel_id: int, user_ids: list[int]) -> None:
        """The game does without whatever Discord refuses here."""
        thread = None
        with suppress(*REQUEST_ERRORS):
            thread = await find_channel(self._client, channel_id)
        if not isinstance(thread, discord.Thread):
            return
        is_ours = self._client.user is not None and thread.owner_id == self._client.user.id
        if is_ours and thread.auto_archive_duration < ARCHIVE_MINUTES:
            with suppress(*REQUEST_ERRORS):
                await patiently(partial(thread.edit, auto_archive_duration=ARCHIVE_MINUTES))
        for user_id in user_ids:
            with suppress(*REQUEST_ERRORS):
                await patiently(partial(thread.add_user, discord.Object(user_id)))


async def find_channel(client: discord.Client, channel_id: int) -> object:
    """A thread that is archived, or was made a moment ago, is not in the cache."""
    fetch = partial(client.fetch_channel, channel_id)
    return client.get_channel(channel_id) or await patiently(fetch)
