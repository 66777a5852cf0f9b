"""Times of day in a phrase, and ranges of them: "20h30", "halb neun abends", "8-10pm"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from bot.wording.times.clock import Clock
from bot.wording.times.phrase import Date, Found, Scanner
from bot.wording.times.vocabulary import LETTER, PERIODS, UNITS

LATEST_JAPANESE_HOUR = 29  # the small hours count on from the evening before


def take_hours(scan: Scanner) -> None:
    phrase = scan.phrase
    # A number in words needs some sign that it is an hour.
    all_found = scan.forms.clock.finditer(scan.rest)
    hours = [one for one in all_found if one[0].isdecimal() or not _is_bare(scan, one)]
    if pair := next((pair for pair in pairwise(hours) if _is_with_minutes(scan, *pair)), None):
        phrase.clocks.append(_clock_with_minutes(scan, *pair))
        scan.take(pair[0].start(), pair[1].end())
        hours = [one for one in hours if one not in pair]
    if pair := next((pair for pair in pairwise(hours) if _is_range(scan, *pair)), None):
        start, end = pair
        phrase.clocks.append(_clock(scan, start))
        phrase.ends.append(_clock(scan, end))
        scan.take(start.start(), (scan.forms.until.match(scan.rest, end.end()) or end).end())
        hours = [one for one in hours if one not in pair]
    for found in sorted(hours, key=lambda one: _is_bare(scan, one)):
        if _is_day_of_month(scan, found):
            phrase.dates.append([Date(None, None, int(found[0]))])
        elif phrase.clocks and _is_bare(scan, found):
            continue
        else:
            phrase.clocks.append(_clock(scan, found))
        scan.take(*found.span())


def _is_day_of_month(scan: Scanner, found: Found) -> bool:
    """As in "fri 10 8pm" and "friday 13". In "fri 8", the hour is refused as unclear."""
    if not re.fullmatch(r"\d\d?", found[0]) or scan.after(found).startswith("'"):
        return False
    is_no_hour = bool(scan.phrase.clocks) or int(found[0]) >= 12
    return is_no_hour and scan.forms.ends_in_weekday.search(scan.before(found)) is not None


def _is_bare(scan: Scanner, found: Found) -> bool:
    return (found[0] == found["hour"] or found[0].isdecimal()) and not scan.follows_at(found)


def _is_with_minutes(scan: Scanner, hour: Found, minutes: Found) -> bool:
    """In Spanish, "a las 8 y 10" is ten past eight, and "entre 8 y 10" is a range."""
    between = scan.rest[hour.end() : minutes.start()]
    if scan.is_range or not (scan.known.is_own("and", between) and minutes["hour"]):
        return False
    has_more = any(part for one in (hour, minutes) for part in one.group("minute", "said", "more"))
    if has_more or minutes["oclock"] or scan.known.number(minutes["hour"]) >= 60:
        return False
    return not scan.forms.ends_in_range_word.search(scan.before(hour))


def _clock_with_minutes(scan: Scanner, hour: Found, minutes: Found) -> Clock:
    clock, past = _clock(scan, hour), scan.known.number(minutes["hour"])
    periods = clock.periods | {*_periods(scan, minutes)}
    return replace(clock, minutes=clock.minutes + past, periods=periods, is_bare=False)


def _is_range(scan: Scanner, start: Found, end: Found) -> bool:
    between = scan.rest[start.end() : end.start()]
    sign = scan.forms.range_sign.fullmatch(between)
    if scan.is_range:
        return bool(sign) or between == " "
    if sign is None or (between == " -" and end[0].isdecimal()):  # "8pm -5" may be an offset
        return False
    # In "vendredi 10 à 20h", the 10 is the day.
    may_be_a_day = sign["word"] and scan.known.kinds(sign["word"], ["at"]) and _is_bare(scan, start)
    return not may_be_a_day or bool(scan.forms.ends_in_range_word.search(scan.before(start)))


def _clock(scan: Scanner, found: Found) -> Clock:
    known, typed = scan.known, scan.typed[slice(*found.span())]
    hour, minutes = known.number(found["hour"]) if found["hour"] else 12, _minutes(scan, found)
    if minutes >= 60 or not _is_on_the_clock(scan, found, hour, minutes):
        scan.phrase.impossible.append(typed)
    minutes += known.minutes("minutes-before", found["less"])
    minutes += known.minutes("minutes-after", found["more"])
    periods = frozenset(_periods(scan, found))
    return Clock(hour, minutes, periods, _is_either_half(scan, found, hour), typed.isdecimal())


def _is_on_the_clock(scan: Scanner, found: Found, hour: int, minutes: int) -> bool:
    if found["half"] and hour > 12:  # "20:00 pm" is plain enough, but "13pm" is a slip
        return hour < 24 and bool(found["minute"]) and found["half"].startswith("p")
    if scan.known.locale.language == "ja":
        return hour <= LATEST_JAPANESE_HOUR
    return (hour, minutes) <= (24, 0)


def _minutes(scan: Scanner, found: Found) -> int:
    if not found["said"]:
        return int(found["minute"] or found["past"] or 0)
    is_minutes = not found["unit"] or UNITS[scan.known.value("units", found["unit"])] == "minute"
    return scan.known.number(found["said"]) if is_minutes else 60


def _periods(scan: Scanner, found: Found) -> Iterator[str]:
    for word in filter(None, found.group("before", "twelve", "half", "after")):
        if kinds := scan.known.kinds(word, PERIODS):
            scan.note(word, but=PERIODS)
        yield from kinds or [f"{word[0]}m"]


def _is_either_half(scan: Scanner, found: Found, hour: int) -> bool:
    """Most languages have no "am", so there 10:30 and "10 Uhr" are the morning, as 08:30 is."""
    is_english, is_spoken = scan.known.is_english, found["less"] or found["more"]
    if scan.is_range or not 1 <= hour <= 12 or re.match(r"0|\d{4}", found[0]):
        return False
    if found["minute"] and hour >= 10 and scan.forms.year_first.match(scan.typed):  # the ISO form
        return False
    if hour == 12:
        return is_english and not found["minute"]
    if hour < 10 or is_english or is_spoken:
        return True
    is_spanish_speech = (  # "el viernes a las 10:30" is as often at night
        scan.known.locale.language == "es" and scan.follows_at(found) and not scan.phrase.dates
    )
    is_morning = found["minute"] and not is_spanish_speech
    return not (is_morning or re.match(LETTER, found["oclock"] or ""))
