"""The options of slash commands, as plain data, and how much of Discord's limit `/play` takes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from bot.table.preferences.house_rules import all_options
from bot.table.seats.characters import CHARACTERS
from bot.wording import Words
from bot.wording.names import character_name, game_title
from bot.wording.options import choice_name, description
from rules import Game
from rules.options import Option, Value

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


def play_fields(words: Words, game: Game) -> list[Field]:
    characters = {character_name(words, one): one for one in CHARACTERS}
    return [
        Field("invite", words.say("command-play.invite"), Member),
        *(_option_field(words, game, option) for option in all_options(game)),
        Field("opponent", words.say("command-play.opponent"), str, choices=characters),
    ]


def game_field(words: Words, games: Iterable[Game], about: str) -> Field:
    titles = {game_title(words, game): game.id for game in games}
    return Field("game", about, str, choices=titles)


def play_size(words: Words, games: Iterable[Game]) -> int:
    """Discord counts every name, description and value under a command. Also see `fitted`."""
    texts: list[object] = ["play", words.say("command-play")]
    for game in games:
        texts += [game.id, words.say(f"{game.id}-blurb")]
        for one in play_fields(words, game):
            texts += [one.name, one.description, *one.choices, *one.choices.values()]
    return sum(len(str(text)) for text in texts)


def field_texts(place: Place, about: str, fields: Iterable[Field]) -> Texts:
    """All that is translated of one command."""
    texts = {place: about}
    for one in fields:
        texts[(*place, one.name)] = one.description
        texts |= {(*place, one.name, value): label for label, value in one.choices.items()}
    return texts


def play_texts(words: Words, games: Iterable[Game]) -> Texts:
    texts: Texts = {("play",): words.say("command-play")}
    for game in games:
        blurb = words.say(f"{game.id}-blurb")
        texts |= field_texts(("play", game.id), blurb, play_fields(words, game))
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


def _option_field(words: Words, game: Game, option: Option) -> Field:
    about = description(words, game, option)
    if option.is_switch:
        return Field(option.name, about, bool)
    if option.limits:
        return Field(option.name, about, int, option.limits)
    choices = {choice_name(words, game, option, value): value for value in option.choices}
    return Field(option.name, about, type(option.choices[0]), choices=choices)
