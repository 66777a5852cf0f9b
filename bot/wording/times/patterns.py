"""The forms in which a time is written, as patterns over one language's vocabulary."""

import re
from functools import cache

from bot.wording import Words
from bot.wording.times.vocabulary import DAYS, LETTER, MEANINGFUL, MEANINGLESS, PERIODS, vocabulary

TAKEN = "\0"  # stands for each character that has been read

_START = r"(?<!\d)(?<!\d[:./])"  # of a number that is not the rest of another
_END = r"(?!\d|[:./]\d)"


class Patterns:
    timestamp = re.compile(r"<t:(\d{1,11})(?::[a-z])?>")
    offset = re.compile(
        rf"(?<!{LETTER})(?:utc|gmt) ?[+-] ?\d[\d:.]*|(?<=.)\+\d[\d:]*"
        # "20:00-05:00" is a range, unless it ends a date in the ISO form.
        r"|(?:(?<= )|(?<=t\d\d:\d\d)|(?<=t\d\d:\d\d:\d\d))-(?:0\d|1[0-2]):?[03]0(?!\d| ?[ap]m)"
    )
    year_first = re.compile(rf"{_START}(\d{{4}})([-/.]) ?(\d\d?)\2 ?(\d\d?)(?![\d:])(?:t(?=\d))?")

    def __init__(self, words: Words) -> None:
        self._known = vocabulary(words)
        self._any = any_of = self._known.any_of
        # In Chinese, the numeral after "week" is the name of a day.
        self._spelt = f"(?<![周期拜]){any_of('numbers')}"
        self._number = rf"(?:{_START}\d\d?(?!\d)|{self._spelt})"
        # German "8 am Freitag" is no time of the morning.
        a = r"(?<! )a|a(?!m \w)" if self._known.is_own("the", "am") else "a"
        self._half = rf"(?:{a}|p)\.? ?m(?!{LETTER})\.?|(?<=\d)[ap](?!{LETTER}| ?\d)"
        self._not_an_hour = rf"(?!\d|:|\.\d\d(?![\d.])| ?(?:{self._half}|{any_of('oclock')}))"
        self._compile_lengths()
        self._compile_dates()
        self.clock = re.compile(self._clock())
        self.range_sign = re.compile(rf" ?(?:[-~]+|(?P<word>{any_of('to')})) ?(?:{any_of('at')} )?")
        self.until = re.compile(rf" ?{any_of('until')}")
        self.ends_in_at = re.compile(rf"{any_of('at')}\.? ?$")
        self.ends_in_range_word = re.compile(rf"(?:{any_of('from')}|\d ?{any_of('to')}) ?$")
        self.ends_in_weekday = re.compile(rf"{any_of('weekdays')}\.?,? $")
        self.day = re.compile(any_of(*DAYS))
        self.word = re.compile(any_of(*MEANINGFUL, *MEANINGLESS, "daily"))

    def _compile_lengths(self) -> None:
        any_of, more = self._any, self._any("minutes-after")
        length = (
            rf"(?:(?P<count>{_START}\d+(?:[.,]\d+)?|{self._spelt}) ?(?P<half>{more})? ?)?"
            rf"(?P<unit>{any_of('units')})"
            rf"(?: ?(?P<half_after>{more})| ?(?P<rest>[0-5]?\d)(?![\d.,:]| ?\w))?"
        )
        one = re.sub(r"\?P<\w+>", "?:", length)
        lengths = rf"{one}(?:\.?,? ?(?:{any_of('and')} )?(?=\d|{self._spelt}){one})*"
        self.length, self.lengths = re.compile(length), re.compile(lengths)
        self.no_unit = re.compile(rf"{any_of('in')} (\d[\d:.,]*)$")
        self.lengths_after_word = re.compile(
            rf"(?P<word>{any_of('in', 'ago')}) ?(?P<all>{lengths})(?: ?{any_of('later')})?"
        )
        self.lengths_before_word = re.compile(
            rf"(?P<all>{lengths}) ?(?P<word>{any_of('later', 'ago')})"
        )

    def _compile_dates(self) -> None:
        any_of, number, not_an_hour = self._any, self._number, self._not_an_hour
        ordinal, month, of = any_of("ordinal"), any_of("months"), f"(?:{any_of('of')} )?"
        year_word = f"(?: ?{any_of('year')})"
        year = rf"(?:\.?,? {of}(?P<year>20\d\d){not_an_hour}{year_word}?)?"
        self.three_numbers = re.compile(
            rf"{_START}(\d\d?)([-/.]|\. (?=\d\d?\. \d\d?\.(?!\d)))(\d\d?)\2"
            rf"(\d{{4}}|\d\d?){_END}{year_word}?"
        )
        self.day_and_month = re.compile(
            rf"(?P<day>{_START}\d\d?){ordinal}?[ /-]?{of}(?!\d)(?P<month>{month}){year}"
        )
        self.month_and_day = re.compile(
            rf"(?:(?P<first_year>\d{{4}}){year_word} ?)?(?<!\d)(?P<month>{month})\.?[ /-]?"
            rf"(?:the )?(?P<day>{number}){not_an_hour}{ordinal}?{year}"
        )
        # "10/7", "10.7.", or "10-7" with an hour after it.
        self.two_numbers = re.compile(
            rf"{_START}(\d\d?)(?:/|\. ?(?=\d\d?\.(?!\d))|-(?=\d\d? \d))(\d\d?){_END}"
            r"(?:\. ?(20\d\d))?"
        )
        self.dotted = re.compile(rf"{_START}(\d\d?)\.(\d\d?){not_an_hour}")
        self.day_of_month = re.compile(
            rf"(?:{any_of('the')} ?(?=\d)|(?={number} ?{ordinal}(?!(?<=\.)\d)))"
            rf"(?P<day>{number}){not_an_hour}(?: ?{ordinal})?"
        )

    def _clock(self) -> str:
        any_of, number, half = self._any, self._number, self._half
        period, oclock, more = any_of(*PERIODS), any_of("oclock"), any_of("minutes-after")
        hour = rf"{_START}\d\d?(?=[0-5][05](?![\d/])|[0-5]\d ?(?:{half}))|{number}"  # 2030, 830pm
        mark = rf"[:.,h]?| (?=(?:1[3-9]|[2-5]\d) ?(?:{half}))"  # "8 30 pm"
        if self._known.locale.language == "ru":
            mark += "|-(?=00|[3-5])"
        digits = (
            rf"(?P<hour>{hour})"
            rf"(?:(?:{mark})(?P<minute>\d\d)(?!\d)(?::00(?:\.0+)?|(?<=h\d\d)m(?:in)?\b)?)?"
        )
        said = rf"(?!{more})(?P<said>{number})(?! ?{oclock}|:)(?: ?(?P<unit>{any_of('units')}))?"
        twelve = (
            rf"(?P<twelve>{any_of('noon', 'midnight')})"
            rf"(?: (?P<past>1[3-9]|[2-5]\d){self._not_an_hour}|(?! ?{number}))"
        )
        return (
            rf"(?:(?P<before>{period}|[ap]m(?=\d))[のは]? ?)??"
            rf"(?:(?P<less>{any_of('minutes-before')}) )?"
            rf"(?:{digits}(?: ?(?P<oclock>{oclock})(?(minute)|(?: ?{said})?))?|{twelve})"
            rf"(?: ?(?P<more>{more}))?(?: ?(?P<half>{half}))?(?: ?(?P<after>{period})(?!\d))?"
        )


patterns = cache(Patterns)
