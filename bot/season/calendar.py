"""When a season begins and ends. A month is counted from January of the year 0."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time

from bot.daily.deal import zone_named

OFF, ONE_MONTH, THREE_MONTHS = LENGTHS = (0, 1, 3)


@dataclass(frozen=True)
class Season:
    guild_id: int
    first: int  # the month by which it is known
    last: int
    ends_at: float
    is_archived: bool = False

    def days_left(self, now: float, zone: str) -> int:
        """Today included."""
        today, last_day = (_day_at(at, zone) for at in (now, self.ends_at - 1))
        return (last_day - today).days + 1 if now < self.ends_at else 0


def first_day(month: int) -> date:
    return date(month // 12, month % 12 + 1, 1)


def month_at(moment: float, zone: str) -> int:
    day = _day_at(moment, zone)
    return day.year * 12 + day.month - 1


def end_of(month: int, zone: str) -> float:
    return datetime.combine(first_day(month + 1), time(), zone_named(zone)).timestamp()


def begun(guild_id: int, now: float, zone: str, months: int, before: Season | None) -> Season:
    """The one that follows `before`. No month comes twice, whatever becomes of the zone."""
    first = max(month_at(now, zone), before.last + 1 if before else 0)
    last = first + months - 1
    return Season(guild_id, first, last, end_of(last, zone))


def reshaped(season: Season, now: float, zone: str, months: int) -> Season:
    """After a change of length or zone. It keeps its results, and never ends in the past."""
    last = season.last
    if months != OFF:
        last = max(season.first + months - 1, min(last, month_at(now, zone)))
    ends_at = end_of(last, zone)
    is_running = now < min(season.ends_at, ends_at)
    return replace(season, last=last, ends_at=ends_at) if is_running else season


def _day_at(moment: float, zone: str) -> date:
    return datetime.fromtimestamp(moment, zone_named(zone)).date()
