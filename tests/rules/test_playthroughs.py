import pytest

from tests.rules.playthroughs import FOLDER, PLAYTHROUGHS, playthrough


@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_a_seed_and_its_moves_still_give_the_same_game(name):
    assert playthrough(name) == (FOLDER / f"{name}.txt").read_text(encoding="utf-8"), (
        "If the rules were meant to change, raise the game's version"
        " and run: python -m tests.rules.playthroughs"
    )
