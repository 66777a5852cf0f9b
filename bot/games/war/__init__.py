"""War."""

from pathlib import Path

from bot.games.kit import GamePack, NightRound
from bot.games.war.controls import WarControls
from bot.games.war.story import WarStory
from bot.games.war.tune import SCORE
from render.scenes.war import SCENE
from rules.ai import AIS
from rules.games import versions_of

PACK = GamePack(
    rules=versions_of("war"),
    ai=AIS["war"],
    scene=SCENE,
    controls=WarControls(),
    story=WarStory(),
    locales=Path(__file__).parent / "locales",
    tune=SCORE,
    short={},
    night=NightRound(minutes=5),
)
