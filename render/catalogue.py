"""Message catalogues, and the one adapter that formats them.

It is here, below the bot, because a program that only draws must get its English too.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from pathlib import Path

from babel.dates import format_date
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number

Value = str | int

ENGLISH = "en"

_CLDR = {ENGLISH: "en_GB"}  # our English is British, with no comma before "and"


class BadMessage(LookupError):
    """No catalogue has the message, or it lacks a value that it needs."""


@dataclass(frozen=True)
class Words:
    """Some catalogues in one language. What that language lacks is said in English.

    Each folder holds `LOCALE.ftl`, or `LOCALE/*.ftl`. They are read when first needed.
    """

    folders: tuple[str, ...]
    locale: str = ENGLISH

    @property
    def cldr(self) -> str:
        """The locale as Babel names it."""
        return _cldr(self.locale)

    def say(self, message: str, /, **values: Value) -> str:
        """A message, or with `message.name` an attribute. A bool selects `[yes]` or `[no]`."""
        return _formatted(self, message, **values)

    def has(self, message: str) -> bool:
        return _find(self, message) is not None

    def listed(self, items: Iterable[str]) -> str:
        """ "A, B and C"."""
        return format_list([*items], "standard", _cldr(self.locale))

    def either(self, items: Iterable[str]) -> str:
        """ "A, B or C"."""
        return format_list([*items], "or", _cldr(self.locale))

    def date(self, day: date) -> str:
        """ "26 Dec 2026"."""
        return format_date(day, "medium", _cldr(self.locale))

    def with_folders(self, *folders: Path) -> "Words":
        return Words((*self.folders, *map(str, folders)), self.locale)


PICTURE_WORDS = Words(()).with_folders(Path(__file__).parent / "locales")


def catalogue_files(folder: Path, locale: str = ENGLISH) -> list[Path]:
    return sorted([*folder.glob(f"{locale}.ftl"), *folder.glob(f"{locale}/*.ftl")])


# Formatting takes about 90 µs, and most of a frame's messages were in the frame before.
@lru_cache(maxsize=8192, typed=True)
def _formatted(words: Words, message: str, /, **values: Value) -> str:
    if (bundle := _find(words, message)) is None:
        raise BadMessage(f"no catalogue has the message {message}")
    name, _, attribute = message.partition(".")
    found = bundle.get_message(name)
    pattern = found.attributes[attribute] if attribute else found.value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, {k: _argument(v) for k, v in values.items()})
    if errors:
        raise BadMessage(f"the message {message} cannot be formatted: {errors[0]}")
    return str(text)


def _argument(value: Value) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    # Scores are shown as they are typed: 1000, not 1,000.
    return fluent_number(int(value), useGrouping=False) if isinstance(value, int) else value


def _find(words: Words, message: str) -> FluentBundle | None:
    name, _, attribute = message.partition(".")
    for locale in (words.locale, ENGLISH):
        bundle = _bundle(words.folders, locale)
        if bundle.has_message(name):
            found = bundle.get_message(name)
            if attribute in found.attributes if attribute else found.value:
                return bundle
    return None


@cache
def _bundle(folders: tuple[str, ...], locale: str) -> FluentBundle:
    # Names are isolated where they are escaped, and only if they read from right to left.
    bundle = FluentBundle([_cldr(locale)], use_isolating=False)
    for folder in folders:
        for file in catalogue_files(Path(folder), locale):
            bundle.add_resource(_parsed(file.read_text(encoding="utf-8-sig")))
    return bundle


_parsed = cache(FluentResource)


def _cldr(locale: str) -> str:
    return _CLDR.get(locale, locale.replace("-", "_"))
