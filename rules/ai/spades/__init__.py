"""Spades: Easy grabs at tricks, Medium has rules of thumb, and Hard searches."""

from random import Random

from rules.ai.spades import reasons
from rules.ai.spades.batch import SpadesBatch
from rules.ai.spades.bidding import sensible_bid
from rules.ai.spades.sense import sensible_moves
from rules.ai.spades.thumb import sensible_card
from rules.ai.tricks.search import Hard
from rules.cards import Card, Suit
from rules.games.spades import Bid, SpadesView
from rules.tricks import Play, partner_of
from rules.view import Move

HARD = Hard(SpadesBatch, sensible_moves, reasons.reason)


def choose(view: SpadesView, level: str, rng: Random) -> Move:
    if level == "hard":
        return HARD.choose(view, rng)
    if view.is_bidding:
        return Bid(_beginners_bid(view) if level == "easy" else sensible_bid(view))
    return Play(_beginners_card(view, rng) if level == "easy" else sensible_card(view))


def _any_card(view: SpadesView, rng: Random) -> Move:
    """A random bid loses nearly every hand, so this one bids as a beginner does."""
    return Bid(_beginners_bid(view)) if view.is_bidding else rng.choice(view.legal_moves)


BASELINES = {"random": _any_card}


def _beginners_bid(view: SpadesView) -> int:
    """A trick for each ace and king outside spades, and for every second spade."""
    spades = sum(card.suit == Suit.SPADES for card in view.hand)
    return min(max(1, reasons.honours(view.hand) + spades // 2), max(view.biddable))


def _beginners_card(view: SpadesView, rng: Random) -> Card:
    """Lead the top of any suit, and beat whatever can be beaten, with no thought of nil or bags."""
    cards = view.playable
    if not view.led:
        suit = rng.choice(cards).suit
        return max(card for card in cards if card.suit == suit)
    assert view.seat is not None
    ahead = [card for card in cards if view.goes_ahead(card)]
    is_partners = view.trumps.highest(view.trick, view.led) == partner_of(view.seat)
    if not ahead or (is_partners and not view.can_follow):
        return min(cards, key=lambda card: (card.suit == Suit.SPADES, card.rank))
    return max(ahead) if view.can_follow else min(ahead)
