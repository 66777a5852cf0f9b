"""A scene that says how little it recalls draws the same picture from that little."""

import pickle

import pytest

from render import Look
from render.pictures import compose
from rules import GAMES
from tests.render.tables import PLAYERS, SCENES, picture, played, seat_counts
from tests.selection import THOROUGH

POSITIONS = 25 if THOROUGH else 7


def laid(view):
    return compose([view], PLAYERS[: view.players], Look(), SCENES[view.game]).laid


@pytest.mark.spread(5)
@pytest.mark.parametrize("game", GAMES)
def test_the_picture_is_the_same(game):
    for players in {seat_counts(game)[0], seat_counts(game)[-1]}:
        matches = played(game, players=players)
        for number, match in enumerate(matches[:: len(matches) // POSITIONS + 1]):
            view = match.view([None, *range(players)][number % (players + 1)])
            assert laid(SCENES[game].abridged(view)) == laid(view), (players, match.move_count)


def test_a_long_hand_becomes_small():
    view = played("war")[-2].view(None)
    assert len(pickle.dumps(SCENES["war"].abridged(view))) < len(pickle.dumps(view)) / 3


@pytest.mark.parametrize("seed", [21, 1, 70])  # of 76 flips to 2,109
def test_wars_ending_is_the_same(seed):
    for seat in (None, 0):
        view = played("war", seed)[-1].view(seat)
        assert picture(SCENES["war"].abridged(view)) == picture(view)


def test_a_long_wars_ending_becomes_small():
    view = played("war", 70)[-1].view(None)
    assert len(pickle.dumps(SCENES["war"].abridged(view))) < len(pickle.dumps(view)) / 5
