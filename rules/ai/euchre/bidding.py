"""Euchre's bidding by a count of points."""

from rules.ai.euchre.thumb import ACES, SIDE_SUITS, TRUMPS, packed, places, spare
from rules.cards import Card
from rules.games.euchre import CARDS, MARCH, Call, EuchreView, Pass
from rules.tricks import partner_of

TO_CALL, TO_GO_ALONE = 54, 82
CAUTION = 12  # what Medium wants beyond those: like most people, it hates to be euchred

_TRUMP_POINTS = (14, 14, 15, 17, 20, 25, 30)  # from the nine to the right bower
_ACE_POINTS, _VOID_POINTS = 10, 4


def usual_bid(view: EuchreView) -> Call | Pass:
    suits = {move.suit for move in view.legal_moves if isinstance(move, Call)}
    best, suit = max((strength(view, Call(suit)), suit) for suit in suits)
    if best < TO_CALL + CAUTION and Pass() in view.legal_moves:
        return Pass()
    is_strong = strength(view, Call(suit, alone=True)) >= TO_GO_ALONE + CAUTION
    return Call(suit, alone=is_strong and gains_by_going_alone(view))


def gains_by_going_alone(view: EuchreView) -> bool:
    assert view.seat is not None
    return view.options.winning_score - view.scores[view.seat] > MARCH


def discarded(cards: int, upcard: Card) -> int:
    """Which of six `packed` cards the dealer lets go."""
    up = places(upcard.suit)[upcard]
    card = spare(cards, packed(CARDS, upcard.suit) ^ cards)
    return card if card != up else (cards ^ up) & -(cards ^ up)


def strength(view: EuchreView, call: Call) -> int:
    """The points of a call, allowing for who would get the upcard. A trick is about 20."""
    suit = call.suit
    cards, is_dealers_partner = packed(view.hand, suit), view.seat == partner_of(view.dealer)
    if suit != view.upcard.suit or (call.alone and is_dealers_partner):
        return _points(cards)
    up = places(suit)[view.upcard]
    if view.seat == view.dealer:
        return _points((cards | up) ^ discarded(cards | up, view.upcard))
    return _points(cards) + (_points(up) // 2 if is_dealers_partner else 10 - _points(up))


def _points(cards: int) -> int:
    trumps = cards & TRUMPS
    total = sum(points for at, points in enumerate(_TRUMP_POINTS) if trumps >> 24 + at & 1)
    voids = sum(not cards & suit for suit in SIDE_SUITS) if trumps.bit_count() > 1 else 0
    return total + _ACE_POINTS * (cards & ACES).bit_count() + _VOID_POINTS * voids
