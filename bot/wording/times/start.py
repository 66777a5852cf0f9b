"""When a night starts, as someone typed it. What could mean two moments is refused."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from itertools import product
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.table.refusal import Refusal, Why
from bot.wording import Words
from bot.wording.times.clock import DAY, Clock, length
from bot.wording.times.days import FARTHEST, MOST_DAYS_AHEAD, agreed_dates, days_meant, seconds_in
from bot.wording.times.phrase import Date, Phrase
from bot.wording.times.reading import read_phrase
from bot.wording.times.spelling import folded
from bot.wording.times.vocabulary import PERIODS, WEEKS
from bot.wording.times.zones.places import clocks
from bot.wording.times.zones.reading import read_offset, which_zone, zones_named

LONGEST_RANGE = 8 * 60  # in a longer one, the end does not say which half of the day it starts in


class Start(NamedTuple):
    at: float
    zone: str  # the one that was typed, or else the server's, or else empty
    is_weekly: bool


class _Reading(NamedTuple):
    at: float
    zone: str
    date: Date | None = None
    minutes: int = 0
    is_skipped: bool = False
    counted_from: int = 0  # the ordinal of the day that was taken for today


def read_start(
    words: Words, typed: str, now: float, zone: str, weekly: bool | None = None
) -> Start:
    """`zone` is the server's, if it has one, and `weekly` the option, if it was given."""
    starts, doubt = possible_starts(words, typed, now, zone)
    if doubt:
        raise doubt
    if starts[0].is_weekly and weekly is False:
        raise Refusal(Why.TIME_CONFLICT)
    return starts[0]._replace(is_weekly=starts[0].is_weekly or bool(weekly))


def possible_starts(
    words: Words, typed: str, now: float, zone: str
) -> tuple[list[Start], Refusal | None]:
    """All that it could mean and that can be booked, and why it is unclear, if it is."""
    phrase = read_phrase(words, typed)
    _check(phrase)
    zones = _zones(words, phrase, zone)
    found = [one for name, tz in zones.items() for one in _readings(phrase, now, name, tz, zone)]
    is_weekly = bool(phrase.kinds & {"every", "weekly"})
    coming = _distinct(one for one in found if one.at > now)
    usable = [
        one for one in coming if not one.is_skipped and one.at <= now + FARTHEST.total_seconds()
    ]
    starts = [Start(one.at, one.zone, is_weekly) for one in usable]
    if len({one.date for one in found}) > 1 and coming:
        return starts, Refusal(Why.TIME_WHICH_DATE)
    if not coming:
        raise Refusal(Why.TIME_PAST)
    if not usable and any(one.is_skipped for one in coming):
        raise Refusal(Why.TIME_SKIPPED)
    if not usable:
        raise Refusal(Why.TIME_TOO_FAR, days=MOST_DAYS_AHEAD)
    return starts, _doubt(phrase, coming)


def _distinct(readings: Iterable[_Reading]) -> list[_Reading]:
    first: dict[float, _Reading] = {}
    for one in readings:
        first.setdefault(one.at, one)
    return [*first.values()]


def _doubt(phrase: Phrase, readings: list[_Reading]) -> Refusal | None:
    if len(readings) == 1:
        return None
    if len({one.minutes % DAY for one in readings}) > 1:
        return Refusal(Why.TIME_WHICH_HOUR)
    if len({one.minutes for one in readings}) > 1:
        return Refusal(Why.TIME_WHICH_NIGHT)
    if len({one.zone for one in readings}) > 1:
        return which_zone(phrase.zones[0], [one.zone for one in readings])
    if len({one.counted_from for one in readings}) > 1:
        return Refusal(Why.TIME_WHOSE_DAY)
    return Refusal(Why.TIME_TWICE)


def _check(phrase: Phrase) -> None:
    """That it says each thing once, and says enough."""
    if phrase.impossible:
        raise Refusal(Why.TIME_NO_SUCH_HOUR, typed=phrase.impossible[0])
    kinds, hours = phrase.kinds, {*phrase.clocks}
    said = (phrase.timestamps, phrase.lengths, phrase.dates, phrase.days_ahead, phrase.weekdays)
    is_exact = phrase.timestamps or "now" in kinds or (phrase.lengths and not hours)
    others = sum(map(bool, (*said, hours, kinds - {"weekly"})))
    is_monthly = "every" in kinds and any(one[0].month is None for one in phrase.dates)
    if any(len(one) > 1 for one in (*said, hours, phrase.zones)) or is_monthly:
        raise Refusal(Why.TIME_CONFLICT)
    if is_exact and others > 1:
        is_of_a_day = phrase.lengths and others == 2 and kinds & {*PERIODS}
        raise Refusal(Why.TIME_NO_HOUR if is_of_a_day else Why.TIME_CONFLICT)
    if not others:
        raise Refusal(Why.TIME_UNREADABLE)
    if not (is_exact or hours):
        is_unclear = phrase.dates and len(phrase.dates[0]) > 1
        raise Refusal(Why.TIME_WHICH_DATE if is_unclear else Why.TIME_NO_HOUR)
    if kinds & {*WEEKS} - {"this"} and not phrase.weekdays:
        raise Refusal(Why.TIME_NO_DAY)


