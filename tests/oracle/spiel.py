"""What the comparisons with OpenSpiel share. Without it, they are all skipped."""

import os

import pytest

from rules import Card

pyspiel = pytest.importorskip("pyspiel")


def how_many(quick, thorough):
    return thorough if os.environ.get("THOROUGH") else quick


def started(game, actions, **rules):
    """Its game after these actions of chance, such as the deal."""
    state = pyspiel.load_game(game, rules).new_initial_state()
    for action in actions:
        state.apply_action(action)
    return state


def in_turn(hands):
    """The cards in the order of dealing: one to each hand, and so on round."""
    return [card for cards in zip(*hands, strict=True) for card in cards]


def card_named(name):
    return Card.parse(name.replace("T", "10"))
