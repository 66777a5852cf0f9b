"""Frogs in the Pond."""

from pathlib import Path

from bot.games.frogs.controls import FrogsControls
from bot.games.frogs.story import FrogsStory
from bot.games.frogs.tune import SCORE
from bot.games.kit import GamePack, NightRound
from render.scenes.frogs import SCENE
from rules.ai import AIS
from rules.games import versions_of

PACK = GamePack(
    rules=versions_of("frogs"),
    ai=AIS["frogs"],
    scene=SCENE,
    controls=FrogsControls(),
    story=FrogsStory(),
    locales=Path(__file__).parent / "locales",
    tune=SCORE,
    short={"winning_score": 30},
    night=NightRound({"winning_score": 60}),
    daily={"winning_score": 60},
)
