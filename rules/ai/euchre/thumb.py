"""Euchre's play by rule of thumb.

Once trumps are known, each suit has a byte of an int, and the trumps have the highest. So a card
beats another of its suit, and a trump beats any other, by being the greater number.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from rules.cards import Card, Suit
from rules.games.euchre import CARDS
from rules.tricks import SEATS, Trumps

SIDE_SUITS = (0xFF, 0xFF << 8, 0xFF << 16)
TRUMPS = 0xFF << 24
ACES = 0x20_20_20  # of the side suits
SUIT_OF = {1 << place: 0xFF << place // 8 * 8 for place in range(32)}

_RANKS = tuple(0x01_01_01 << rank for rank in range(6))  # of the side suits, from the nines up


@cache
def places(suit: Suit) -> Mapping[Card, int]:
    """Each card's bit when this suit is trumps."""
    trumps, order = Trumps(suit, bowers=True), [*(one for one in Suit if one != suit), suit]
    top = trumps.held(CARDS)[-7:]
    side = {card: 1 << 8 * order.index(card.suit) + card.rank - 9 for card in CARDS}
    return side | {card: 1 << 24 + place for place, card in enumerate(top)}


def packed(cards: Iterable[Card | None], suit: Suit) -> int:
    place = places(suit)
    return sum(place[card] for card in cards if card)


class Position(NamedTuple):
    """The table, part of the way through a hand."""

    maker: int
    sitting_out: int | None
    turn: int
    live: int  # the cards that nobody has seen played or turned down
    played: int = 0  # how many cards lie in the trick
    led: int = 0  # the whole of its suit
    best: int = 0  # the card that is winning it
    winner: int = 0


def weakest(cards: int) -> int:
    for rank in _RANKS:
        if found := cards & rank:
            return found & -found
    return cards & -cards


def highest(cards: int) -> int:
    return 1 << cards.bit_length() - 1


def unbeaten(cards: int, out: int) -> int:
    """Those of these cards, all of one suit, that none of `out` in that suit is above."""
    return cards and cards & -(1 << (out & SUIT_OF[cards & -cards]).bit_length())


def spare(hand: int, out: int) -> int:
    """The card least needed. Losing a lone one leaves the hand free to trump its suit."""
    losers = lone = 0
    for suit in SIDE_SUITS:
        cards = hand & suit
        if cards and (low := cards & -cards) < out & suit:
            losers |= low
            lone |= low if low == cards else 0
    return weakest((hand & TRUMPS and lone) or losers or hand)


def lead(hand: int, out: int, seat: int, maker: int, alone: bool) -> int:
    """Makers draw trumps, and their partners help. After that, anyone cashes a side winner."""
    trumps, theirs = hand & TRUMPS, out & TRUMPS
    if trumps == hand:
        return highest(hand) if trumps > theirs or alone else hand & -hand
    winner = longest = 0
    for suit in SIDE_SUITS:
        # The more of its suit are out, the less likely a card is to be trumped.
        if hand & suit > out & suit and (length := (out & suit).bit_count() + 1) > longest:
            winner, longest = highest(hand & suit), length
    if trumps and seat == maker:
        has_more = trumps & trumps - 1
        if trumps > theirs and (has_more or winner) and (theirs or alone):
            return highest(trumps)
        if theirs and trumps.bit_count() + bool(winner) > 2:
            return highest(trumps) if alone else trumps & -trumps
    elif trumps and seat == maker ^ 2 and (trumps | theirs).bit_count() >= 6:
        return highest(trumps)
    return winner or spare(hand & ~TRUMPS if alone else hand, out)


def follow(hand: int, out: int, led: int, best: int, ours: bool, last: bool) -> int:
    """Leave a partner's good card alone, win as cheaply as is safe, or else lose little."""
    is_safe = ours and (last or best > out & led or (best & TRUMPS and led != TRUMPS))
    if cards := hand & led:
        higher = 0 if is_safe else cards & -best
        if not higher:
            return cards & -cards
        if sure := higher if last else unbeaten(higher, out):
            return sure & -sure
        return cards & -cards if ours else higher & -higher
    ruffs = 0 if is_safe else hand & TRUMPS & -best
    return ruffs & -ruffs or spare(hand, out)


def choice(now: Position, hand: int) -> int:
    out = now.live & ~hand
    if not now.played:
        return lead(hand, out, now.turn, now.maker, now.sitting_out is not None)
    return follow(hand, out, now.led, now.best, now.winner == now.turn ^ 2, is_last(now))


def is_last(now: Position) -> bool:
    """Whether no opponent has yet to play to this trick."""
    waiting = SEATS - 1 - now.played - (now.sitting_out is not None)
    return not waiting or (waiting == 1 and now.sitting_out == (now.turn + 1) % SEATS)
