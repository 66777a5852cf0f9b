"""Old Maid."""

from pathlib import Path

from bot.games.kit import GamePack, NightRound
from bot.games.old_maid.controls import MaidControls
from bot.games.old_maid.story import MaidStory
from bot.games.old_maid.tune import SCORE
from render.scenes.old_maid import SCENE
from rules.ai import AIS
from rules.games import versions_of

PACK = GamePack(
    rules=versions_of("old-maid"),
    ai=AIS["old-maid"],
    scene=SCENE,
    controls=MaidControls(),
    story=MaidStory(),
    locales=Path(__file__).parent / "locales",
    tune=SCORE,
    short={},
    night=NightRound(minutes=8),
)
