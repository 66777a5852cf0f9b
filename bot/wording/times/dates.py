"""Dates in a phrase: "2 jan", "1月2日", "2027-01-02", "2.1." or "the 2nd"."""

import re

from bot.wording.times.phrase import Date, Found, Scanner

CENTURY = 2000


def take_dates(scan: Scanner) -> None:
    scan.each(scan.forms.year_first, _year_first)
    scan.each(scan.forms.three_numbers, _three_numbers)
    scan.each(scan.forms.day_and_month, _named_month)
    scan.each(scan.forms.month_and_day, _named_month)
    scan.each(scan.forms.two_numbers, _two_numbers)
    scan.each(scan.forms.dotted, _dotted)
    scan.each(scan.forms.day_of_month, _day_of_month)


def _year_first(scan: Scanner, found: Found) -> bool:
    return _add(scan, Date(_year(found[1]), int(found[3]), int(found[4])))


def _three_numbers(scan: Scanner, found: Found) -> bool:
    if _order(scan).startswith("y") and len(found[4]) <= 2:
        return _year_first(scan, found)
    return _add(scan, *_in_order(scan, found[1], found[3], found[4]))


def _two_numbers(scan: Scanner, found: Found) -> bool:
    return _add(scan, *_in_order(scan, found[1], found[2], found[3]))


def _named_month(scan: Scanner, found: Found) -> bool:
    known, is_month_first = scan.known, found.start("month") < found.start("day")
    if is_month_first and known.kinds(found["month"], ["weekdays"]):  # Spanish "mar 8"
        return False
    year = _year(found["year"] or found.groupdict().get("first_year"))
    return _add(scan, Date(year, known.value("months", found["month"]), known.number(found["day"])))


def _dotted(scan: Scanner, found: Found) -> bool:
    """The 20.10 of "20.10 18:00" is a date, and that of "tomorrow 20.10" is not."""
    before, after = scan.before(found), scan.after(found)
    dates = _in_order(scan, found[1], found[2], None)
    if scan.phrase.dates or not _is_possible(dates[0]):
        return False
    if scan.follows_at(found) or _is_in_range(scan, before, after):
        return False
    has_hour = re.search(r"\d", before + after)
    if not has_hour and (scan.forms.day.search(scan.rest) or int(found[2]) > 12):
        return False
    return _add(scan, *dates)


def _is_in_range(scan: Scanner, before: str, after: str) -> bool:
    sign = scan.forms.range_sign.match(after)
    starts_one = sign and not scan.known.kinds(sign["word"] or "", ["at"])
    ends_one = re.search(r"\d ?[-~] ?$", before) or scan.forms.ends_in_range_word.search(before)
    return bool(starts_one or ends_one)


def _day_of_month(scan: Scanner, found: Found) -> bool:
    is_full_stop = found[0].endswith(".") and not re.search(r"\d", scan.after(found))
    return not is_full_stop and _add(scan, Date(None, None, scan.known.number(found["day"])))


def _add(scan: Scanner, *readings: Date) -> bool:
    scan.phrase.dates.append([*readings])
    return True


def _in_order(scan: Scanner, first: str, second: str, year: str | None) -> list[Date]:
    """English is written both ways. Another language has its own, unless that makes no date."""
    both = [Date(_year(year), int(first), int(second)), Date(_year(year), int(second), int(first))]
    if _order(scan).startswith("d"):
        both.reverse()
    possible = [*dict.fromkeys(filter(_is_possible, both))] or both[:1]
    return possible if scan.known.is_english else possible[:1]


def _order(scan: Scanner) -> str:
    return str(scan.known.locale.date_formats["short"].pattern)


def _year(digits: str | None) -> int | None:
    return int(digits) + (CENTURY if len(digits) <= 2 else 0) if digits else None


def _is_possible(date: Date) -> bool:
    return 1 <= (date.month or 0) <= 12 and 1 <= date.day <= 31
