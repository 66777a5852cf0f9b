"""Each game's controls and pace: a module named after its id, with a `CONTROLS` object."""

from functools import cache
from typing import Any

from bot.games.controls import Controls
from rules import Game


@cache
def controls_for(game: Game) -> Controls[Any]:
    controls: Controls[Any] = game.module_in(__name__).CONTROLS
    return controls
