"""The hours of each day in which someone is not to be disturbed, by the clock on their wall."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from itertools import product
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from bot.table.refusal import Refusal, Why
from bot.table.typed_clock import plain_clock

MOST_HOURS = 10
DAY_MINUTES = 24 * 60

_NONE = ("off", "none", "no", "never", "0", "-", "")
_TIME = r"(\d{1,2})(?: ?[:.h]? ?([0-5]\d))?(?: ?h\b)?(?: ?([ap])\.?(?:m\.?)?(?![a-z]))?"
_RANGE = re.compile(rf"(?:from )?{_TIME} ?(?:[-‐–—−~〜]+|to|until|till?) ?{_TIME}(?:,? (\D.*))?")


@dataclass(frozen=True)
class QuietHours:
    start: int  # minutes after midnight
    end: int
    zone: str

    def after(self, moment: float, seconds: float) -> float:
        """When a clock that starts at this moment, and stops in quiet hours, has run so long."""
        for begins, ends in self._spells(moment):
            if moment + seconds < begins:
                break
            if moment < ends:
                seconds -= max(0, begins - moment)
                moment = ends
        return moment + seconds

    def _spells(self, moment: float) -> Iterator[tuple[float, float]]:
        """Each day's, from the day before this moment."""
        try:
            zone = ZoneInfo(self.zone)
        except (ZoneInfoNotFoundError, ValueError):  # chosen on a machine that knew it
            return
        midnight = datetime.combine(datetime.fromtimestamp(moment, zone), time(), zone)
        begins = midnight + timedelta(days=-1, minutes=self.start)
        length = timedelta(minutes=_length((self.start, self.end)))
        while True:
            yield begins.timestamp(), (begins + length).timestamp()
            begins += timedelta(days=1)


def read_hours(text: str, locale: str = "en") -> tuple[tuple[int, int] | None, str]:
    """From "22-8" or "10pm to 7am Berlin": the start and end, and any time zone after them."""
    text = plain_clock(text, locale)
    if text in _NONE:
        return None, ""
    found = _RANGE.fullmatch(text.replace("midnight", "12am").replace("noon", "12pm"))
    if found is None:
        raise Refusal(Why.QUIET_UNREADABLE)
    has_halves = bool(found[3] or found[6])
    starts, ends = (_minutes(found[at], found[at + 1], found[at + 2], has_halves) for at in (1, 4))
    hours = min(filter(_length, product(starts, ends)), key=_length, default=None)
    if hours is None:
        raise Refusal(Why.QUIET_UNREADABLE)
    if _length(hours) > MOST_HOURS * 60:
        raise Refusal(Why.QUIET_TOO_LONG, limit=MOST_HOURS)
    return hours, found[7] or ""


def _minutes(hour: str, minute: str | None, half: str | None, has_halves: bool) -> list[int]:
    """What one end could mean. The 7 of "11pm-7" may be in either half of the day."""
    number, past = int(hour), int(minute or 0)
    if 1 <= number <= 12 and has_halves:
        return [(number % 12 + 12 * (one == "p")) * 60 + past for one in half or "ap"]
    return [] if half or number > 24 else [number % 24 * 60 + past]


def _length(hours: tuple[int, int]) -> int:
    return (hours[1] - hours[0]) % DAY_MINUTES
