"""The hours of each day in which someone is not to be disturbed, by the clock on their wall."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

MOST_HOURS = 10
DAY_MINUTES = 24 * 60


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
        length = timedelta(minutes=(self.end - self.start) % DAY_MINUTES)
        while True:
            yield begins.timestamp(), (begins + length).timestamp()
            begins += timedelta(days=1)
