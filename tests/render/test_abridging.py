"""A scene that says how little it recalls draws the same picture from that little."""

import pickle

import pytest

from render import Look
from render.pictures import compose
from render.scenes import SCENES
from rules import GAMES
from tests.render.tables import PLAYERS, played, seat_counts

POSITIONS = 25


def laid(view):
    return compose([view], PLAYERS[: view.players], Look(), None).laid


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
