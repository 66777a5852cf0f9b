"""From a text to a phrase. What no form takes must be a time zone, or it is refused by name."""

import re
from itertools import product

from bot.table.refusal import Refusal, Why
from bot.wording import Words
from bot.wording.times.dates import take_dates
from bot.wording.times.hours import take_hours
from bot.wording.times.lengths import take_bare_length, take_lengths
from bot.wording.times.patterns import TAKEN
from bot.wording.times.phrase import Found, Phrase, Scanner
from bot.wording.times.spelling import folded, tidied
from bot.wording.times.vocabulary import KINDS, LETTER
from bot.wording.times.zones.reading import zones_named

LONGEST_TEXT = 100
LONGEST_ZONE_EDGE = 3  # words of a zone's name that mean something else too, as in "La Paz"

_LEFT_OVER = re.compile(rf"""[^{TAKEN}\s,.;:!?()\[\]@'"`*_/~·、。・-]+""")
_WORD = re.compile(rf"{LETTER}+|[^\W\d]")

Span = tuple[int, int]


def read_phrase(words: Words, typed: str, *, is_range: bool = False) -> Phrase:
    typed = tidied(typed)
    if len(typed) > LONGEST_TEXT:
        raise Refusal(Why.TIME_UNREADABLE)
    scan = _scanned(words, typed, is_range)
    spans = _possible_zones(scan)
    zones = (
        one for one in spans if zones_named(words, typed[slice(*one)], well_known=not is_range)
    )
    scans = [_scanned(words, typed, is_range, zone) for zone in zones] or [scan]
    scan = min(scans, key=lambda one: len(_left_over(one)))
    if _left_over(scan):
        raise _why_not(words, scan)
    return scan.phrase


def _scanned(words: Words, typed: str, is_range: bool, zone: Span | None = None) -> Scanner:
    """The order matters: a number is a day or an hour only if nothing before has a use for it."""
    scan = Scanner(words, typed, is_range=is_range)
    if zone:
        scan.phrase.zones.append(typed[slice(*zone)])
        scan.take(*zone)
    scan.each(scan.forms.timestamp, _timestamp)
    scan.each(scan.forms.offset, _offset)
    if not is_range:
        take_lengths(scan)
        take_dates(scan)
        take_bare_length(scan)
    take_hours(scan)
    scan.each(scan.forms.word, _word)
    return scan


def _timestamp(scan: Scanner, found: Found) -> bool:
    scan.phrase.timestamps.add(int(found[1]))
    return True


def _offset(scan: Scanner, found: Found) -> bool:
    hours_before = re.findall(r"\d[\d:.h]*", scan.before(found))
    if scan.is_range and found[0].startswith("-") and len(hours_before) < 2:  # "22:00 -08:00"
        return False
    scan.phrase.zones.append(found[0].rstrip("."))
    return True


def _word(scan: Scanner, found: Found) -> bool:
    if scan.known.kinds(found[0], ["daily"]):
        return scan.is_range
    if scan.known.kinds(found[0], scan.phrase.kinds & {"next", "next-week"}):  # "next next"
        return False
    scan.note(found[0])
    return True


def _left_over(scan: Scanner) -> list[Span]:
    return [one.span() for one in _LEFT_OVER.finditer(scan.rest)]


def _possible_zones(scan: Scanner) -> list[Span]:
    """The stretches that hold all that is left over, longest first."""
    if not (left := _left_over(scan)):
        last = re.search(r"(?<= )[A-Z]{2}$", scan.typed)  # in Polish, "pt" is Friday
        return [last.span()] if last else []
    first, last_end = left[0][0], left[-1][1]
    spans = [one.span() for one in _WORD.finditer(folded(scan.typed))]
    starts = [first, *[start for start, _ in spans if start < first][-LONGEST_ZONE_EDGE:]]
    ends = [last_end, *[end for _, end in spans if end > last_end][:LONGEST_ZONE_EDGE]]
    return sorted(product(starts, ends), key=lambda span: span[0] - span[1])


def _why_not(words: Words, scan: Scanner) -> Refusal:
    """It names a word that is never understood before one that is only out of place."""
    if bare := scan.forms.no_unit.search(folded(scan.typed)):  # "in 20"
        return Refusal(Why.NO_UNIT, typed=bare[1])
    left = dict.fromkeys(scan.typed[start:end] for start, end in _left_over(scan))
    unknown = [one for one in left if not zones_named(words, one, well_known=True)]
    unknown.sort(key=lambda one: one.isdecimal() or bool(scan.known.kinds(folded(one), KINDS)))
    if not unknown:
        return Refusal(Why.TIME_CONFLICT)
    return Refusal(Why.TIME_UNKNOWN_WORD, typed=unknown[0])
