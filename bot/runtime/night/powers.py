"""Uses an organiser's or a moderator's powers on a night, by whichever command or button."""

from dataclasses import dataclass

from bot.night import powers
from bot.night.model import Night, night_named
from bot.night.points import standings
from bot.runtime.games.tables import Tables
from bot.runtime.night.nights import Nights
from bot.store.erasing import erasures
from bot.table.model import UNFINISHED, Table


@dataclass
class NightPowers:
    nights: Nights
    tables: Tables

    async def remove(self, night_id: str, by: int, user_id: int) -> None:
        movers = await self.movers(await self.recognise(night_id, by))
        await self.nights.change(night_id, powers.remove, by, user_id, movers)

    async def bar(self, night: Night, by: int, user_id: int) -> None:
        night = await self.recognise(night.id, by)
        await self.nights.change(night.id, powers.bar, by, user_id, await self.movers(night))

    async def call_off(self, night: Night, by: int, *, for_good: bool) -> None:
        movers = await self.movers(night)
        await self.nights.change(night.id, powers.call_off, by, movers, for_good=for_good)

    async def allow_ending(self, table: Table, by: int) -> None:
        """Before a moderator ends a table, which may be a night's."""
        night_id = night_named(table.tag)
        if night_id and table.phase in UNFINISHED and table.seat_of(by) is None:
            await self.recognise(night_id, by)
            await self.nights.change(night_id, powers.judge, by)

    async def recognise(self, night_id: str, user_id: int) -> Night:
        """Before someone joins or uses a power, so that `/forget-me` is no way round a rule."""
        erased_at = await erasures.last_of(self.nights.store.database, user_id)
        return await self.nights.change(night_id, powers.recognise, user_id, erased_at)

    async def movers(self, night: Night) -> set[int]:
        """Who have points, or have made a move in this round."""
        found = {rank.person.id for rank in standings(night) if rank.points}
        for at, sitting in enumerate(night.sittings):
            for table in await self.tables.readable([night.table_id(at)]):
                seated = zip(sitting.people, table.seats, strict=False)
                found |= {user_id for user_id, seat in seated if seat.has_moved}
        return found
