"""Crazy 8's at three levels. Each plays a card whenever it can, so every hand ends."""

from collections import Counter
from random import Random

from rules.ai.advice import Advice
from rules.ai.crazy_eights import hard
from rules.ai.crazy_eights.judging import judge
from rules.ai.crazy_eights.reading import last_stuck_on
from rules.ai.crazy_eights.reasons import explain
from rules.cards import Card, Rank, Suit
from rules.games.crazy_eights import Call, EightsView, Last, Play, Swap, value
from rules.view import Move

__all__ = ["BASELINES", "advise", "choose", "judge"]

EASY_SAVES_EIGHT = 0.5  # how often Easy thinks of keeping an eight for later
MEDIUM_RECALLS = 0.5  # how often Medium remembers which suit the next player was stuck on


def choose(view: EightsView, level: str, rng: Random) -> Move:
    if Last() in view.legal_moves:
        return Last()
    if swaps := [move for move in view.legal_moves if isinstance(move, Swap)]:
        return min(swaps, key=lambda swap: view.hand_sizes[swap.seat])
    if view.suit is not None and not _playable(view):
        return view.legal_moves[0]
    return {"easy": _easy, "medium": _medium, "hard": hard.choose}[level](view, rng)


def advise(view: EightsView, rng: Random) -> Advice:
    move = choose(view, "hard", rng)
    return Advice(move, explain(view, move))


def _easy(view: EightsView, rng: Random) -> Move:
    """Play any card that fits, and call the suit of any card in hand."""
    if view.suit is None:
        held = [card.suit for card in view.hand if card.rank != Rank.EIGHT]
        return Call(rng.choice(held or list(Suit)))
    cards = _playable(view)
    if rng.random() < EASY_SAVES_EIGHT:
        cards = [card for card in cards if card.rank != Rank.EIGHT] or cards
    return Play(rng.choice(cards))


def _medium(view: EightsView, rng: Random) -> Move:
    """Save eights until stuck, stay in the longest suit, trouble the next player, shed points."""
    held = Counter(card.suit for card in view.hand if card.rank != Rank.EIGHT)
    assert view.seat is not None
    following = (view.seat + view.direction) % view.players
    lacked = last_stuck_on(view, following) if rng.random() < MEDIUM_RECALLS else None
    if view.suit is None:
        return Call(max(Suit, key=lambda suit: (held[suit], suit == lacked, rng.random())))

    def appeal(card: Card) -> tuple[float, ...]:
        saves_eight = card.rank != Rank.EIGHT
        return saves_eight, held[card.suit], card.suit == lacked, value(card), rng.random()

    return Play(max(_playable(view), key=appeal))


def _random(view: EightsView, rng: Random) -> Move:
    """Any card or call. Drawing at random too would make it far too easy to beat."""
    return rng.choice([Play(card) for card in _playable(view)] or view.legal_moves)


def _playable(view: EightsView) -> list[Card]:
    return [move.card for move in view.legal_moves if isinstance(move, Play)]


BASELINES = {"random": _random}
