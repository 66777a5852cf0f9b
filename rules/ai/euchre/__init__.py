"""Euchre: Easy counts its trumps and grabs at tricks, Medium has rules of thumb, Hard searches."""

from random import Random

from rules.ai.euchre.batch import EuchreBatch
from rules.ai.euchre.bidding import discarded, usual_bid
from rules.ai.euchre.reading import position
from rules.ai.euchre.reasons import reason
from rules.ai.euchre.sense import sensible_moves
from rules.ai.euchre.thumb import choice, places
from rules.ai.tricks.search import Hard
from rules.cards import Card
from rules.games.euchre import TO_MAKE, Call, Discard, EuchreView, Pass, Stage
from rules.tricks import Play
from rules.view import Move

HARD = Hard(EuchreBatch, sensible_moves, reason)


def choose(view: EuchreView, level: str, rng: Random) -> Move:
    if level == "hard":
        return HARD.choose(view, rng)
    return _beginner(view, rng) if level == "easy" else _usual(view)


def _usual(view: EuchreView) -> Move:
    if not (suit := view.trumps.suit):
        return usual_bid(view)
    cards = {places(suit)[card]: card for card in view.hand}
    if view.stage is Stage.DISCARD:
        return Discard(cards[discarded(sum(cards), view.upcard)])
    return Play(cards[choice(position(view), sum(cards))])


def _any_card(view: EuchreView, rng: Random) -> Move:
    """A random call is nearly always euchred, so this one bids as Medium does."""
    return rng.choice(view.legal_moves) if view.trumps.suit else usual_bid(view)


BASELINES = {"random": _any_card}


def _beginner(view: EuchreView, rng: Random) -> Move:
    """Beat the trick as high as possible, whoever has it, and otherwise lose the lowest card."""

    def worth(card: Card) -> tuple[int, int]:
        return view.trumps.power(card, view.led), card.rank

    if view.stage is Stage.DISCARD:
        return Discard(min((card for card in view.hand if card != view.upcard), key=worth))
    if view.stage is not Stage.PLAY:
        return _beginners_bid(view)
    cards = sorted(view.playable, key=worth)
    if not view.led:
        return Play(rng.choice(cards[-2:]))
    return Play(cards[-1] if view.goes_ahead(cards[-1]) else cards[0])


def _beginners_bid(view: EuchreView) -> Move:
    """Call any three of a suit. The left bower is forgotten, and so is an opponent's upcard."""
    suits = [card.suit for card in view.hand] + [view.upcard.suit] * (view.seat == view.dealer)
    calls = [move for move in view.legal_moves if isinstance(move, Call) and not move.alone]
    call = max(calls, key=lambda one: suits.count(one.suit))
    return call if suits.count(call.suit) >= TO_MAKE or Pass() not in view.legal_moves else Pass()
