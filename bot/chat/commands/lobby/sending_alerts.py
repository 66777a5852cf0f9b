"""Tells those who pressed Notify me that a lobby has opened."""

import logging
from contextlib import suppress
from random import Random

import discord

from bot.chat.api.faults import REQUEST_ERRORS, in_brief
from bot.chat.commands.game.slow_threads import find_channel
from bot.chat.delivery.posts import Posts, Undelivered
from bot.chat.people.access import Access
from bot.chat.people.servers import Servers
from bot.games.pack import Packs
from bot.layout import Page
from bot.pages.lobby.alerts import alert_page
from bot.runtime.games.tables import Tables
from bot.store.database import StoreError
from bot.store.people.lobby_alerts import may_tell, note_told, waiting_in
from bot.store.people.preferences import PROFILES
from bot.table.model import Table
from bot.table.preferences.alert import Alert
from bot.table.refusal import Refusal
from bot.table.seats.calls import wants_players
from bot.tools.tasks import Tasks
from bot.wording import Words

log = logging.getLogger(__name__)

MOST_TOLD = 50  # of one lobby. Each costs two requests, and all may have to fit one ping.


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
        if wants_players(new) and not (old and wants_players(old)):
            self._tasks.start(self._announce(old, new))

    async def close(self) -> None:
        await self._tasks.stop()

    async def _announce(self, old: Table | None, table: Table) -> None:
        try:
            by_ping = []
            for alert, cap in await self._due(old, table):
                table = await self._tables.get(table.id)  # it may fill up or start meanwhile
                is_owed = await self._may_join(table, alert.user_id) and await note_told(
                    self._database, alert, table, cap, self._tables.clock()
                )
                if is_owed and not await self._tell_by_dm(table, alert):
                    by_ping.append(alert)
            if by_ping:
                words, page = await self._notice(table, by_ping)
                occasion = f"alert:{table.id}:{by_ping[0].user_id}"
                await self._posts.post(words, table.channel_id, page, occasion=occasion)
        except (Refusal, StoreError, Undelivered, *REQUEST_ERRORS) as error:
            log.warning("Table %s: not all who asked were told: %s", table.id, in_brief(error))

    async def _due(self, old: Table | None, table: Table) -> list[tuple[Alert, int]]:
        """Those to tell, each with their daily cap. A lobby in quiet hours is let go by."""
        due: list[tuple[Alert, int]] = []
        for alert in await self._waiting_for(table):
            user_id, now = alert.user_id, self._tables.clock()
            profile = await PROFILES.load(self._database, user_id)
            is_quiet = profile.quiet is not None and profile.quiet.after(now, 0) > now
            has_got_up = old is not None and old.seat_of(user_id) is not None
            if is_quiet or has_got_up:
                continue
            if await may_tell(self._database, user_id, table, profile.alerts_a_day, now):
                due.append((alert, profile.alerts_a_day))
            if len(due) == MOST_TOLD:
                break
        return due

    async def _waiting_for(self, table: Table) -> list[Alert]:
        """In another order for each lobby, so that in a crowd everyone has their chance."""
        waiting = await waiting_in(self._database, table.guild_id, table.clock_at)
        if not (waiting := [one for one in waiting if one.is_for(table.game)]):
            return []
        home = home_of(await find_channel(self._client, table.channel_id)) or table.channel_id
        Random(table.id).shuffle(waiting)
        return [one for one in waiting if one.channel_id == home]

    async def _may_join(self, table: Table, user_id: int) -> bool:
        is_known = table.seat_of(user_id) is not None or user_id in table.removed
        if is_known or not wants_players(table):
            return False
        if user_id in await self._servers.barred(table.guild_id):
            return False
        # This also ends the alerts of someone who has left the server.
        verdict = await self._access.verdict(table, user_id, afresh=True)
        return bool(verdict.name) and not (verdict.why_not or verdict.is_hidden)

    async def _tell_by_dm(self, table: Table, alert: Alert) -> bool:
        (words, page), occasion = await self._notice(table, [alert]), f"alert:{table.id}"
        with suppress(Undelivered):
            return await self._posts.dm(words, alert.user_id, page, occasion=occasion) is not None
        return False

    async def _notice(self, table: Table, alerts: list[Alert]) -> tuple[Words, Page]:
        """In their own language, if they share one."""
        user_ids, channel_id = [one.user_id for one in alerts], alerts[0].channel_id
        profiles = [await PROFILES.load(self._database, one) for one in user_ids]
        words = self._packs.words_for([one.reads_in for one in profiles], table.language)
        is_standing = any(one.is_standing for one in alerts)
        return words, alert_page(words, table, user_ids, channel_id, is_standing=is_standing)


def home_of(channel: object) -> int | None:
    """A public thread counts as part of its channel, since that is where its game was asked for."""
    if isinstance(channel, discord.Thread) and not channel.is_private():
        return channel.parent_id
    return None
