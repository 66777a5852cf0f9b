"""Crazy 8's: stay in your longest suit, shed points, and save eights for when you are stuck."""

from collections import Counter
from random import Random

from rules.cards import Rank, Suit
from rules.games.crazy_eights import Call, EightsView, Play, value
from rules.view import Move


def choose(view: EightsView, level: str, rng: Random) -> Move:
    held = Counter(card.suit for card in view.hand if card.rank != Rank.EIGHT)
    if view.suit is None:
        return Call(max(Suit, key=held.__getitem__))
    cards = [move.card for move in view.legal_moves if isinstance(move, Play)]
    if not cards:
        return view.legal_moves[-1]
    return Play(max(cards, key=lambda c: (c.rank != Rank.EIGHT, held[c.suit], value(c))))
