"""When a season ends, archives it, moves the champion's role and posts the podium."""

import asyncio
import logging
from dataclasses import replace
from typing import Protocol

from bot.runtime.daily.dailies import Dailies
from bot.season.calendar import Season, end_of, month_at
from bot.store.database import StoreError
from bot.store.season.archive import SeasonArchive
from bot.store.season.earning import award_daily_places
from bot.store.season.seasons import SeasonStore
from bot.tools.alarm import Alarm
from bot.tools.tasks import Tasks

log = logging.getLogger(__name__)

GRACE_SECONDS = 30  # for a last result that is being saved as the season ends
RETRY_SECONDS = 60
HOUR = 60 * 60
WIDEST_ZONE_SECONDS = 15 * HOUR  # from UTC


class Ceremony(Protocol):
    """What a season's end needs of Discord. Each returns False to be asked again later."""

    async def confirm_leaders(self, season: Season) -> bool: ...

    async def crown(self, guild_id: int) -> bool: ...

    async def post_podium(self, season: Season) -> bool: ...


class SeasonEnds:
    def __init__(
        self, store: SeasonStore, archive: SeasonArchive, dailies: Dailies, ceremony: Ceremony
    ) -> None:
        self._store = store
        self._archive = archive
        self._dailies = dailies
        self._ceremony = ceremony
        self._clock = dailies.clock
        self._tasks = Tasks()
        self._checking = asyncio.Lock()
        self._alarm = Alarm(self._clock, self.start)

    def start(self) -> None:
        self._tasks.start(self._check())

    async def close(self) -> None:
        await self._tasks.stop()
        self._alarm.clear()

    async def _check(self) -> None:
        async with self._checking:
            until = self._clock() - GRACE_SECONDS
            self._alarm.set(_next_look(self._clock()))
            try:
                is_done = all([await self._close(one) for one in await self._archive.ended(until)])
                self._alarm.set(await self._archive.next_end(until) + GRACE_SECONDS)
            except StoreError as error:
                log.warning("The end of a season is on hold: %s", error)
                is_done = False
            if not is_done:
                self._alarm.set(self._clock() + RETRY_SECONDS)

    async def _close(self, season: Season) -> bool:
        """Safe to repeat from any point."""
        if not season.is_archived:
            await self._count_last_deals(season)
            if not await self._ceremony.confirm_leaders(season):
                return False
            await self._archive.fix_places(season)
            season = replace(season, is_archived=True)
        is_on = (await self._store.settings(season.guild_id)).is_on
        if is_on and (await self._store.table(season)).top:
            is_crowned = await self._ceremony.crown(season.guild_id)
            if not (await self._post_once(season) and is_crowned):
                return False
        await self._archive.close(season)
        return True

    async def _count_last_deals(self, season: Season) -> None:
        """The last day ends with the season. After a change of zone, it counts as it stands."""
        for deal in await self._dailies.store.unclosed_in(season.guild_id):
            await award_daily_places(self._store.database, await self._dailies.board(deal))

    async def _post_once(self, season: Season) -> bool:
        if await self._archive.is_posted(season):
            return True
        if is_posted := await self._ceremony.post_podium(season):
            await self._archive.note_posted(season)
        return is_posted


def _next_look(now: float) -> float:
    """Each hour in which a month may end somewhere, since any process can begin a season."""
    turn = end_of(month_at(now - WIDEST_ZONE_SECONDS, "UTC"), "UTC")
    return max(turn - WIDEST_ZONE_SECONDS, (now // HOUR + 1) * HOUR)
