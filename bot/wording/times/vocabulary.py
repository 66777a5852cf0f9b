"""The words for times in one language and in English, from the catalogue and from Babel."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from babel import Locale

from bot.wording import Words
from bot.wording.times.spelling import folded, tidied
from bot.wording.typed import unit_names
from render.catalogue import ENGLISH

DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1, "day-after": 2}
PERIODS = ("am", "morning", "daytime", "noon", "afternoon", "evening", "night", "midnight")
WEEKS = ("this", "next", "this-week", "next-week", "every")  # these go with a weekday
MEANINGFUL = (*DAYS, *PERIODS, *WEEKS, "weekly", "now", "weekdays", "every-weekday")
MEANINGLESS = ("at", "from", "the", "filler")
KINDS = (
    *(*MEANINGFUL, *MEANINGLESS, "oclock", "minutes-before", "minutes-after", "to", "until"),
    *("ordinal", "year", "numbers", "in", "later", "ago", "units", "zone", "home-zone"),
    *("american-zones", "daily", "of", "and"),
)
UNITS = ("second", "minute", "quarter", "half", "hour", "day", "week", "month", "year")

LETTER = "[a-zß-ɏа-я]"  # of the scripts that put spaces between words
_EDGE = rf"(?:(?<!{LETTER})|(?!{LETTER}))"
_FRACTIONS = (15, 30, -15, -30)
_TEN = "十"


class Vocabulary:
    """Each word of a kind has a value: the number of its group in the catalogue, from 0."""

    def __init__(self, words: Words) -> None:
        self.locale = Locale.parse(words.cldr)
        self.is_english = words.locale == ENGLISH
        self._kinds: dict[str, dict[str, int]] = defaultdict(dict)
        self._spelt: dict[str, set[str]] = defaultdict(set)
        self._own: set[tuple[str, str]] = set()
        for one in dict.fromkeys((words.in_language(ENGLISH), words)):
            for kind, value, word in _entries(one):
                if word := folded(tidied(word)):
                    self._kinds[kind][_joined(word)] = value
                    self._spelt[kind].add(word)
                    if one.locale != ENGLISH:
                        self._own.add((kind, _joined(word)))

    def any_of(self, *kinds: str) -> str:
        """A pattern for a whole word of these kinds."""
        words = sorted(set().union(*(self._spelt[kind] for kind in kinds)))
        patterns = map(_pattern, sorted(words, key=len, reverse=True))
        return f"(?:{_EDGE}(?:{'|'.join(patterns) or '(?!)'}){_EDGE})"

    def value(self, kind: str, word: str) -> int:
        return self._kinds[kind][_joined(word)]

    def kinds(self, word: str, among: Iterable[str]) -> set[str]:
        """What it means in this language, or else in English."""
        found = {kind for kind in among if _joined(word) in self._kinds[kind]}
        return {kind for kind in found if self.is_own(kind, word)} or found

    def is_own(self, kind: str, word: str) -> bool:
        """Of this language, and not only English."""
        return (kind, _joined(word)) in self._own

    def minutes(self, kind: str, word: str | None) -> int:
        """What a word such as "half past" adds to an hour."""
        return _FRACTIONS[self.value(kind, word)] if word else 0

    def number(self, text: str) -> int:
        return int(text) if text.isdecimal() else self.value("numbers", text) + 1


vocabulary = cache(Vocabulary)


def _entries(words: Words) -> Iterator[tuple[str, int, str]]:
    for kind in KINDS:
        groups = [group.split(",") for group in words.say(f"typed-time.{kind}").split(";")]
        yield from ((kind, at, word) for at, group in enumerate(groups) for word in group)
        if kind == "numbers" and _TEN in groups[-1][0]:
            yield from ((kind, number - 1, word) for number, word in _numerals(groups))
    locale = Locale.parse(words.cldr)
    for context in ("format", "stand-alone"):
        for width in ("wide", "abbreviated"):
            for kind, names in (("weekdays", locale.days), ("months", locale.months)):
                yield from ((kind, *one) for one in _undotted(names[context][width].items()))
    yield from (("months", at, name[:3]) for at, name in _long_months(locale))
    yield "months", 9, "sept"
    for unit in ("second", "minute", "hour", "day", "week", "month", "year"):
        yield from (("units", UNITS.index(unit), name) for name in unit_names(words, unit))


def _undotted(names: Iterable[tuple[int, str]]) -> list[tuple[int, str]]:
    return [(value, name.rstrip(".")) for value, name in names]


def _long_months(locale: Locale) -> list[tuple[int, str]]:
    """Those that people cut to three letters, which French cannot do with June and July."""
    names = [*locale.months["format"]["wide"].items()]
    starts = [name[:3] for _, name in names]
    return [(at, name) for at, name in names if name[:3].isalpha() and starts.count(name[:3]) == 1]


def _numerals(groups: list[list[str]]) -> Iterator[tuple[int, str]]:
    """Those of Chinese and Japanese, up to 59."""
    digits = ["", *(group[0].strip() for group in groups[:9])]
    yield from ((number, f"零{digit}") for number, digit in enumerate(digits))
    for number in range(11, 60):
        tens, ones = divmod(number, 10)
        yield number, (digits[tens] if tens > 1 else "") + _TEN + digits[ones]


def _pattern(word: str) -> str:
    return "[ -]?".join(map(re.escape, re.split("(?<=.)[ -]", word)))


def _joined(word: str) -> str:
    return re.sub("[ -]", "", word)
