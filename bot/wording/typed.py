"""Numbers and lengths of time, as someone types them in their own language.

Babel knows each language's digits, separators and units, and the catalogue adds its own words.
"""

import re
import unicodedata
from contextlib import suppress
from decimal import Decimal
from functools import cache
from typing import Any

from babel.numbers import NumberFormatError, parse_decimal
from babel.units import format_unit

from bot.table.refusal import Refusal, Why
from bot.wording import Words
from bot.wording.options import IN_SECONDS, duration, label
from render.catalogue import ENGLISH
from rules import Game
from rules.options import Option

_UNITS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400}
_COUNTS = (1, 2, 3, 5, 11, 21, 100)  # between them, these take every plural form
_NUMBER = re.compile(r"(\d+(?:[.,\u066b\u066c]\d+)*)")
_SPACED_THOUSANDS = re.compile(r"(?<=\d)[ '\u2019](?=\d{3}(?!\d))")


def read_number(words: Words, game: Game, option: Option, typed: str) -> int | None:
    """A value that a numeric option accepts. Anything else is refused, with the reason."""
    text = _plain(typed).removeprefix(_plain(label(words, game, option))).strip(" :")
    if option.accepts(None) and text in _unset(words):
        return None
    is_time = option.name in IN_SECONDS
    is_bare = _NUMBER.fullmatch(text) is not None
    amount = _amount(words, text) if is_bare else _seconds(words, text) if is_time else None
    if amount is not None and amount == int(amount) and option.accepts(int(amount)):
        return int(amount)
    if is_time and is_bare and amount and option.accepts(int(amount * 60)):
        raise Refusal(Why.NO_UNIT, typed=typed)
    raise Refusal(Why.BAD_OPTION, game=game, option=option, value=typed)


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).replace("İ", "i").casefold()
    kept = (str(unicodedata.decimal(ch, ch)) for ch in text if unicodedata.category(ch) != "Cf")
    return _SPACED_THOUSANDS.sub("", " ".join("".join(kept).split())).rstrip(".")


def _amount(words: Words, digits: str) -> Decimal:
    """A mark that is a fraction to some readers and thousands to others is not guessed at."""
    written = digits.replace("\u066b", ".").replace("\u066c", ",")
    for locale in (words.cldr, ENGLISH):
        with suppress(NumberFormatError):
            amount = parse_decimal(written, locale, strict=True)
            if amount.as_tuple().exponent == -3:
                break
            return amount
    if digits.isdigit():  # with zeros in front
        return Decimal(digits)
    raise Refusal(Why.UNCLEAR_NUMBER, typed=digits)


def _seconds(words: Words, text: str) -> Decimal | None:
    if (shown := _as_shown(words, text)) is not None:
        return Decimal(shown)
    if re.fullmatch(r"\d+(:\d+)+", text):
        raise Refusal(Why.NO_UNIT, typed=text)
    before, *parts = _NUMBER.split(text)
    if before or not parts:
        return None
    total = Decimal(0)
    for digits, after in zip(parts[::2], parts[1::2], strict=True):
        if not after:
            raise Refusal(Why.NO_UNIT, typed=digits)
        unit = _bare(after).removesuffix(_joiner(words)).strip()
        if (size := _units(words).get(_bare(after)) or _units(words).get(unit)) is None:
            return None
        total += _amount(words, digits) * size
    return total


def _as_shown(words: Words, text: str) -> int | None:
    """Whatever we show can be typed back, even where it has no digits or its unit comes first."""
    counts = (1, 2, *map(int, re.findall(r"\d{1,6}", text)))
    lengths = (count * size for count in counts for size in _UNITS.values())
    return next((one for one in lengths if _plain(duration(words, one)) == text), None)


@cache
def _units(words: Words) -> dict[str, int]:
    """Seconds, by each word for a unit. English ones count where the language has no other use."""
    found = {} if words.locale == ENGLISH else dict(_units(Words(words.folders)))
    for unit, size in _UNITS.items():
        found |= dict.fromkeys(unit_names(words, unit), size)
    return found


def unit_names(words: Words, unit: str) -> list[str]:
    """This language's words for a unit of time, which is named in English."""
    own = {
        "second": words.say("typed-seconds"),
        "minute": words.say("typed-minutes"),
        "hour": words.say("typed-hours"),
        "day": words.say("typed-days"),
    }
    names: list[str] = []
    lengths: list[Any] = ["long"]  # the short names of longer units clash, as "m" does
    if unit in own:
        names += _alternatives(own[unit])
        names += (duration(words, count * _UNITS[unit]) for count in _COUNTS)
        lengths += ["short", "narrow"]
    for length in lengths:
        names += (format_unit(n, f"duration-{unit}", length, locale=words.cldr) for n in _COUNTS)
    return [_bare(name) for name in names if _bare(name)]


def _bare(text: str) -> str:
    return re.sub(r"[\d.,]", "", _plain(text)).strip()


def _joiner(words: Words) -> str:
    """The "and" of "1 hour and 30 minutes"."""
    return _bare(words.listed("12"))


def _unset(words: Words) -> set[str]:
    return {
        word
        for one in (words, Words(words.folders))
        for word in (_plain(one.say("value-not-set")), *_alternatives(one.say("typed-not-set")))
    }


def means_no_quiet_hours(words: Words, typed: str) -> bool:
    said = (one.say("typed-quiet-off") for one in (words, Words(words.folders)))
    off = {word for one in said for word in _alternatives(one)}
    return _plain(typed) in {*off, *_unset(words), "", "0", "-"}


def _alternatives(said: str) -> list[str]:
    """The words of a message that lists them with commas between."""
    return [word for one in re.split("[,\u3001\uff0c]", said) if (word := _plain(one))]
