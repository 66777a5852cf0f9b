"""Tells those who pressed Notify me, once, that a lobby has opened."""

import logging
from contextlib import suppress
from functools import partial

import discord

from bot.chat.api.faults import REQUEST_ERRORS, in_brief
from bot.chat.api.timeouts import patiently
from bot.chat.commands.game.slow_threads import find_channel
from bot.chat.delivery.posts import Posts, Undelivered
from bot.chat.people.access import Access
from bot.chat.people.servers import Servers
from bot.games.pack import Packs
from bot.pages.lobby.alerts import alert_page
from bot.runtime.games.tables import Tables
from bot.store.database import StoreError
from bot.store.people import lobby_alerts
from bot.store.people.preferences import PROFILES
from bot.table.model import Phase, Table
from bot.table.refusal import Refusal
from bot.tools.tasks import Tasks
from bot.wording import Words

log = logging.getLogger(__name__)


class LobbyAlerts:
    def __init__(
        self,
        client: discord.Client,
        tables: Tables,
        servers: Servers,
        access: Access,
        posts: Posts,
        packs: Packs,
    ) -> None:
        self._client = client
        self._tables = tables
        self._database = tables.store.database
        self._servers = servers
        self._access = access
        self._posts = posts
        self._packs = packs
        self._tasks = Tasks()

    async def watch(self, old: Table | None, new: Table) -> None:
        if _is_open(new) and not (old and _is_open(old)):
            self._tasks.start(self._announce(new))

    async def close(self) -> None:
        await self._tasks.stop()

    async def _announce(self, table: Table) -> None:
        try:
            by_ping = []
            for user_id, channel_id in await self._waiting_for(table):
                table = await self._tables.get(table.id)  # it may fill up or start meanwhile
                is_owed = await self._may_join(table, user_id) and await lobby_alerts.remove(
                    self._database, channel_id, user_id
                )
                if is_owed and not await self._tell_by_dm(table, user_id):
                    by_ping.append(user_id)
            if by_ping:
                words = await self._words_for(table, by_ping)
                page = alert_page(words, table, by_ping)
                occasion = f"alert:{table.id}:{by_ping[0]}"
                await self._posts.post(words, table.channel_id, page, occasion=occasion)
        except (Refusal, StoreError, Undelivered, *REQUEST_ERRORS) as error:
            log.warning("Table %s: not all who asked were told: %s", table.id, in_brief(error))

    async def _waiting_for(self, table: Table) -> list[tuple[int, int]]:
        waiting = await lobby_alerts.waiting_in(self._database, table.guild_id, table.clock_at)
        if not waiting:
            return []
        home = home_of(await find_channel(self._client, table.channel_id))
        return [one for one in waiting if one[1] in (home, table.channel_id)]

    async def _may_join(self, table: Table, user_id: int) -> bool:
        """Whoever may not goes on waiting for a lobby that they can join."""
        if not _is_open(table) or table.seat_of(user_id) is not None or user_id in table.removed:
            return False
        if user_id in await self._servers.barred(table.guild_id):
            return False
        with suppress(*REQUEST_ERRORS):
            _, why_not = await patiently(partial(self._access.look_up, table, user_id))
            return why_not is None
        return False

    async def _words_for(self, table: Table, user_ids: list[int]) -> Words:
        """Their own language, if they share one."""
        profiles = [await PROFILES.load(self._database, one) for one in user_ids]
        return self._packs.words_for([one.reads_in for one in profiles], table.language)

    async def _tell_by_dm(self, table: Table, user_id: int) -> bool:
        words = await self._words_for(table, [user_id])
        page, occasion = alert_page(words, table, [user_id]), f"alert:{table.id}"
        with suppress(Undelivered):
            return await self._posts.dm(words, user_id, page, occasion=occasion) is not None
        return False


def home_of(channel: object) -> int | None:
    """A public thread counts as part of its channel, since that is where its game was asked for."""
    if isinstance(channel, discord.Thread) and not channel.is_private():
        return channel.parent_id
    return None


def _is_open(table: Table) -> bool:
    if table.phase is not Phase.LOBBY or not table.guild_id or table.setup.invite_only:
        return False
    return any(seat.person is None for seat in table.seats)
