"""Concentration."""

from pathlib import Path

from bot.games.concentration.controls import ConcentrationControls
from bot.games.concentration.story import ConcentrationStory
from bot.games.concentration.tune import SCORE
from bot.games.kit import GamePack, NightRound
from render.scenes.concentration import SCENE
from rules.ai import AIS
from rules.games import versions_of

PACK = GamePack(
    rules=versions_of("concentration"),
    ai=AIS["concentration"],
    scene=SCENE,
    controls=ConcentrationControls(),
    story=ConcentrationStory(),
    locales=Path(__file__).parent / "locales",
    tune=SCORE,
    short={"pairs": 6},
    night=NightRound({"pairs": 8}),
    daily={"pairs": 10},
)
