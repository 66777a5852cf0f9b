"""What a hand of Spades is worth, and the bid that a sensible player makes with it."""

from collections.abc import Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from rules.ai.tricks import CARD, SUITS, bits
from rules.cards import Rank, Suit
from rules.games.spades import (
    NIL,
    NIL_POINTS,
    TRICK_POINTS,
    TRICKS,
    SpadesView,
)
from rules.tricks import partner_of, side_of

SPADES = SUITS[Suit.SPADES]
SIDE_SUITS = tuple(cards for cards in SUITS.values() if cards != SPADES)

GOOD_NIL, DESPERATE_NIL = 0.62, 0.25  # the least chance of success with which nil is bid
MOST_STRETCH = 2  # tricks bid beyond a hand's worth, to stay in a game that is about to end
USUAL_BID = 3

# In tricks, by the length of the suit. A longer suit counts as the last.
_SIDE_HONOURS = {
    Rank.ACE: (0, 1, 1, 0.95, 0.95, 0.85, 0.7),
    Rank.KING: (0, 0.15, 0.7, 0.7, 0.6, 0.45, 0.25),
    Rank.QUEEN: (0, 0.05, 0.2, 0.3, 0.2, 0.1, 0.05),
}
_SPADE_HONOURS = {
    Rank.ACE: (0, 1, 1, 1, 0.9, 0.8),
    Rank.KING: (0, 0.4, 0.8, 0.8, 0.7, 0.6),
    Rank.QUEEN: (0, 0.2, 0.35, 0.55, 0.5, 0.45),
    Rank.JACK: (0, 0.1, 0.15, 0.3, 0.3, 0.3),
}
_SPADE_LENGTH = (0, 0.05, 0.15, 0.35, 0.9, 1.7, 2.6, 3.7, 4.9, 6.1, 7.3, 8.5, 9.7, 11)
_SHORTNESS = (1.1, 0.7, 0.3)  # a void, a singleton and a doubleton, with spades to trump them

# For the lowest card of a suit and the next: the highest rank that is safe in a nil, and how
# much each rank above that risks.
_SIDE_RISKS = ((4, 0.045), (7, 0.045), (10, 0.04))
_SPADE_RISKS = ((6, 0.07), (7, 0.08), (7, 0.1), (2, 0.08), (1, 0.1))


class Holding(NamedTuple):
    tricks: float
    nil_chance: float


def likely_tricks(hand: int) -> float:
    spades = (hand & SPADES).bit_count()
    lengths = [(hand & suit).bit_count() for suit in SIDE_SUITS]
    ruffs = sum(_SHORTNESS[length] for length in lengths if length < len(_SHORTNESS))
    high_cards = sum(_holding(hand & suit).tricks for suit in SUITS.values())
    return high_cards + ruffs * min(spades, 3) / 4


def nil_chance(hand: int) -> float:
    return prod(_holding(hand & suit).nil_chance for suit in SUITS.values())


def plain_bid(hand: int, partners: int | None, no_nil: bool) -> int:
    """The bid that the cards alone call for."""
    if partners == TRICKS or (not no_nil and partners != NIL and nil_chance(hand) >= GOOD_NIL):
        return NIL
    return max(1, min(round(likely_tricks(hand)), TRICKS - (partners or 0)))


def sensible_bid(view: SpadesView) -> int:
    """The plain bid, unless making it would lose the game and a bolder one could win."""
    assert view.seat is not None
    hand, partners = bits(view.hand), view.bids[partner_of(view.seat)]
    plain = min(plain_bid(hand, partners, view.options.no_nil), max(view.biddable))
    if plain == NIL or not falls_short(view, plain):
        return plain
    bolder = [*range(plain + 1, plain + MOST_STRETCH + 1)]
    if partners != NIL and nil_chance(hand) >= DESPERATE_NIL:
        bolder.append(NIL)
    return next(
        (bid for bid in bolder if bid in view.biddable and not falls_short(view, bid)), plain
    )


def falls_short(view: SpadesView, bid: int) -> bool:
    """Whether the game ends in a loss if this seat bids so, and every bid is made exactly.

    Only the later of two partners can tell.
    """
    assert view.seat is not None
    if view.bids[partner_of(view.seat)] is None:
        return False
    bids = [bid if seat == view.seat else one for seat, one in enumerate(view.bids)]
    scores = [view.scores[side] + _promised(bids[side::2]) for side in (0, 1)]
    is_behind = scores[side_of(view.seat)] < max(scores)
    return is_behind and view.options.ends_with(view.hand_number, scores)


def _promised(bids: Sequence[int | None]) -> int:
    return sum(NIL_POINTS if bid == NIL else TRICK_POINTS * (bid or USUAL_BID) for bid in bids)


@lru_cache(maxsize=4096)
def _holding(cards: int) -> Holding:
    """What the cards of one suit are worth."""
    ranks = [card.rank for bit, card in CARD.items() if bit & cards]
    is_trumps = bool(cards & SPADES)
    honours = _SPADE_HONOURS if is_trumps else _SIDE_HONOURS
    worths = (honours[rank] for rank in ranks if rank in honours)
    tricks = sum(worth[min(len(ranks), len(worth) - 1)] for worth in worths)
    risks = zip(ranks, _SPADE_RISKS if is_trumps else _SIDE_RISKS, strict=False)
    safety = prod(max(0, 1 - risk * max(0, rank - safe)) for rank, (safe, risk) in risks)
    if not is_trumps:
        return Holding(tricks, safety * (0.4 if ranks and ranks[0] == Rank.ACE else 1))
    is_too_high = ranks[-1] >= Rank.KING
    return Holding(tricks + _SPADE_LENGTH[len(ranks)], 0 if is_too_high else safety)
