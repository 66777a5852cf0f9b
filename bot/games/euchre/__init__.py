"""Euchre."""

from pathlib import Path

from bot.games.euchre.controls import EuchreControls
from bot.games.euchre.story import EuchreStory
from bot.games.euchre.tune import SCORE
from bot.games.kit import GamePack, NightRound
from render.scenes.euchre import SCENE
from rules.ai import AIS
from rules.games import versions_of

PACK = GamePack(
    rules=versions_of("euchre"),
    ai=AIS["euchre"],
    scene=SCENE,
    controls=EuchreControls(),
    story=EuchreStory(),
    locales=Path(__file__).parent / "locales",
    tune=SCORE,
    short={"winning_score": 2},
    night=NightRound({"winning_score": 5}, minutes=15),
    daily={"winning_score": 4},
)
