"""Who can be dealt into a night: they are still in its server, may play there, and are free."""

import asyncio
from collections.abc import Callable, Collection
from functools import partial

from bot.night import powers, rounds, schedule, sign_up
from bot.night.model import Night
from bot.runtime.night.nights import Nights
from bot.runtime.night.venue import NotNow, Venue
from bot.store.people.preferences import HOUSE_RULES


class NightPlayers:
    def __init__(self, nights: Nights, venue: Venue) -> None:
        self._nights = nights
        self._venue = venue
        self._dealing = asyncio.Lock()  # of two nights that start together, one gets a person

    async def deal(
        self, night_id: str, transition: Callable[..., Night], *, may_wait: bool = False
    ) -> Night:
        """Commit a change that may begin a round, and so takes those who are `unable` to play."""
        night = await self._nights.get(night_id)
        if may_wait:  # which spares Discord the questions, for as long as it waits
            self._wait_for(night, await self.busy(night))
        night = await self.drop_gone(night)
        silenced = self._venue.silenced(night)
        if silenced:
            await self._nights.change(night_id, powers.note_kept_out, silenced)
        house = await HOUSE_RULES.load(self._nights.store.database, night.guild_id)
        async with self._dealing:
            busy = await self.busy(night)
            if may_wait:
                self._wait_for(night, busy)
            unable = silenced | busy.keys()
            return await self._nights.change(
                night_id, partial(transition, unable=unable, house=house)
            )

    async def drop_gone(self, night: Night) -> Night:
        """Discord is asked, since no event tells of someone who leaves a server."""
        gone = await self._venue.gone(night.guild_id, _named(night))
        return await self._drop(night, gone, powers.note_gone)

    async def drop_barred(self, night: Night) -> Night:
        return await self._drop(night, await self._venue.barred(night.guild_id), sign_up.withdraw)

    async def drop_busy(self, night: Night) -> Night:
        """Before its tables open, in case another process has just dealt someone in too."""
        busy = await self.busy(night)
        return await self._nights.change(night.id, rounds.sit_out, busy)

    async def busy(self, night: Night) -> dict[int, Night]:
        """Everyone who is playing in another night now, in any server, and in which."""
        others = [one for one in await self._nights.store.under_way() if one.id != night.id]
        return {user_id: one for one in others for user_id in one.playing}

    def _wait_for(self, night: Night, busy: Collection[int]) -> None:
        if schedule.waits_for(night, self._nights.clock(), busy):
            raise NotNow

    async def _drop(
        self, night: Night, user_ids: frozenset[int], how: Callable[[Night, float, int], Night]
    ) -> Night:
        for user_id in user_ids & _named(night):
            night = await self._nights.change(night.id, how, user_id)
        return night


def _named(night: Night) -> set[int]:
    return {night.organiser_id, *(one.person.id for one in night.entrants)}
