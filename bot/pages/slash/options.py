"""The options of slash commands, as plain data, and which translations there is room for."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from bot.wording import Words
from bot.wording.names import game_title
from rules import Game
from rules.options import Value

LARGEST_COMMAND = 8000
LONGEST_TEXT = 100

Place = tuple[object, ...]  # a command, and then any subcommand, option and value of a choice
Texts = dict[Place, str]


class Member:
    """The kind of a field in which someone is picked."""


class Typed(Enum):
    """A text whose reading is shown while it is typed."""

    START = auto()
    ZONE = auto()
    QUIET_HOURS = auto()


@dataclass(frozen=True)
class Field:
    name: str
    description: str
    kind: type  # bool, int, str or Member
    limits: tuple[int, int] | None = None  # of a number, or of a text's length
    choices: Mapping[str, Value] = field(default_factory=dict)  # by label
    is_required: bool = False
    typed: Typed | None = None


def game_field(words: Words, games: Iterable[Game], about: str) -> Field:
    titles = {game_title(words, game): game.id for game in games}
    return Field("game", about, str, choices=titles)


def field_texts(place: Place, about: str, fields: Iterable[Field]) -> Texts:
    """All that is translated of one command."""
    texts = {place: about}
    for one in fields:
        texts[(*place, one.name)] = one.description
        texts |= {(*place, one.name, value): label for label, value in one.choices.items()}
    return texts


def fitted(english: Texts, wanted: Mapping[str, Texts], size: int) -> tuple[dict[str, Texts], int]:
    """By language, the translations that a command of this English size has room for.

    Discord counts the longest translation of each text. Those that add most to their English are
    left out first, and their number is returned too.
    """
    added = {
        (language, place): len(text) - len(english[place])
        for language, texts in wanted.items()
        for place, text in texts.items()
        if place in english and text != english[place]
    }
    kept = {
        key: more for key, more in added.items() if 0 < len(wanted[key[0]][key[1]]) <= LONGEST_TEXT
    }
    while (growth := _growth(kept)) and size + growth > LARGEST_COMMAND:
        most = max(kept.values())
        kept = {key: more for key, more in kept.items() if more < most}
    found: dict[str, Texts] = {language: {} for language in wanted}
    for language, place in kept:
        found[language][place] = wanted[language][place]
    return found, len(added) - len(kept)


def _growth(added: Mapping[tuple[str, Place], int]) -> int:
    longest: dict[Place, int] = {}
    for (_, place), more in added.items():
        longest[place] = max(more, longest.get(place, 0))
    return sum(longest.values())
