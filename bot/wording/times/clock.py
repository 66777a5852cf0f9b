"""A time of day as it was written, and the minutes after midnight that it could mean."""

from dataclasses import dataclass

DAY = 24 * 60

# The hours that each part of the day can have. From 24 on they are past the midnight that ends it.
_HOURS = {
    "am": range(12),
    "pm": range(12, 24),
    "morning": range(13),
    "daytime": range(7, 19),
    "noon": range(11, 16),
    "afternoon": range(12, 24),
    "evening": range(16, 28),
    "night": range(18, 30),
    "midnight": range(24, 25),
}


@dataclass(frozen=True)
class Clock:
    hour: int
    minutes: int = 0  # after that hour, or before it
    periods: frozenset[str] = frozenset()  # "pm", "evening" and the like
    is_either_half: bool = False  # without those, as "8" is and "08:00" is not
    is_bare: bool = False  # a number and no more

    def readings(self) -> list[int]:
        """There are none if its parts disagree. The midnight that ends the day is `DAY`."""
        return [hour * 60 + self.minutes for hour in self._hours()]

    def halves(self) -> list[int]:
        """At one end of a range, where the other end says which half of the day it is in."""
        if self.periods or not 1 <= self.hour <= 12:
            return self.readings()
        return [(self.hour % 12 + half) * 60 + self.minutes for half in (0, 12)]

    def _hours(self) -> list[int]:
        if not self.periods:
            return [self.hour % 12, self.hour % 12 + 12] if self.is_either_half else [self.hour]
        step = 12 if self.hour <= 12 else 24
        hours = [one for one in range(24) if all(self._is_in(part, one) for part in self.periods)]
        hours = [one for one in hours if one % step == self.hour % step]
        if self.hour == 0 and not self.periods & {"pm", "afternoon"}:
            hours = [one for one in hours if one == 0]
        return [later for one in hours for later in self._on_which_day(one)]

    def _on_which_day(self, hour: int) -> list[int]:
        """Friday ends with "Friday night at 12". "Friday at midnight" may be either end of it."""
        is_of_the_night = bool(self.periods & {"evening", "night"})
        is_midnight = "midnight" in self.periods or hour == self.minutes == 0
        if hour >= 6 or not (is_of_the_night or is_midnight):
            return [hour + 24 if self.hour >= 24 else hour]
        if self.hour >= 24 or (is_of_the_night and (hour == 0 or "am" in self.periods)):
            return [hour + 24]
        return [hour] if self.hour == 0 else [hour, hour + 24]

    @staticmethod
    def _is_in(part: str, hour: int) -> bool:
        return hour in _HOURS[part] or hour + 24 in _HOURS[part]


def length(start: int, end: int) -> int:
    return (end - start) % DAY
