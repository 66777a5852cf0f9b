"""A time as people type one: "20:00", "fri 8pm", "in 2h". What could mean two times is refused."""

import re
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

from bot.table.refusal import Refusal, Why
from bot.table.typed_clock import plain_clock

LONGEST_TEXT = 100
MOST_DAYS_AHEAD = 90

_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")
_BARE_HOUR = re.compile(r"(?:^|[a-z] )([1-9]|1[0-2])$")
_EITHER_HALF = re.compile(r"(?<![\d:./+-])(?:[1-9]|1[01])[:.h]\d\d(?![\d./]| ?[ap]\.?m)")
_YEAR_FIRST = re.compile(r"\b\d{4}[-/.]\d")
_DAY_AND_MONTH = re.compile(r"\b(\d\d?)[-/.](\d\d?)\b")
_DAY = timedelta(days=1)


def read_time(text: str, now: float, zone: str | None, locale: str) -> float:
    """The moment meant, which is in the future. `zone` is the server's, if it has one."""
    text = plain_clock(text, locale)
    moment = _moment(text, now, ZoneInfo(zone) if zone else None, locale)
    if moment <= now:
        raise Refusal(Why.TIME_PAST)
    if moment > now + (MOST_DAYS_AHEAD * _DAY).total_seconds():
        raise Refusal(Why.TIME_TOO_FAR, days=MOST_DAYS_AHEAD)
    return moment


def _moment(text: str, now: float, zone: tzinfo | None, locale: str) -> float:
    if stamp := _TIMESTAMP.fullmatch(text):
        return int(stamp[1])
    reader = _Reader(_in_plain_words(text), locale)
    if (span := reader.span()) is not None:
        return now + span
    text, named = reader.without_zone()
    zone = named or zone
    local = _Reader(text, locale).on_the_clock(datetime.fromtimestamp(now, zone or UTC))
    if zone is None:
        raise Refusal(Why.TIME_NO_ZONE)
    first, second = (local.replace(tzinfo=zone, fold=fold).timestamp() for fold in (0, 1))
    if first != second:
        raise Refusal(Why.TIME_TWICE if first < second else Why.TIME_SKIPPED)
    return first


def _in_plain_words(text: str) -> str:
    """Some English that the library does not know."""
    text = re.sub(r"^(in \d+ ?h) ?(\d+)$", r"\1 \2 min", text)
    return re.sub(r"^this (?=[a-z])", "", text)


class _Reader:
    def __init__(self, text: str, locale: str) -> None:
        self._text = text
        self._language = locale.partition("-")[0]

    def span(self) -> float | None:
        """The seconds in "in 2h", which are the same whatever the clocks say or do."""
        bases = (datetime(2001, 1, 1, 1, 1, 1), datetime(2001, 1, 1, 2, 2, 2))
        found = [self._parse("relative-time", base) for base in bases]
        if not all(one.date_obj for one in found):
            return None
        spans = {
            one.date_obj.replace(tzinfo=None) - base for one, base in zip(found, bases, strict=True)
        }
        # "tomorrow" and "tomorrow at 8" come back as a span too.
        has_day_only = found[0].period != "time" and not re.search(r"\d+ ?[^\d\s]", self._text)
        return spans.pop().total_seconds() if len(spans) == 1 and not has_day_only else None

    def without_zone(self) -> tuple[str, tzinfo | None]:
        """For "8pm EST"."""
        from dateparser.timezone_parser import pop_tz_offset_from_string

        text, zone = pop_tz_offset_from_string(self._text)
        return text.strip(), zone if isinstance(zone, tzinfo) else None

    def on_the_clock(self, now: datetime) -> datetime:
        """The next time that the clocks show this, unless it names a day that is past."""
        base = now.replace(tzinfo=None)
        readings = [self._next(base, order) for order in self._orders()]
        if len({one.date_obj for one in readings if one.date_obj}) > 1:
            raise Refusal(Why.TIME_WHICH_DATE)
        found = next((one for one in readings if one.date_obj), None)
        has_time = found is not None and found.period == "time"
        if self._is_either_half if has_time else self._ends_in_bare_hour(found):
            raise Refusal(Why.TIME_WHICH_HOUR)
        if found is None or not has_time:
            raise Refusal(Why.TIME_NO_HOUR if found else Why.TIME_UNREADABLE)
        local: datetime = found.date_obj.replace(tzinfo=None)
        return local

    def _orders(self) -> list[str]:
        """Those in which a date of numbers alone could be meant."""
        if _YEAR_FIRST.search(self._text):
            return ["YMD"]
        if (date := _DAY_AND_MONTH.search(self._text)) is None:
            return ["MDY"]
        months = {"MDY": int(date[1]), "DMY": int(date[2])}
        return [order for order, month in months.items() if month <= 12] or ["MDY"]

    def _ends_in_bare_hour(self, found: Any) -> bool:
        """As "fri 8" does, and "jan 8" does not."""
        number = _BARE_HOUR.search(self._text)
        is_the_day = number and found and found.date_obj.day == int(number[1])
        return bool(number) and not (is_the_day and found.period == "day")

    def _next(self, base: datetime, order: str) -> Any:
        if (found := self._parse("relative-time", base)).date_obj:
            return found
        # Asked on a Friday for "fri 8pm", the library passes over tonight.
        found = self._parse("absolute-time", base - _DAY, order)
        if found.date_obj and found.date_obj.replace(tzinfo=None) > base and not self._says_next:
            return found
        return self._parse("absolute-time", base, order)

    @property
    def _is_either_half(self) -> bool:
        """Most languages have no "am", so 10:30 is the morning, as 08:30 is."""
        found = _EITHER_HALF.search(self._text)
        return found is not None and (self._language == "en" or not found[0][:2].isdigit())

    @property
    def _says_next(self) -> bool:
        return self._text.startswith("next ")

    def _parse(self, parser: str, base: datetime, order: str = "DMY") -> Any:
        # Imported late, as it is slow to load and few commands need it.
        from dateparser.data import language_order
        from dateparser.date import DateData, DateDataParser

        languages = [one for one in dict.fromkeys([self._language, "en"]) if one in language_order]
        settings: Any = {
            "PARSERS": [parser],
            "RELATIVE_BASE": base,
            "DATE_ORDER": order,
            "PREFER_DATES_FROM": "future",
            "RETURN_TIME_AS_PERIOD": True,
            "TIMEZONE": "UTC",  # or it would consult this machine's
        }
        try:
            return DateDataParser(languages, settings=settings).get_date_data(self._text)
        except (ValueError, OverflowError):
            return DateData()
