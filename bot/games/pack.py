"""A game, whole, and the games that one bot has."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from bot.games.controls import Controls
from bot.games.story import Story
from bot.night.games import NightRound
from bot.sound.score import Score
from bot.wording import SHARED_WORDS, Words
from render import Scene
from rules import Game
from rules.ai import AI
from rules.games import find_among
from rules.options import Value


@dataclass(frozen=True, kw_only=True, eq=False)
class GamePack:
    rules: Sequence[Game]  # every version that was ever released; the other parts serve them all
    ai: AI
    scene: Scene
    controls: Controls[Any]
    story: Story[Any]
    locales: Path  # the folder of its catalogues, whose message ids all begin with the game's id
    tune: Score
    short: Mapping[str, Value]  # the options of a short game, for tests
    night: NightRound = field(default_factory=NightRound)
    daily: Mapping[str, Value] | None = None  # its options as the daily deal, if it is to be one

    @cached_property
    def game(self) -> Game:
        """The newest rules, which new tables play by."""
        return max(self.rules, key=lambda game: game.version)

    @property
    def id(self) -> str:
        return self.game.id

    def version(self, number: int) -> Game:
        return find_among(self.rules, self.id, number)


class Packs(Mapping[str, GamePack]):
    """By id, in the order that menus list them."""

    def __init__(self, packs: Iterable[GamePack]) -> None:
        self._packs = {pack.id: pack for pack in packs}
        self._words = SHARED_WORDS.with_folders(*(pack.locales for pack in self.values()))

    def __getitem__(self, game_id: str) -> GamePack:
        return self._packs[game_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._packs)

    def __len__(self) -> int:
        return len(self._packs)

    @property
    def games(self) -> list[Game]:
        """The newest rules of each."""
        return [pack.game for pack in self.values()]

    def find(self, game_id: str, version: int | None = None) -> Game:
        """As `rules.find_game`, but among these."""
        every = [game for pack in self.values() for game in pack.rules]
        return find_among(every, game_id, version)

    def words(self, locale: str) -> Words:
        """The shared catalogues and every game's, for any of Discord's locales."""
        return self._words.in_language(locale)

    def words_for(self, readers: Iterable[str], shared: str) -> Words:
        """For a ping: in the language of those whom it calls, if they have one between them."""
        theirs = {self.words(locale or shared) for locale in readers}
        return theirs.pop() if len(theirs) == 1 else self.words(shared)
