"""Crazy 8's at three levels. None draws for ever while a card fits, or goes round in a circle."""

from collections import Counter
from itertools import islice
from random import Random

from rules.ai.advice import Advice
from rules.ai.crazy_eights import hard, swaps
from rules.ai.crazy_eights.evidence import last_stuck_on
from rules.ai.crazy_eights.judging import judge
from rules.ai.crazy_eights.reasons import explain
from rules.cards import Card, Rank, Suit
from rules.game import seats_with
from rules.games.crazy_eights import Call, EightsView, Last, Play, Played, Swap, value
from rules.view import Move

__all__ = ["BASELINES", "advise", "careless", "choose", "judge"]

EASY_SAVES_EIGHT = 0.5  # how often Easy thinks of keeping an eight for later
EASY_FORGETS = 0.25  # how often Easy does not call its last card
CARELESS_DRAWS = 0.15  # how often careless play may draw by choice from a stock that never ends
MEDIUM_COMPARES = 0.5  # how often Medium seeks the smallest hand, and not just a smaller one
MEDIUM_RECALLS = 0.5  # how often Medium remembers which suit the next player was stuck on


def choose(view: EightsView, level: str, rng: Random) -> Move:
    if (view.suit is None or view.is_swapping) and _is_circling(view):
        return rng.choice(view.legal_moves)
    return _by_level(view, level, rng)


def _is_circling(view: EightsView) -> bool:
    """Whether the same few eights or sevens are being played, reshuffled and drawn again.

    If everyone then keeps to their best call or swap, the hand may never end.
    """
    events = (event for step in reversed(view.steps) for event in step.events)
    ranks = (event.card.rank for event in events if isinstance(event, Played))
    return [*islice(ranks, len(Suit) + 1)].count(view.top.rank) > len(Suit)


def _by_level(view: EightsView, level: str, rng: Random) -> Move:
    if view.suit is not None and not view.is_swapping and not _playable(view):
        return view.legal_moves[0]
    if Last() in view.legal_moves and _says_last(view, level, rng):
        return Last()
    return {"easy": _easy, "medium": _medium, "hard": hard.choose}[level](view, rng)


def advise(view: EightsView, rng: Random) -> Advice:
    move = _by_level(view, "hard", rng)
    return Advice(move, explain(view, move))


def careless(view: EightsView, rng: Random) -> Move:
    """Any legal move. With a reshuffle, to draw as readily as to play would hardly ever finish."""
    if view.options.reshuffles and rng.random() >= CARELESS_DRAWS:
        return _random(view, rng)
    return rng.choice(view.legal_moves)


def _says_last(view: EightsView, level: str, rng: Random) -> bool:
    if level == "easy":
        return rng.random() >= EASY_FORGETS
    return level == "medium" or not swaps.is_better_kept(view)


def _easy(view: EightsView, rng: Random) -> Move:
    """Play any card that fits, call the suit of any card in hand, and take any smaller hand."""
    if view.is_swapping:
        smaller = [seat for seat, size in enumerate(view.hand_sizes) if size < len(view.hand)]
        return rng.choice([*map(Swap, smaller)] or view.legal_moves)
    if view.suit is None:
        held = [card.suit for card in view.hand if card.rank != Rank.EIGHT]
        return Call(rng.choice(held or list(Suit)))
    cards = _playable(view)
    if rng.random() < EASY_SAVES_EIGHT:
        cards = [card for card in cards if card.rank != Rank.EIGHT] or cards
    return Play(rng.choice(cards))


def _medium(view: EightsView, rng: Random) -> Move:
    """Save eights until stuck, stay in the longest suit, trouble the next player, shed points.

    It sees when a seven wins a smaller hand, but not when one would lose its own.
    """
    if view.is_swapping:
        if rng.random() >= MEDIUM_COMPARES:
            return _easy(view, rng)
        smallest = seats_with(swaps.fewest_cards(view), view.hand_sizes)
        return Swap(rng.choice([seat for seat in smallest if seat != view.seat]))
    held = Counter(card.suit for card in view.hand if card.rank != Rank.EIGHT)
    assert view.up_next is not None
    lacked = last_stuck_on(view, view.up_next) if rng.random() < MEDIUM_RECALLS else None
    if view.suit is None:
        return Call(max(Suit, key=lambda suit: (held[suit], suit == lacked, rng.random())))

    def appeal(card: Card) -> tuple[float, ...]:
        saves_eight = card.rank != Rank.EIGHT
        wins_hand = swaps.trades(view, card) and swaps.cards_saved(view) > 0
        return (
            wins_hand,
            saves_eight,
            held[card.suit],
            card.suit == lacked,
            value(card),
            rng.random(),
        )

    return Play(max(_playable(view), key=appeal))


def _random(view: EightsView, rng: Random) -> Move:
    """Any card or call. Drawing at random too would make it far too easy to beat."""
    moves = [move for move in view.legal_moves if isinstance(move, Play | Last)]
    return rng.choice(moves or view.legal_moves)


def _playable(view: EightsView) -> list[Card]:
    return [move.card for move in view.legal_moves if isinstance(move, Play)]


BASELINES = {"random": _random}
