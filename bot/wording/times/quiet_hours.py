"""Quiet hours as people type them: "22-8", "10pm to 7am Berlin" or "off"."""

from dataclasses import replace
from itertools import product

from bot.table.clocks.quiet_hours import MOST_HOURS
from bot.table.refusal import Refusal, Why
from bot.wording import Words
from bot.wording.times.clock import DAY, length
from bot.wording.times.phrase import Phrase
from bot.wording.times.reading import read_phrase
from bot.wording.times.vocabulary import PERIODS
from bot.wording.times.zones.reading import read_zone
from bot.wording.typed import means_no_quiet_hours

Hours = tuple[int, int]  # minutes after midnight


def read_quiet_hours(words: Words, typed: str, zone: str) -> tuple[Hours | None, str]:
    """The start and end, and any zone that was typed with them, or else `zone`."""
    if means_no_quiet_hours(words, typed):
        return None, zone
    phrase = _phrase(words, typed)
    start, end = phrase.clocks[0], phrase.ends[0]
    start = replace(start, periods=start.periods | phrase.kinds & {*PERIODS})
    # The 7 of "11pm-7" may be in either half of the day.
    has_halves = start.periods or end.periods
    pairs = product(*(one.halves() if has_halves else one.readings() for one in (start, end)))
    hours = min((one for one in pairs if length(*one)), key=lambda one: length(*one), default=None)
    if hours is None:
        raise Refusal(Why.QUIET_UNREADABLE)
    if length(*hours) > MOST_HOURS * 60:
        raise Refusal(Why.QUIET_TOO_LONG, limit=MOST_HOURS)
    zone = read_zone(words, phrase.zones[0], zone) if phrase.zones else zone
    return (hours[0] % DAY, hours[1] % DAY), zone


def _phrase(words: Words, typed: str) -> Phrase:
    try:
        phrase = read_phrase(words, typed, is_range=True)
    except Refusal as refusal:
        if refusal.why is Why.TIME_UNKNOWN_WORD:
            raise Refusal(Why.QUIET_UNKNOWN_WORD, **refusal.facts) from None
        raise Refusal(Why.QUIET_UNREADABLE) from None
    is_one_range = len(phrase.clocks) == len(phrase.ends) == 1 and len(phrase.zones) <= 1
    if (
        not is_one_range
        or phrase.impossible
        or phrase.timestamps
        or phrase.kinds - {*PERIODS, "every"}
    ):
        raise Refusal(Why.QUIET_UNREADABLE)
    return phrase
