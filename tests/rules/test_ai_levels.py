"""What holds for the levels of every game alike."""

from itertools import combinations_with_replacement
from random import Random
from statistics import fmean

import pytest

from rules import Match
from rules.ai import LEVELS, choose_move
from rules.ai.tricks import search
from rules.arena import Pairing, play_game
from tests.packs import WITH_LEVELS, ByGame
from tests.rules.setups import SWEPT, advise, name_of, play_out, random_game
from tests.selection import THOROUGH

GAMES = [game for game in WITH_LEVELS if game != "crazy-eights"]  # its own file has these tests
MIXES = [*combinations_with_replacement(LEVELS, 2), LEVELS] if THOROUGH else [LEVELS[::-1]]
# The options under which the levels are compared, and in how many games.
CONTESTS = ByGame(
    {
        "concentration": ({}, 30),
        "frogs": ({"teams": True, "spade_jack_penalty": True, "winning_score": 60}, 40),
        "go-fish": ({}, 40),
        "hearts": ({"losing_score": 1}, 60),
        "spades": ({"hands": 1}, 30),
        "euchre": ({"winning_score": 99}, 4),
        "gin-rummy": ({"winning_score": 50}, 30),
    }
)


@pytest.fixture(autouse=True)
def a_short_search(monkeypatch):
    """These tests play hundreds of hands. Hard is stronger with its full search."""
    monkeypatch.setattr(search, "WORK", 0)


@pytest.mark.parametrize("setup", [one for one in SWEPT if one[0] in GAMES], ids=name_of)
def test_every_mix_of_levels_finishes(setup):
    game, options = setup
    for number, mix in enumerate(MIXES):
        rng = Random(number)

        def choose(match, mix=mix, rng=rng):
            return choose_move(match.view(match.turn), mix[match.turn % len(mix)], rng)

        positions, _ = play_out(Match.start(game, seed=bytes([number]), **options), choose, 1000)
        assert positions[-1].winners


@pytest.mark.spread(3)
@pytest.mark.parametrize("game", GAMES)
def test_advice_is_hards_move(game):
    positions, _ = random_game(game, 1)
    for match in positions[:-1][:80]:
        view = match.view(match.turn)
        assert advise(view, Random(7)).move == choose_move(view, "hard", Random(7))


@pytest.mark.parametrize(
    ("player", "against"),
    [pytest.param("hard", "medium", marks=pytest.mark.thorough), ("medium", "easy")],
)
@pytest.mark.parametrize("game", GAMES)
def test_each_level_beats_the_one_below(game, player, against):
    options, games = CONTESTS[game]
    pairing = Pairing.of(game, player, against, options)
    share = fmean(play_game(pairing, 1, number, lambda: 0).share for number in range(games))
    assert share > pairing.chance + 0.05
