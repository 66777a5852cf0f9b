"""Reading a server's seasons and their standings, and changing its settings for them."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import astuple
from functools import partial

from bot.season.calendar import Season, reshaped
from bot.season.points import Source
from bot.season.standings import TOP, Placed, SeasonSettings, SeasonTable
from bot.store.database import Database, Row, Transaction, write
from bot.store.people.absences import is_in_sql
from bot.store.season.calendar import (
    OF_SEASON,
    key_of,
    season_at,
    seasons_where,
    settings_of,
    zone_of,
)
from bot.table.model import Person

MOST_CONTENDERS = 1000

_ENTRY = "place, points, user_id, name, handle, portrait, counted"
_CONTENDING = (
    f"FROM season_totals WHERE {OF_SEASON}"
    " AND NOT EXISTS (SELECT 1 FROM unlisted WHERE unlisted.user_id = season_totals.user_id)"
    f" AND NOT {is_in_sql('bars', 'season_totals')}"
)
LISTED = f"{_CONTENDING} AND NOT {is_in_sql('absences', 'season_totals')}"
# The same people. For counting them all, one list takes a third of the time of three look-ups.
_ALL_LISTED = (
    f"FROM season_totals WHERE {OF_SEASON} AND user_id NOT IN (SELECT user_id FROM unlisted"
    " UNION ALL SELECT user_id FROM bars WHERE guild_id = ?"
    " UNION ALL SELECT user_id FROM absences WHERE guild_id = ?)"
)
_BEST_FIRST = "ORDER BY points DESC, user_id"

Edit = Callable[[SeasonSettings], SeasonSettings]


class SeasonStore:
    def __init__(self, database: Database) -> None:
        self.database = database

    async def settings(self, guild_id: int) -> SeasonSettings:
        return await settings_of(self.database, guild_id)

    async def change_settings(self, guild_id: int, now: float, edit: Edit) -> None:
        await self.database.atomically(partial(_change_settings, guild_id, now, edit))

    async def follow_zone(self, guild_id: int, now: float) -> None:
        """Call once the server's time zone has changed."""
        await self.database.atomically(partial(_reshape, guild_id, now))

    async def at(self, guild_id: int, moment: float) -> Season | None:
        """None while seasons are off."""
        return await season_at(self.database, guild_id, moment)

    async def earlier(self, guild_id: int, now: float) -> list[Season]:
        """The latest first. One that is over is here even before it is archived."""
        where = "guild_id = ? AND (placed > 0 OR (placed IS NULL AND ends_at <= ?))"
        return await seasons_where(self.database, f"{where} ORDER BY season DESC", guild_id, now)

    async def known_by(self, guild_id: int, first: int) -> Season | None:
        return next(iter(await seasons_where(self.database, OF_SEASON, guild_id, first)), None)

    async def last_archived(self, guild_id: int) -> SeasonTable | None:
        """The top of the last season in which anyone had a place."""
        where = "guild_id = ? AND placed > 0 ORDER BY season DESC LIMIT 1"
        for season in await seasons_where(self.database, where, guild_id):
            return await self.table(season)
        return None

    async def table(self, season: Season, user_id: int = 0) -> SeasonTable:
        """Someone who is off the boards is told where they would stand."""
        rows, key = self.database.rows, key_of(season)
        top = await rows(f"SELECT {_ENTRY} {_shown(season)} {_BEST_FIRST} LIMIT {TOP}", *key)
        theirs = f"SELECT {_ENTRY} FROM season_totals WHERE {OF_SEASON} AND user_id = ?"
        own = next(iter(await rows(theirs, *key, user_id)), None)
        if season.is_archived:
            [(field,)] = await rows(f"SELECT placed FROM seasons WHERE {OF_SEASON}", *key)
            mine = _entry(own[0], own) if own else None
            return SeasonTable(season, [*_placed(season, top)], field, mine)
        [(others, ahead)] = await rows(
            f"SELECT COUNT(*), COUNT(CASE WHEN points > ? THEN 1 END) {_ALL_LISTED}"
            " AND user_id != ?",
            *(own[1] if own else 0, *key, season.guild_id, season.guild_id, user_id),
        )
        mine = _entry(ahead + 1, own) if own else None
        return SeasonTable(season, [*_placed(season, top)], others + bool(own), mine)

    async def everyone(self, season: Season) -> Iterator[Placed]:
        """All who are shown. They are decoded only as they are read, which a thread can do."""
        sql = f"SELECT {_ENTRY} {_shown(season)} {_BEST_FIRST}"
        return _placed(season, await self.database.rows(sql, *key_of(season)))

    async def contenders(self, season: Season) -> list[int]:
        """Who would be shown if nobody were gone, the best first."""
        sql = f"SELECT user_id {_shown(season, _CONTENDING)} {_BEST_FIRST} LIMIT {MOST_CONTENDERS}"
        return [user_id for (user_id,) in await self.database.rows(sql, *key_of(season))]

    async def rename(self, guild_id: int, user_id: int, name: str, portrait: str) -> None:
        await write(
            self.database,
            "UPDATE season_totals SET name = ?, portrait = ?"
            " WHERE user_id = ? AND guild_id = ? AND (name != ? OR portrait != ?)",
            *(name, portrait, user_id, guild_id, name, portrait),
        )


def places_of(points: Iterable[int]) -> Iterator[int]:
    """For points in falling order. Those that are equal share a place."""
    places: dict[int, int] = {}
    return (places.setdefault(one, at) for at, one in enumerate(points, start=1))


def _shown(season: Season, among: str = LISTED) -> str:
    return f"{among} AND place > 0" if season.is_archived else among


def _placed(season: Season, rows: list[Row]) -> Iterator[Placed]:
    """Final places never close up, or barring a champion would win someone else a title."""
    final, by_points = (row[0] for row in rows), places_of(row[1] for row in rows)
    return map(_entry, final if season.is_archived else by_points, rows)


def _entry(place: int, row: Row) -> Placed:
    _, _, user_id, name, handle, portrait, text = row
    person, counted = (
        Person(id=user_id, name=name, handle=handle, portrait=portrait),
        json.loads(text),
    )
    return Placed(place, person, {source: counted.get(source, []) for source in Source})


async def _change_settings(guild_id: int, now: float, edit: Edit, transaction: Transaction) -> None:
    await transaction.run(  # which locks the row, so that two managers take turns
        "INSERT INTO season_settings (guild_id, months, channel_id, role_id, user_id)"
        " VALUES (?, ?, ?, ?, ?) ON CONFLICT (guild_id) DO UPDATE SET guild_id = excluded.guild_id",
        *(guild_id, *astuple(SeasonSettings())),
    )
    await transaction.run(
        "UPDATE season_settings SET months = ?, channel_id = ?, role_id = ?, user_id = ?"
        " WHERE guild_id = ?",
        *(*astuple(edit(await settings_of(transaction, guild_id))), guild_id),
    )
    await _reshape(guild_id, now, transaction)


async def _reshape(guild_id: int, now: float, transaction: Transaction) -> None:
    months = (await settings_of(transaction, guild_id)).months
    for old in await seasons_where(transaction, "guild_id = ? AND placed IS NULL", guild_id):
        new = reshaped(old, now, await zone_of(transaction, guild_id), months)
        sql = f"UPDATE seasons SET last_month = ?, ends_at = ? WHERE {OF_SEASON}"
        await transaction.run(sql, new.last, new.ends_at, *key_of(old))
