"""A server's settings for seasons, and the season that a moment belongs to."""

from bot.season.calendar import Season, begun
from bot.season.standings import SeasonSettings
from bot.store.database import Database, Transaction
from bot.store.people.preferences import HOUSE_RULES

Reader = Database | Transaction

OF_SEASON = "guild_id = ? AND season = ?"


def key_of(season: Season) -> tuple[int, int]:
    return season.guild_id, season.first


async def seasons_where(reader: Reader, where: str, *values: object) -> list[Season]:
    sql = f"SELECT guild_id, season, last_month, ends_at, placed FROM seasons WHERE {where}"
    return [
        Season(guild_id, first, last, ends_at, is_archived=placed is not None)
        for guild_id, first, last, ends_at, placed in await reader.rows(sql, *values)
    ]


async def settings_of(reader: Reader, guild_id: int) -> SeasonSettings:
    sql = "SELECT months, channel_id, role_id, user_id FROM season_settings WHERE guild_id = ?"
    rows = await reader.rows(sql, guild_id)
    return SeasonSettings(*rows[0]) if rows else SeasonSettings()


async def zone_of(reader: Reader, guild_id: int) -> str:
    return (await HOUSE_RULES.load(reader, guild_id)).time_zone


async def season_at(reader: Reader, guild_id: int, moment: float) -> Season | None:
    """None while seasons are off. It has no row until its first result."""
    if not (settings := await settings_of(reader, guild_id)).is_on:
        return None
    latest = await seasons_where(reader, "guild_id = ? ORDER BY season DESC LIMIT 2", guild_id)
    for season in reversed(latest):
        if moment < season.ends_at and not season.is_archived:
            return season
    zone = await zone_of(reader, guild_id)
    return begun(guild_id, moment, zone, settings.months, next(iter(latest), None))
