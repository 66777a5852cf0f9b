"""Sets, runs and deadwood, as in Gin Rummy. Aces are low.

The search works on ints with a bit for each card: 16 bits to a suit, from the ace up. Once the
sets are chosen, the runs follow from a few shifts, so only the choices of sets are tried.
Eleven cards allow 72 of those at most.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.cards import DECK, Card, Rank, Suit

Cards = tuple[Card, ...]

_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)  # black and red by turns
_ONE_SUIT = (1 << 13) - 1
ACES = 1 | 1 << 16 | 1 << 32 | 1 << 48


def place(rank: Rank) -> int:
    """From 1 for an ace to 13 for a king."""
    return 1 if rank == Rank.ACE else int(rank)


def value(card: Card) -> int:
    return min(place(card.rank), 10)


BIT = {card: 1 << 16 * _SUITS.index(card.suit) + place(card.rank) - 1 for card in DECK}
CARD = {bit: card for card, bit in BIT.items()}

_COUNTS = [0]  # of every holding in one suit
for _place in range(1, 14):
    _COUNTS += [lower + min(_place, 10) for lower in _COUNTS]


class Arranged(NamedTuple):
    """A hand as it would be laid on the table."""

    melds: tuple[Cards, ...]
    loose: Cards  # lowest first
    laid_off: Cards = ()

    @property
    def deadwood(self) -> int:
        return sum(map(value, self.loose))

    @property
    def melded(self) -> Cards:
        return sum(self.melds, ())

    @property
    def cards(self) -> Cards:
        return self.melded + self.laid_off + self.loose


def in_suits(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=BIT.__getitem__))


def arrange(cards: Iterable[Card]) -> Arranged:
    """The melds that leave the least deadwood."""
    hand = bits(cards)
    return _arranged(hand, min(_choices(hand), key=lambda sets: count(_outside_runs(hand ^ sets))))


def showdown(knocker: Iterable[Card], other: Iterable[Card]) -> tuple[Arranged, Arranged]:
    """Both hands after a knock."""
    ours, theirs = bits(knocker), bits(other)
    our_sets, their_sets, their_loose = _showdown(ours, theirs)
    melds, unmelded, _ = _arranged(theirs, their_sets)
    left = tuple(card for card in unmelded if BIT[card] & their_loose)
    laid_off = in_suits(card for card in unmelded if card not in left)
    return _arranged(ours, our_sets), Arranged(melds, left, laid_off)


def bits(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, cards))


def each(cards: int) -> Iterator[int]:
    while cards:
        yield (lowest := cards & -cards)
        cards ^= lowest


def count(cards: int) -> int:
    """The values of these cards, added up."""
    return (
        _COUNTS[cards & _ONE_SUIT]
        + _COUNTS[cards >> 16 & _ONE_SUIT]
        + _COUNTS[cards >> 32 & _ONE_SUIT]
        + _COUNTS[cards >> 48]
    )


def loose(hand: int) -> int:
    """The cards that the best melds leave out."""
    choices = _choices(hand)
    if len(choices) == 1:
        return _outside_runs(hand ^ choices[0])
    return min([_outside_runs(hand ^ sets) for sets in choices], key=count)


def deadwood(hand: int) -> int:
    return count(loose(hand))


def deadwood_after_lay_offs(knocker: int, other: int) -> int:
    return count(_showdown(knocker, other)[2])


def _outside_runs(cards: int) -> int:
    starts = cards & cards >> 1 & cards >> 2
    return cards & ~(starts | starts << 1 | starts << 2)


def _choices(hand: int, runs_on_table: int = 0) -> list[int]:
    """Each way to put cards into sets that could be the best."""
    a, b, c, d = hand & _ONE_SUIT, hand >> 16 & _ONE_SUIT, hand >> 32 & _ONE_SUIT, hand >> 48
    ranks, choices = a & b & (c | d) | c & d & (a | b), [0]
    if not ranks:
        return choices
    in_runs = ~_outside_runs(hand | runs_on_table)
    for rank in each(ranks):
        ways = [whole := hand & rank * ACES]
        if wanted := whole & in_runs:
            ways += [whole ^ card for card in each(wanted) if whole.bit_count() == 4] + [0]
        choices = [sets | way for sets in choices for way in ways]
    return choices


def _showdown(knocker: int, other: int) -> tuple[int, int, int]:
    """The knocker's sets, and the other's sets and loose cards."""
    left = {sets: count(_outside_runs(knocker ^ sets)) for sets in _choices(knocker)}
    least = min(left.values())
    answers = (
        (sets, *(_answer(other, knocker, sets) if least else _answer(other, 0, 0)))
        for sets in left
        if left[sets] == least
    )
    return max(answers, key=lambda answer: count(answer[2]))


def _answer(hand: int, knocker: int, their_sets: int) -> tuple[int, int]:
    """The best sets against a knocker's melds, and the cards that can go nowhere."""
    their_runs = knocker ^ their_sets ^ _outside_runs(knocker ^ their_sets)
    fits_a_set = _ranks(their_sets) * ACES
    answers = (
        (sets, _outside_runs(hand ^ sets | their_runs) & ~fits_a_set)
        for sets in _choices(hand, their_runs)
    )
    return min(answers, key=lambda answer: count(answer[1]))


def highest(cards: int) -> int:
    """One card of the highest rank among these."""
    alike = cards & ACES << _ranks(cards).bit_length() - 1
    return alike & -alike


def _ranks(cards: int) -> int:
    return (cards | cards >> 16 | cards >> 32 | cards >> 48) & _ONE_SUIT


def _arranged(hand: int, sets: int) -> Arranged:
    left = _outside_runs(hand ^ sets)
    melds = [sets & rank * ACES for rank in each(_ranks(sets))]
    runs = hand ^ sets ^ left
    while runs:
        rest = runs & runs + (runs & -runs)  # the carry clears the lowest run
        melds.append(runs ^ rest)
        runs = rest
    by_rank = sorted(_cards(left), key=lambda card: place(card.rank))
    return Arranged(tuple(map(_cards, melds)), tuple(by_rank))


def _cards(cards: int) -> Cards:
    return tuple([CARD[bit] for bit in each(cards)])