def _zones(words: Words, phrase: Phrase, own: str) -> dict[str, tzinfo | None]:
    """The clocks that it could be read on, by the zone that a weekly night would follow."""
    if not phrase.zones:
        return {own: ZoneInfo(own) if own else None}
    typed = phrase.zones[0]
    names = [one.zone for one in zones_named(words, typed, own)]
    if not names:
        raise Refusal(Why.UNKNOWN_ZONE_NAME, typed=typed)
    if (offset := read_offset(folded(typed))) is not None:
        return {names[0] if {*clocks(names[0])} == {offset} else "UTC": timezone(offset)}
    return {name: ZoneInfo(name) for name in names}


def _readings(
    phrase: Phrase, now: float, zone: str, tz: tzinfo | None, own: str
) -> Iterator[_Reading]:
    if not phrase.clocks:
        yield _Reading(_exact(phrase, datetime.fromtimestamp(now, tz or UTC)), zone)
        return
    readings = _minutes(phrase)
    if tz is None:
        raise Refusal(Why.TIME_NO_ZONE)
    for (today, written), minutes in product(_todays(phrase, now, tz, own), readings):
        days = days_meant(phrase, written, today, minutes)
        moments = [_moments(day, minutes, tz, phrase.zones) for day in days]
        first, *second = next((one for one in moments if max(one) > now), moments[-1])
        is_skipped = any(one < first for one in second)
        for at in [first] if is_skipped else [first, *second]:
            yield _Reading(at, zone, written, minutes, is_skipped, today.toordinal())


def _todays(phrase: Phrase, now: float, tz: tzinfo, own: str) -> list[tuple[date, Date | None]]:
    """With the dates that agree. The "tomorrow" of "tomorrow 8pm ET" may be the server's."""
    is_counted = phrase.days_ahead or phrase.lengths or phrase.kinds & {"next", "next-week"}
    zones = [tz, ZoneInfo(own)] if own and is_counted else [tz]
    todays = [*dict.fromkeys(datetime.fromtimestamp(now, one).date() for one in zones)]
    agreeing = [one for one in todays if _can_be_today(phrase, one)] or todays[:1]
    return [(today, written) for today in agreeing for written in agreed_dates(phrase, today)]


def _can_be_today(phrase: Phrase, today: date) -> bool:
    try:
        return all(days_meant(phrase, one, today, 0) for one in agreed_dates(phrase, today))
    except Refusal:
        return False


def _exact(phrase: Phrase, now: datetime) -> float:
    """Two hours are two hours, whatever the clocks do."""
    if phrase.timestamps or not phrase.lengths:
        return min(phrase.timestamps, default=now.timestamp() - 1)
    return now.timestamp() + seconds_in(phrase.lengths[0], now.date())


def _moments(day: date, minutes: int, tz: tzinfo, letters: list[str]) -> list[float]:
    """Two, where the clocks change. They are in the wrong order if that time is skipped."""
    local = datetime.combine(day, time(), tz) + timedelta(minutes=minutes)
    both = [local.replace(fold=fold) for fold in (0, 1)]
    typed = {one.upper() for one in letters}
    named = [one for one in both if one.tzname() in typed]  # "1:30am EDT"
    is_twice = both[0].timestamp() < both[1].timestamp()
    return [*dict.fromkeys(one.timestamp() for one in (named if is_twice and named else both))]


def _minutes(phrase: Phrase) -> list[int]:
    clock = phrase.clocks[0]
    clock = replace(clock, periods=clock.periods | phrase.kinds & {*PERIODS})
    if not all(one.readings() for one in (clock, *phrase.ends)):
        raise Refusal(Why.TIME_CONFLICT)
    return _range_starts(clock, phrase.ends[0]) if phrase.ends else clock.readings()


def _range_starts(start: Clock, end: Clock) -> list[int]:
    """The 8 of "8-10pm" is in the evening. "10-12pm" is as often meant to end at midnight."""

    def fitting(starts: list[int]) -> list[int]:
        spans = product(starts, end.halves() if end.hour in range(10, 13) else end.readings())
        return [one for one, other in spans if 0 < length(one, other) <= LONGEST_RANGE]

    if end.is_bare and not fitting(start.readings()):
        raise Refusal(Why.TIME_CONFLICT)  # "20-15" and "15-07" are no ranges
    says_half = end.periods and not (end.hour == 12 and "pm" in end.periods)
    if start.periods or not says_half or not (start.is_either_half or start.hour in range(10, 13)):
        return start.readings()
    found = fitting(start.halves())
    return [0, DAY] if 0 in found else found or start.readings()
