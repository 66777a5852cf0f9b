"""The options of slash commands, as plain data, and how much of Discord's limit `/play` takes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from bot.table.characters import CHARACTERS
from bot.table.house_rules import all_options
from bot.wording import Words
from bot.wording.names import character_name, game_title
from bot.wording.options import choice_name, description
from rules import Game
from rules.options import Option, Value


class Member:
    """The kind of a field in which someone is picked."""


@dataclass(frozen=True)
class Field:
    name: str
    description: str
    kind: type  # bool, int, str or Member
    limits: tuple[int, int] | None = None  # of a number, or of a text's length
    choices: Mapping[str, Value] = field(default_factory=dict)  # by label
    is_required: bool = False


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
    """Discord counts every name, description and value under a command."""
    texts: list[object] = ["play", words.say("command-play")]
    for game in games:
        texts += [game.id, words.say(f"{game.id}-blurb")]
        for one in play_fields(words, game):
            texts += [one.name, one.description, *one.choices, *one.choices.values()]
    return sum(len(str(text)) for text in texts)


def _option_field(words: Words, game: Game, option: Option) -> Field:
    about = description(words, game, option)
    if option.is_switch:
        return Field(option.name, about, bool)
    if option.limits:
        return Field(option.name, about, int, option.limits)
    choices = {choice_name(words, game, option, value): value for value in option.choices}
    return Field(option.name, about, type(option.choices[0]), choices=choices)
