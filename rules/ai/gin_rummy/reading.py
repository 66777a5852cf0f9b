"""What a seat can tell from the cards that it has seen, with cards as the bits of `rules.melds`."""

from typing import NamedTuple

from rules.games.gin_rummy import Discarded, Drew, GinView, Passed, Took, TurnedUp
from rules.melds import ACES, BIT, CARD, bits

EVERY_CARD = sum(CARD)


class Reading(NamedTuple):
    hand: int
    unseen: int  # in the stock, or in the other hand
    theirs: int  # what the other player took, and still holds
    thrown: tuple[int, ...]  # what they discarded, the latest first
    declined: int  # what they left lying


def read(view: GinView) -> Reading:
    hand, seen, theirs, declined, top = bits(view.hand), 0, 0, 0, 0
    thrown: list[int] = []
    for event in view.events:
        match event:
            case TurnedUp(card):
                seen = top = BIT[card]
            case Discarded(seat, card):
                top = BIT[card]
                seen |= top
                theirs &= ~top
                if seat != view.seat:
                    thrown.insert(0, top)
            case Took(seat, card) if seat != view.seat:
                theirs |= BIT[card]
            case Drew(seat) | Passed(seat) if seat != view.seat:
                declined |= top
    return Reading(hand, EVERY_CARD & ~(hand | seen), theirs, tuple(thrown), declined)


def completing(cards: int) -> int:
    """Every card that makes a set or a run with two of these."""
    above, below = cards << 1, cards >> 1
    runs = above & cards << 2 | below & cards >> 2 | above & below
    a, b, c, d = cards & 0xFFFF, cards >> 16 & 0xFFFF, cards >> 32 & 0xFFFF, cards >> 48
    pairs = (a | b) & (c | d) | a & b | c & d
    return (runs | pairs * ACES) & EVERY_CARD & ~cards


def _partners(card: int) -> tuple[int, ...]:
    near = [other for other in CARD if completing(card | other)]
    pairs = {one | other for one in near for other in near if one != other}
    return tuple(sorted(two for two in pairs if not two & card and completing(two) & card))


PARTNERS = {card: _partners(card) for card in CARD}  # the pairs that each card would meld with
