"""What a typed time says, and the text from which each form takes its part."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.wording import Words
from bot.wording.times.clock import Clock
from bot.wording.times.patterns import TAKEN, patterns
from bot.wording.times.spelling import folded
from bot.wording.times.vocabulary import DAYS, MEANINGFUL, MEANINGLESS, vocabulary

Found = re.Match[str]


class Date(NamedTuple):
    year: int | None
    month: int | None
    day: int


class Length(NamedTuple):
    seconds: float
    months: float


@dataclass
class Phrase:
    """Whatever is said twice is here twice, for its reader to compare or refuse."""

    timestamps: set[int] = field(default_factory=set)
    lengths: list[Length] = field(default_factory=list)
    dates: list[list[Date]] = field(default_factory=list)  # each with all that it could mean
    days_ahead: set[int] = field(default_factory=set)
    weekdays: set[int] = field(default_factory=set)
    clocks: list[Clock] = field(default_factory=list)
    ends: list[Clock] = field(default_factory=list)  # of a range that the first clock starts
    kinds: set[str] = field(default_factory=set)  # of the words that stand by themselves
    zones: list[str] = field(default_factory=list)  # as typed
    impossible: list[str] = field(default_factory=list)  # such as "25:00"


class Scanner:
    """A text that `is_range` is every day's hours, and so has no dates or lengths of time."""

    def __init__(self, words: Words, typed: str, *, is_range: bool) -> None:
        self.typed, self.is_range = typed, is_range
        self.known, self.forms = vocabulary(words), patterns(words)
        self.rest = folded(typed)
        self.phrase = Phrase()

    def each(self, form: re.Pattern[str], read: Callable[["Scanner", Found], bool]) -> None:
        """Takes out every match that `read` can use."""
        for found in form.finditer(self.rest):
            if read(self, found):
                self.take(*found.span())

    def take(self, start: int, end: int) -> None:
        self.rest = self.rest[:start] + TAKEN * (end - start) + self.rest[end:]

    def before(self, found: Found) -> str:
        return self.rest[: found.start()]

    def after(self, found: Found) -> str:
        return self.rest[found.end() :]

    def follows_at(self, found: Found) -> bool:
        return self.forms.ends_in_at.search(self.before(found)) is not None

    def note(self, word: str, *, but: tuple[str, ...] = ()) -> None:
        """All that a word says by itself."""
        for kind in self.known.kinds(word, (*MEANINGFUL, *MEANINGLESS)) - {*MEANINGLESS, *but}:
            if kind in DAYS:
                self.phrase.days_ahead.add(DAYS[kind])
            elif kind in ("weekdays", "every-weekday"):
                self.phrase.weekdays.add(self.known.value(kind, word))
            self.phrase.kinds.add("every" if kind == "every-weekday" else kind)
