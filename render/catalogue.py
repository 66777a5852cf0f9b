"""Message catalogues, and the one adapter that formats them.

It is here, below the bot, because a program that only draws must get its English too.
"""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from fluent.runtime.types import fluent_number

from render.fluent_files import ENGLISH, BadMessage, Catalogue, catalogue_files, cldr, locales_in

__all__ = ["ENGLISH", "PICTURE_WORDS", "BadMessage", "Value", "Words", "catalogue_files"]

log = logging.getLogger(__name__)

Value = str | int

_DOTTED_I = ("tr", "az")  # where "i" goes with "İ", and "I" with a dotless one
_DOTLESS_I = "\u0131"
_GAP = "\uffff"  # Unicode keeps it for such use, and out of all text


@dataclass(frozen=True)
class Words:
    """Some catalogues in one language. What that language lacks, or has broken, is said in English.

    Each folder holds `LOCALE.ftl`, or `LOCALE/*.ftl`. They are read when first needed.
    """

    folders: tuple[str, ...]
    locale: str = ENGLISH

    @property
    def cldr(self) -> str:
        """The locale as Babel names it."""
        return cldr(self.locale)

    @property
    def languages(self) -> tuple[str, ...]:
        """Those that any of the folders has, English first."""
        return _languages(self.folders)

    @property
    def language_name(self) -> str:
        """What this language calls itself."""
        if name := _catalogue(self.folders, self.locale).plain("language-name"):
            return name
        return self.capitalised(Locale.parse(self.cldr).display_name or self.locale)

    def in_language(self, locale: str) -> "Words":
        """For any of Discord's locales: "es-419" reads `es`, and one with no catalogue English."""
        return _nearest(self.folders, locale)

    def say(self, message: str, /, **values: Value) -> str:
        """A message, or with `message.name` an attribute. A bool selects `[yes]` or `[no]`."""
        said = _recent if values else _fixed
        return said(self.folders, self.locale, message, **values)

    def has(self, message: str) -> bool:
        return any(_catalogue(self.folders, one).has(message) for one in (ENGLISH, self.locale))

    def listed(self, items: Iterable[str]) -> str:
        """ "A, B and C"."""
        return _listed((*items,), "standard", self.locale)

    def in_sequence(self, deeds: Iterable[str]) -> str:
        """ "drew and passed". A language whose "and" joins only nouns has a `list-deeds`."""
        joiner = _catalogue(self.folders, self.locale).plain("list-deeds")
        return joiner.join(deeds) if joiner else self.listed(deeds)

    def either(self, items: Iterable[str]) -> str:
        """ "A, B or C"."""
        return _listed((*items,), "or", self.locale)

    def date(self, day: date) -> str:
        """ "26 Dec 2026"."""
        return format_date(day, "medium", self.cldr)

    def capitalised(self, text: str) -> str:
        """With a capital first letter, and the rest left alone."""
        first = text[:1].replace("i", "İ") if self.locale in _DOTTED_I else text[:1]
        return first.upper() + text[1:]

    def lowered(self, text: str) -> str:
        if self.locale in _DOTTED_I:
            text = text.replace("I", _DOTLESS_I).replace("İ", "i")
        return text.lower()

    def with_folders(self, *folders: Path) -> "Words":
        return Words((*self.folders, *map(str, folders)), self.locale)


PICTURE_WORDS = Words(()).with_folders(Path(__file__).parent / "locales")


def _filled(folders: tuple[str, ...], locale: str, message: str, /, **values: Value) -> str:
    """Names and lists are put in afterwards, so that one formatting serves every table."""
    keys, texts = _keys(folders, locale), {}
    for name, value in values.items():
        if isinstance(value, str) and value not in keys:
            texts[name], values[name] = value, f"{_GAP}{name}{_GAP}"
    parts = _with_gaps(folders, locale, message, **values).split(_GAP)
    parts[1::2] = [texts.get(name, name) for name in parts[1::2]]
    return "".join(parts)


def _formatted(folders: tuple[str, ...], locale: str, message: str, /, **values: Value) -> str:
    arguments = {name: _argument(value) for name, value in values.items()}
    own, english = (_catalogue(folders, one) for one in (locale, ENGLISH))
    try:
        return (own if own.has(message) else english).format(message, arguments)
    except BadMessage as error:
        text = english.format(message, arguments)
        if (locale, message) not in _broken:
            _broken.add((locale, message))
            log.warning("Language %s: %s, so it is said in English", locale, error)
        return text


# Formatting takes about 90 µs, and most of a frame's messages were in the frame before. Those
# with no values are few and all kept, so that one language's labels never push out another's.
# The rest hold ever new numbers, so larger caches would still be filling after an hour.
_fixed = cache(_formatted)
_with_gaps = lru_cache(maxsize=2048, typed=True)(_formatted)
_recent = lru_cache(maxsize=4096, typed=True)(_filled)
_catalogue = cache(Catalogue)
_broken: set[tuple[str, str]] = set()  # the translations that have been logged


@lru_cache(maxsize=2048)
def _listed(items: tuple[str, ...], style: Literal["standard", "or"], locale: str) -> str:
    return format_list(items, style, _babel(locale))


@cache
def _babel(locale: str) -> Locale:
    return Locale.parse(cldr(locale))


@cache
def _keys(folders: tuple[str, ...], locale: str) -> frozenset[str]:
    return _catalogue(folders, locale).keys | _catalogue(folders, ENGLISH).keys


def _argument(value: Value) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    # Scores are shown as they are typed: 1000, not 1,000.
    return fluent_number(int(value), useGrouping=False) if isinstance(value, int) else value


@cache
def _languages(folders: tuple[str, ...]) -> tuple[str, ...]:
    found = {locale for folder in folders for locale in locales_in(Path(folder))}
    return (ENGLISH, *sorted(found - {ENGLISH}))


@lru_cache(maxsize=1024)
def _nearest(folders: tuple[str, ...], locale: str) -> Words:
    wanted = (locale, locale.partition("-")[0])
    return Words(folders, next((one for one in wanted if one in _languages(folders)), ENGLISH))
