"""Gin Rummy."""

from pathlib import Path

from bot.games.gin_rummy.controls import GinControls
from bot.games.gin_rummy.story import GinStory
from bot.games.gin_rummy.tune import SCORE
from bot.games.kit import GamePack, NightRound
from render.scenes.gin_rummy import SCENE
from rules.ai import AIS
from rules.games import versions_of

PACK = GamePack(
    rules=versions_of("gin-rummy"),
    ai=AIS["gin-rummy"],
    scene=SCENE,
    controls=GinControls(),
    story=GinStory(),
    locales=Path(__file__).parent / "locales",
    tune=SCORE,
    short={"winning_score": 1},
    night=NightRound({"winning_score": 50}, minutes=15),
    daily={"winning_score": 50},
)
