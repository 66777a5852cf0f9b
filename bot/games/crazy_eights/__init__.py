"""Crazy 8's."""

from pathlib import Path

from bot.games.crazy_eights.controls import EightsControls
from bot.games.crazy_eights.presets import PARTY_RULES
from bot.games.crazy_eights.story import EightsStory
from bot.games.crazy_eights.tune import SCORE
from bot.games.kit import GamePack, NightRound
from render.scenes.crazy_eights import SCENE
from rules.ai import AIS
from rules.games import versions_of

PACK = GamePack(
    rules=versions_of("crazy-eights"),
    ai=AIS["crazy-eights"],
    scene=SCENE,
    controls=EightsControls(),
    story=EightsStory(),
    locales=Path(__file__).parent / "locales",
    tune=SCORE,
    short={"winning_score": 1},
    night=NightRound({"winning_score": 50}, large_with=PARTY_RULES),
    daily={"winning_score": 50},
)
