"""`/play`: each game's options, and how all the games share Discord's limit on one command."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.games.builtin import PACKS
from bot.games.presets import PARTY
from bot.pages.slash.options import LARGEST_COMMAND, Field, Member, Texts, field_texts
from bot.table.options import game_options, table_options
from bot.table.seats.characters import CHARACTERS
from bot.wording import Words
from bot.wording.names import character_name
from bot.wording.options import choice_name, description, label
from rules import Game
from rules.options import Option

ROOM_FOR_TRANSLATIONS = 1000  # characters that they may add to the English

# Their commands were released with the table's options, and so keep them however full `/play` is.
_FIRST_GAMES = ("concentration", "crazy-eights", "frogs", "go-fish", "old-maid", "war")


@dataclass(frozen=True)
class Subcommand:
    game: Game
    has_table_options: bool  # and `opponent`; Setup has them all either way
    has_help: bool = True  # without it, an option is described by its label

    def fields(self, words: Words) -> list[Field]:
        invite = Field("invite", words.say("command-play.invite"), Member)
        own = [self._field(words, option) for option in game_options(self.game)]
        if about := party_help(words, self.game):
            own.insert(0, Field(PARTY, about, bool))
        if not self.has_table_options:
            return [invite, *own]
        characters = {character_name(words, one): one for one in CHARACTERS}
        return [
            invite,
            *own,
            *(self._field(words, option) for option in table_options(self.game)),
            Field("opponent", words.say("command-play.opponent"), str, choices=characters),
        ]

    def size(self, words: Words) -> int:
        """Discord counts every name, description and value under a command."""
        texts: list[object] = [self.game.id, words.say(f"{self.game.id}-blurb")]
        for one in self.fields(words):
            texts += [one.name, one.description, *one.choices, *one.choices.values()]
        return sum(len(str(text)) for text in texts)

    def _field(self, words: Words, option: Option) -> Field:
        about = (description if self.has_help else label)(words, self.game, option)
        if option.is_switch:
            return Field(option.name, about, bool)
        if option.limits:
            return Field(option.name, about, int, option.limits)
        choices = {choice_name(words, self.game, option, one): one for one in option.choices}
        return Field(option.name, about, type(option.choices[0]), choices=choices)


def party_help(words: Words, game: Game) -> str | None:
    """What the game's party is, if `/play` has a switch for one."""
    is_taken = any(option.name == PARTY for option in game_options(game))
    if is_taken or not words.has(f"{game.id}-preset-{PARTY}.help"):
        return None
    return words.say(f"{game.id}-preset-{PARTY}.help")


def fullest(game: Game) -> Subcommand:
    """An outside game may have been installed when every game took the table's options."""
    return Subcommand(game, has_table_options=game.id in _FIRST_GAMES or game.id not in PACKS)


def smallest(game: Game) -> Subcommand:
    return Subcommand(game, has_table_options=game.id in _FIRST_GAMES, has_help=False)


def subcommands(english: Words, games: Iterable[Game]) -> list[Subcommand]:
    """Each as full as there is room for.

    First outside games leave the table's options to Setup, and then help gives way to labels.
    Both begin with the last game.
    """
    kept = {game.id: fullest(game) for game in games}
    least = [smallest(one.game) for one in reversed(kept.values())]
    size = play_size(english, kept.values())
    for smaller in (*(replace(one, has_help=True) for one in least), *least):
        if size <= LARGEST_COMMAND - ROOM_FOR_TRANSLATIONS:
            break
        size += smaller.size(english) - kept[smaller.game.id].size(english)
        kept[smaller.game.id] = smaller
    return [*kept.values()]


def play_size(words: Words, games: Iterable[Subcommand]) -> int:
    return len("play") + len(words.say("command-play")) + sum(one.size(words) for one in games)


def play_texts(words: Words, games: Iterable[Subcommand]) -> Texts:
    texts: Texts = {("play",): words.say("command-play")}
    for one in games:
        blurb = words.say(f"{one.game.id}-blurb")
        texts |= field_texts(("play", one.game.id), blurb, one.fields(words))
    return texts
