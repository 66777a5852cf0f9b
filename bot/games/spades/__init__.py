"""Spades."""

from pathlib import Path

from bot.games.kit import GamePack, NightRound
from bot.games.spades.controls import SpadesControls
from bot.games.spades.story import SpadesStory
from bot.games.spades.tune import SCORE
from render.scenes.spades import SCENE
from rules.ai import AIS
from rules.games import versions_of

PACK = GamePack(
    rules=versions_of("spades"),
    ai=AIS["spades"],
    scene=SCENE,
    controls=SpadesControls(),
    story=SpadesStory(),
    locales=Path(__file__).parent / "locales",
    tune=SCORE,
    short={"hands": 1},
    night=NightRound({"hands": 2}, minutes=15),
    daily={"hands": 2},
)
