"""The test for leaks would be worthless if a leak could get past it."""

from dataclasses import replace
from random import Random

import pytest

from rules import GAMES, Event
from rules.games import crazy_eights, go_fish, old_maid
from tests.packs import ByGame
from tests.rules.secrets import with_other_secrets
from tests.rules.setups import random_game


def a_spectator_can_tell_twins_apart(game):
    for seed in range(5):
        positions, _ = random_game(game, seed)
        for match in positions[1:12:2]:
            twin = with_other_secrets(match, None, Random(seed))
            if twin and twin.view(None) != match.view(None):
                return True
    return False


@pytest.mark.parametrize(
    ("game", "event"),
    [("crazy-eights", crazy_eights.Drew), ("go-fish", go_fish.Fished), ("old-maid", old_maid.Took)],
)
def test_an_event_that_keeps_its_secret_in_is_caught(game, event, monkeypatch):
    monkeypatch.setattr(event, "seen_by", Event.seen_by)
    assert a_spectator_can_tell_twins_apart(game)


HIDDEN = ByGame(
    {
        "concentration": "board",
        "crazy-eights": "stock",
        "frogs": "frogs",
        "go-fish": "hands",
        "old-maid": "hands",
        "war": "piles",
        "hearts": "hands",
        "spades": "hands",
        "euchre": "hands",
        "gin-rummy": "stock",
    }
)


@pytest.mark.parametrize("game", GAMES)
def test_a_view_that_shows_hidden_cards_is_caught(game, monkeypatch):
    honest, secret = GAMES[game].state.view, HIDDEN[game]

    def leaky(state, seat, common):
        view = honest(state, seat, common)
        return replace(view, hand=getattr(state, secret)) if seat is None else view

    monkeypatch.setattr(GAMES[game].state, "view", leaky)
    assert a_spectator_can_tell_twins_apart(game)
