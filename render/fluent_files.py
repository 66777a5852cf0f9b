"""One language's Fluent files. Parsing is slow, so each message is parsed when first said."""

import logging
import re
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from threading import Lock
from typing import Any

from babel import Locale, UnknownLocaleError
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

log = logging.getLogger(__name__)

ENGLISH = "en"

_CLDR = {ENGLISH: "en_GB"}  # our English is British, with no comma before "and"
_LOCALE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")
# Only an entry or a comment may begin at the margin like this.
_ENTRY = re.compile(r"^(?=#|-?[a-zA-Z][\w-]* *=)", re.MULTILINE)
_KEY = re.compile(r"\[\s*([\w-]+)\s*]")
_PLURALS = ("zero", "one", "two", "few", "many", "other")  # which a numbered variant matches
_ID = re.compile(r"-?[a-zA-Z][\w-]*(?= *=)")


class BadMessage(LookupError):
    """No catalogue has the message, or it lacks a value that it needs."""


class Catalogue:
    """Of two entries with one id, the earlier folder's counts."""

    def __init__(self, folders: tuple[str, ...], locale: str) -> None:
        self._locale = locale
        files = [file for folder in folders for file in catalogue_files(Path(folder), locale)]
        self._sources = dict(
            reversed([one for file in files for one in _entries(read_catalogue(file))])
        )
        self._loaded: set[str] = set()
        self._loading = Lock()  # pictures are drawn in threads

    @cached_property
    def keys(self) -> frozenset[str]:
        """Every text that could select a variant. Any other is only ever written out."""
        found = (key for source in self._sources.values() for key in _KEY.findall(source))
        return frozenset([*found, *_PLURALS])

    def has(self, message: str) -> bool:
        """Even if it is broken."""
        name, _, attribute = message.partition(".")
        if name not in self._sources:
            return False
        if not isinstance(entry := _parsed(self._sources[name]), ast.Message):
            return True
        if attribute:
            return any(one.id.name == attribute for one in entry.attributes)
        return entry.value is not None

    def plain(self, name: str) -> str | None:
        """A message of text alone, which needs none of Babel's data on the language."""
        entry = _parsed(self._sources[name]) if name in self._sources else None
        match entry.value.elements if isinstance(entry, ast.Message) and entry.value else None:
            case [ast.TextElement(value=text)]:
                return text
            case [ast.Placeable(expression=ast.StringLiteral() as quoted)]:
                return quoted.parse()["value"]
        return None

    def format(self, message: str, arguments: Mapping[str, object]) -> str:
        if not self.has(message):
            raise BadMessage(f"no catalogue has the message {message}")
        name, _, attribute = message.partition(".")
        with self._loading:
            self._load(name)
        if not self._bundle.has_message(name):
            raise BadMessage(f"the message {message} is not Fluent")
        found = self._bundle.get_message(name)
        pattern = found.attributes[attribute] if attribute else found.value
        assert pattern is not None
        try:
            text, errors = self._bundle.format_pattern(pattern, {**arguments})
        except Exception as error:  # the library lets a few mistakes in a catalogue through
            text, errors = "", [error]
        if errors:
            raise BadMessage(f"the message {message} cannot be formatted: {errors[0]}")
        return str(text)

    @cached_property
    def _bundle(self) -> FluentBundle:
        # Names are isolated where they are escaped, and only if they read from right to left.
        return FluentBundle([cldr(self._locale)], use_isolating=False)

    def _load(self, name: str) -> None:
        """An entry, and all that it refers to."""
        if name in self._sources and name not in self._loaded:
            self._loaded.add(name)
            entry = _parsed(self._sources[name])
            self._bundle.add_resource(ast.Resource([entry]))
            for other in _references(entry):
                self._load(other)


def catalogue_files(folder: Path, locale: str = ENGLISH) -> list[Path]:
    return sorted([*folder.glob(f"{locale}.ftl"), *folder.glob(f"{locale}/*.ftl")])


def locales_in(folder: Path) -> set[str]:
    names = {file.stem for file in folder.glob("*.ftl")}
    names |= {file.parent.name for file in folder.glob("*/*.ftl")}
    return set(filter(_LOCALE.fullmatch, names))


@cache
def cldr(locale: str) -> str:
    """As Babel names it. One that Babel does not know has English's plurals and lists."""
    try:
        return str(Locale.parse(_CLDR.get(locale, locale.replace("-", "_"))))
    except (UnknownLocaleError, ValueError):
        return _CLDR[ENGLISH]


def read_catalogue(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        log.warning("The catalogue %s cannot be read: %s", file, error)
        return ""


@cache
def _entries(text: str) -> list[tuple[str, str]]:
    """The id and the source of each."""
    return [(name[0], one) for one in _ENTRY.split(text) if (name := _ID.match(one))]


@cache
def _parsed(source: str) -> ast.EntryType:
    first, *rest = FluentParser(with_spans=False).parse(source).body
    return rest[0] if rest else first  # junk after an entry is a part of it that was lost


def _references(node: Any) -> Iterator[str]:
    if isinstance(node, ast.MessageReference):
        yield node.id.name
    elif isinstance(node, ast.TermReference):
        yield f"-{node.id.name}"
    if isinstance(node, ast.BaseNode | list):
        for child in node if isinstance(node, list) else vars(node).values():
            yield from _references(child)
