"""What the searches in games of tricks share: cards as bits, and deals that fit what was seen.

A set of cards is an int with one bit for each, in order of rank. So of two cards in one suit the
greater number wins, bowers apart, and `cards & -cards` is the lowest of a set.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from math import ceil, log2
from random import Random
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from rules.cards import DECK, Card, Suit
from rules.tricks import NO_TRUMPS, SEATS, TrickView, Trumps

C = TypeVar("C")
D = TypeVar("D")

BIT = {card: 1 << place for place, card in enumerate(sorted(DECK))}
CARD = {bit: card for card, bit in BIT.items()}


def bits(cards: Iterable[Card | None]) -> int:
    return sum(BIT[card] for card in cards if card)


@cache
def suits(trumps: Trumps) -> Mapping[Suit, int]:
    return {suit: bits(card for card in DECK if trumps.suit_of(card) == suit) for suit in Suit}


SUITS = suits(NO_TRUMPS)
SUIT_OF = {bit: SUITS[card.suit] for bit, card in CARD.items()}


def unseen(view: TrickView, deck: Iterable[Card] = DECK) -> list[Card]:
    """The cards that this seat neither holds nor has seen played."""
    seen = {*view.hand, *(play.card for trick in view.plays for play in trick)}
    return [card for card in deck if card not in seen]


def voids(view: TrickView) -> list[set[Suit]]:
    """The suits that each seat has failed to follow."""
    lacks: list[set[Suit]] = [set() for _ in range(SEATS)]
    for first, *others in filter(None, view.plays):
        led = view.trumps.suit_of(first.card)
        for play in others:
            if view.trumps.suit_of(play.card) != led:
                lacks[play.seat].add(led)
    return lacks


def distinct(
    view: TrickView,
    cards: Iterable[Card],
    hidden: Iterable[Card],
    value: Callable[[Card], int] = lambda _: 0,
) -> list[Card]:
    """The first card of each run that has one `value`, and no card still in play in between."""
    suit_of, rank_of = view.trumps.suit_of, view.trumps.rank_of
    live = [(suit_of(card), rank_of(card)) for card in (*hidden, *view.trick) if card]
    runs: dict[tuple[Suit, int, int], Card] = {}
    for card in cards:
        suit, rank = suit_of(card), rank_of(card)
        beats = sum(its_suit == suit and its_rank < rank for its_suit, its_rank in live)
        runs.setdefault((suit, beats, value(card)), card)
    return list(runs.values())


class Dealt(NamedTuple):
    hands: list[int]
    rest: list[int]  # the cards that are in no hand, shuffled


class Dealer:
    """Deals the `hidden` cards so that nobody gets a suit that they have failed to follow.

    By seat, `holds` has any cards that are known to be there, and `lacks` any known not to be.
    """

    def __init__(
        self,
        view: TrickView,
        hidden: Iterable[Card],
        holds: Mapping[int, int] = MappingProxyType({}),
        lacks: Mapping[int, int] = MappingProxyType({}),
    ) -> None:
        self._known = [
            bits(view.hand) if seat == view.seat else holds.get(seat, 0) for seat in range(SEATS)
        ]
        self._hidden = [BIT[card] for card in hidden if not BIT[card] & sum(self._known)]
        self._needs = [
            (
                seat,
                view.hand_sizes[seat] - self._known[seat].bit_count(),
                sum(suits(view.trumps)[suit] for suit in void) | lacks.get(seat, 0),
            )
            for seat, void in enumerate(voids(view))
            if seat != view.seat
        ]
        self._needs.sort(key=lambda need: -need[2].bit_count())  # the fussiest first

    def deal(self, rng: Random) -> Dealt | None:
        """None if this try left a seat short."""
        cards = sorted(self._hidden, key=lambda _: rng.random())
        hands = self._known.copy()
        for seat, size, lacks in self._needs:
            share = [card for card in cards if not card & lacks][:size]
            if len(share) < size:
                return None
            hands[seat] = hand = hands[seat] | sum(share)
            cards = [card for card in cards if not card & hand]
            if lacks:  # or the cards that it passed over would all go to the next seat
                cards.sort(key=lambda _: rng.random())
        return Dealt(hands, cards)


def best_of(
    choices: Sequence[C],
    deal: Callable[[], D | None],
    worth: Callable[[C, D], float],
    tries: int,
    most_deals: int = 150,
) -> C:
    """The choice that is worth most over many deals, with `worth` asked about `tries` times.

    Each round drops the worse half, so close calls get the most deals. Of equals, the first wins.
    """
    totals = dict.fromkeys(choices, 0.0)
    rounds = ceil(log2(len(totals)))
    for _ in range(rounds):
        for _ in range(min(tries // (rounds * len(totals)), most_deals)):
            if (dealt := deal()) is not None:
                for choice in totals:
                    totals[choice] += worth(choice, dealt)
        ranked = sorted(totals, key=lambda choice: -totals[choice])
        totals = {choice: totals[choice] for choice in ranked[: ceil(len(ranked) / 2)]}
    return next(iter(totals))
