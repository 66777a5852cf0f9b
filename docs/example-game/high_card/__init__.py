"""High Card, a game for Card Night. The entry point in pyproject.toml names `PACK`."""

from pathlib import Path

from bot.games.kit import AI, GamePack

from high_card.ai import choose
from high_card.controls import HighCardControls
from high_card.rules import GAME
from high_card.scene import SCENE
from high_card.story import HighCardStory
from high_card.tune import TUNE

PACK = GamePack(
    rules=[GAME],
    ai=AI(choose),
    scene=SCENE,
    controls=HighCardControls(),
    story=HighCardStory(),
    locales=Path(__file__).parent / "locales",
    tune=TUNE,
    short={"winning_score": 2},
)
