"""Hearts."""

from pathlib import Path

from bot.games.hearts.controls import HeartsControls
from bot.games.hearts.story import HeartsStory
from bot.games.hearts.tune import SCORE
from bot.games.kit import GamePack, NightRound
from render.scenes.hearts import SCENE
from rules.ai import AIS
from rules.games import versions_of

PACK = GamePack(
    rules=versions_of("hearts"),
    ai=AIS["hearts"],
    scene=SCENE,
    controls=HeartsControls(),
    story=HeartsStory(),
    locales=Path(__file__).parent / "locales",
    tune=SCORE,
    short={"losing_score": 1},
    night=NightRound({"losing_score": 25}, minutes=15),
    daily={"losing_score": 1},
)
