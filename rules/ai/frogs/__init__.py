"""Frogs in the Pond: Easy grabs at tricks, Medium has rules of thumb, and Hard searches."""

from dataclasses import dataclass
from operator import attrgetter
from random import Random

from rules.ai.advice import Reason
from rules.ai.frogs.batch import FrogsBatch
from rules.ai.frogs.thumb import Thumb
from rules.ai.tricks import CARD, bits, voids
from rules.ai.tricks.search import Hard
from rules.cards import Card
from rules.games.frogs import CARDS, HAND_SIZE, FrogsView, TrickTaken, value
from rules.tricks import SEATS, Play
from rules.view import Move

TRICKS_REMEMBERED = 6  # by Medium


@dataclass(frozen=True)
class OnlyCard(Reason):
    """No other card may be played."""


@dataclass(frozen=True)
class TakesTrick(Reason):
    """Nobody still to play can beat the card."""

    points: int  # in the trick with this card, before the frog and any cards still to come


@dataclass(frozen=True)
class TriesForTrick(Reason):
    """The card leads, or is the highest so far, but a later player may be able to beat it."""

    higher: int  # how many unseen cards of its suit are higher


@dataclass(frozen=True)
class LeavesToPartner(Reason):
    """The partner's card stays the highest so far."""

    partner: int
    points: int  # what this card adds


@dataclass(frozen=True)
class GivesUpTrick(Reason):
    """An opponent's card stays the highest so far."""

    winner: int
    points: int  # what this card adds: below zero for the jack of spades with its penalty
    could_beat: bool  # whether another legal card would have been the highest
    keeps: Card | None = None  # a higher card that would have given away less


def choose(view: FrogsView, level: str, rng: Random) -> Move:
    if level == "hard":
        return HARD.choose(view, rng)
    return Play(_beginner(view, rng) if level == "easy" else _casual(view))


def _unseen(view: FrogsView, tricks_remembered: int) -> list[Card]:
    """The cards that may be in the other hands or the frog pile."""
    tricks = [event for event in view.events if isinstance(event, TrickTaken)][-tricks_remembered:]
    seen = {*view.hand, *view.trick, *(card for one in tricks for card in (*one.cards, one.frog))}
    return [card for card in CARDS if card not in seen]


def _pot(view: FrogsView) -> int:
    return sum(value(card, view.options) for card in view.trick if card)


def _beginner(view: FrogsView, rng: Random) -> Card:
    """Lead anything, beat the trick as high as possible, and otherwise play the lowest card."""
    cards = view.playable
    ahead = [card for card in cards if view.goes_ahead(card) and value(card, view.options) >= 0]
    if not ahead:
        return min(cards)
    return max(ahead) if view.led else rng.choice(ahead)


def _casual(view: FrogsView) -> Card:
    thumb, hand, out = Thumb(view.options), bits(view.hand), bits(_unseen(view, TRICKS_REMEMBERED))
    if not view.led:
        return CARD[thumb.lead(hand, out)]
    winner = view.trumps.highest(view.trick, view.led)
    best, last = bits([view.trick[winner]]), view.trick.count(None) == 1
    return CARD[thumb.follow(hand, out, best, _pot(view), last, _is_partner(view, winner))]


def _is_partner(view: FrogsView, seat: int) -> bool:
    return any(seat in side and view.seat in side for side in view.options.sides)


def _reason(view: FrogsView, move: Play) -> Reason:
    if len(view.legal_moves) == 1:
        return OnlyCard()
    card, hidden = move.card, _unseen(view, HAND_SIZE)
    points = value(card, view.options)
    if view.goes_ahead(card):
        higher = sum(other.suit == card.suit and other.rank > card.rank for other in hidden)
        to_play = [seat for seat in range(SEATS) if seat != view.seat and not view.trick[seat]]
        if higher and any(card.suit not in voids(view)[seat] for seat in to_play):
            return TriesForTrick(higher)
        return TakesTrick(_pot(view) + points)
    winner = view.trumps.highest(view.trick, view.led)
    if _is_partner(view, winner):
        return LeavesToPartner(winner, points)
    cards = view.playable
    cheaper = [one for one in cards if one.rank > card.rank and value(one, view.options) < points]
    could_beat = any(view.goes_ahead(one) for one in cards)
    return GivesUpTrick(winner, points, could_beat, max(cheaper, default=None))


HARD = Hard(FrogsBatch, attrgetter("legal_moves"), _reason)
