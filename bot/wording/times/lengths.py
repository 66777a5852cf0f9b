"""Lengths of time in a phrase: "in 2h", "1時間半後", "vor zwei Tagen"."""

import re

from bot.wording.times.phrase import Found, Length, Scanner
from bot.wording.times.vocabulary import UNITS

_SECONDS = dict(zip(UNITS, (1, 60, 900, 1800, 3600, 86400, 7 * 86400), strict=False))
_MONTHS = {"month": 1, "year": 12}
_EVENING_HOURS = [str(hour) for hour in range(13, 24)]


def take_lengths(scan: Scanner) -> None:
    scan.each(scan.forms.lengths_after_word, _with_word)
    scan.each(scan.forms.lengths_before_word, _with_word)


def take_bare_length(scan: Scanner) -> None:
    """In English "2h" is one. But "20h" is a time of day, as any number of hours is in French."""
    first = scan.forms.length.match(scan.rest)
    if not (first and first["count"] and scan.forms.lengths.fullmatch(scan.rest)):
        return
    count, unit = first["count"], first["unit"]
    is_an_hour = (
        first["rest"]
        or scan.known.is_own("oclock", unit)
        or (unit == "h" and count in _EVENING_HOURS)
        or (scan.known.kinds(unit, ["oclock"]) and len(count) == len("2000"))
    )
    if not is_an_hour and _add(scan, scan.rest, 1):
        scan.take(0, len(scan.rest))


def _with_word(scan: Scanner, found: Found) -> bool:
    return _add(scan, found["all"], -1 if scan.known.kinds(found["word"], ["ago"]) else 1)


def _add(scan: Scanner, text: str, sign: int) -> bool:
    known, seconds, months = scan.known, 0.0, 0.0
    for part in scan.forms.length.finditer(text):
        unit, count = UNITS[known.value("units", part["unit"])], part["count"] or "1"
        # The mark in "1,000" may be for thousands or for a fraction.
        if re.search(r"[.,]\d{3}", count) or (part["rest"] and unit != "hour"):
            return False
        amount = float(count.replace(",", ".")) if count[0].isdecimal() else known.number(count)
        sixtieths = known.minutes("minutes-after", part["half"] or part["half_after"])
        amount += (sixtieths + int(part["rest"] or 0)) / 60
        seconds += amount * _SECONDS.get(unit, 0)
        months += amount * _MONTHS.get(unit, 0)
    scan.phrase.lengths.append(Length(sign * round(seconds), sign * months))
    return True
