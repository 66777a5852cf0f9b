"""Frogs in the Pond: win the trick if you can, and otherwise give away little."""

from random import Random

from rules.games.frogs import FrogsView, Play, value
from rules.view import Move


def choose(view: FrogsView, level: str, rng: Random) -> Move:
    cards = [move.card for move in view.legal_moves if isinstance(move, Play)]
    best = max(cards)
    rivals = [card for card in view.trick if card and card.suit == view.led]
    if view.led in (None, best.suit) and all(best > card for card in rivals):
        return Play(best)
    return Play(min(cards, key=lambda card: (value(card, view.options), card)))
