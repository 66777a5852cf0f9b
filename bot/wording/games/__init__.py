"""Each game's words: a module named after its id, with a `WORDS` object."""

from functools import cache
from typing import Any

from bot.wording.words import Words
from rules import Game


@cache
def words_for(game: Game) -> Words[Any]:
    words: Words[Any] = game.module_in(__name__).WORDS
    return words
