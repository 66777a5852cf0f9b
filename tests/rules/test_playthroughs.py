import pytest

from rules import GAMES
from tests.rules.playthroughs import FOLDER, playthrough


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_and_its_moves_still_give_the_same_game(game):
    assert playthrough(game) == (FOLDER / f"{game}.txt").read_text(encoding="utf-8"), (
        "If the rules were meant to change, raise the game's version"
        " and run: python -m tests.rules.playthroughs"
    )
