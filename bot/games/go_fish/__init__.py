"""Go Fish."""

from pathlib import Path

from bot.games.go_fish.controls import FishControls
from bot.games.go_fish.story import FishStory
from bot.games.go_fish.tune import SCORE
from bot.games.kit import GamePack, NightRound
from render.scenes.go_fish import SCENE
from rules.ai import AIS
from rules.games import versions_of

PACK = GamePack(
    rules=versions_of("go-fish"),
    ai=AIS["go-fish"],
    scene=SCENE,
    controls=FishControls(),
    story=FishStory(),
    locales=Path(__file__).parent / "locales",
    tune=SCORE,
    short={"books_to_win": 2},
    night=NightRound({"books_to_win": 4}),
    daily={"books_to_win": 4},
)
