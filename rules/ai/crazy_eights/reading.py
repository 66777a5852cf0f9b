"""What the other players probably hold, judged from their draws, passes, plays and calls.

Each card in another hand is a guess: a weight for every card that it might be. Evidence only
makes a card less likely, never impossible, because people may draw or call as they please.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from math import prod
from typing import Self

from rules.cards import DECK, Card, Rank, Suit
from rules.games.crazy_eights import (
    HAND_SIZE,
    Called,
    Drew,
    EightsView,
    Passed,
    Played,
    Started,
    Swapped,
    fits,
)

Odds = dict[Card, float]

EIGHTS = tuple(card for card in DECK if card.rank == Rank.EIGHT)

# How each sign changes the weight of a card. Set by hand and checked in simulated games.
DREW_INSTEAD = 0.01  # it would have fitted, yet they drew or passed
SPENT_EIGHT_INSTEAD = 0.3  # it would have fitted, yet they spent an eight
SUIT_LEFT = 0.6  # they changed away from its suit
SUIT_CHOSEN = 1.2  # they changed to its suit
SUIT_CALLED = 12  # they called its suit; this says less the more cards they hold
EIGHT_SAVED = 0.7  # they played something else, and people keep eights for last

BALANCING_ROUNDS = 3


def showing(top: Card, suit: Suit) -> Card:
    """The card to match. An eight counts as the eight of the suit called."""
    return Card(top.rank, suit)


@cache
def plain_fits(top: Card) -> tuple[Card, ...]:
    """The cards, other than eights, that go on `top`."""
    return tuple(card for card in DECK if card not in EIGHTS and fits(card, top, top.suit))


def last_stuck_on(view: EightsView, who: int) -> Suit | None:
    """The suit to follow when `who` last drew or passed."""
    suit = stuck_on = None
    for event in view.events:
        match event:
            case Started(card) | Played(_, card):
                suit = card.suit
            case Called(_, called):
                suit = called
            case Drew(seat, _, False) | Passed(seat) if seat == who:
                stuck_on = suit
    return stuck_on


def _plain_suit(suit: Suit) -> tuple[Card, ...]:
    return plain_fits(Card(Rank.EIGHT, suit))


def _any_card() -> Odds:
    return dict.fromkeys(DECK, 1.0)


@dataclass
class _Hand:
    """The guesses at one hand, oldest card first."""

    guesses: list[Odds] = field(default_factory=lambda: [_any_card() for _ in range(HAND_SIZE)])

    def lacked(self, top: Card) -> None:
        for guess in self.guesses:
            for card in (*plain_fits(top), *EIGHTS):
                guess[card] = min(guess[card], DREW_INSTEAD)

    def called(self, suit: Suit) -> None:
        self._scale(_plain_suit(suit), 1 + SUIT_CALLED / len(self.guesses) ** 2)

    def chose(self, card: Card, top: Card) -> None:
        """They played `card` on `top` without drawing for it."""
        weights = [guess[card] for guess in self.guesses]
        del self.guesses[weights.index(max(weights))]
        if card.rank == Rank.EIGHT:
            self._scale(plain_fits(top), SPENT_EIGHT_INSTEAD)
            return
        self._scale(EIGHTS, 1 + EIGHT_SAVED / len(self.guesses))
        if card.suit != top.suit:
            self._scale(_plain_suit(top.suit), SUIT_LEFT)
            self._scale(_plain_suit(card.suit), SUIT_CHOSEN)

    def _scale(self, cards: tuple[Card, ...], factor: float) -> None:
        for guess in self.guesses:
            for card in cards:
                guess[card] *= factor


@dataclass(frozen=True)
class Reading:
    """One seat's reading of the table, while the hand goes on."""

    unseen: tuple[Card, ...]  # in the stock or in another hand
    hands: dict[int, list[Odds]]  # for each card of each other seat, the chance of what it is

    @classmethod
    def of(cls, view: EightsView) -> Self:
        played = [event.card for event in view.events if isinstance(event, Started | Played)]
        seen = {*played[-view.pile_size :], *view.hand}
        unseen = tuple(card for card in DECK if card not in seen)
        hands = {seat: hand.guesses for seat, hand in enumerate(_follow(view)) if seat != view.seat}
        return cls(unseen, _balanced(hands, unseen, view.stock_size))

    def chance_of_none(self, seat: int, cards: Iterable[Card]) -> float:
        """The chance that `seat` holds none of these unseen cards."""
        cards = tuple(cards)
        return prod(max(0.0, 1 - sum(map(odds.__getitem__, cards))) for odds in self.hands[seat])


def _follow(view: EightsView) -> list[_Hand]:
    """Go through the hand so far, as someone who saw no private card."""
    hands = [_Hand() for _ in range(view.players)]
    top, drawing = view.top, False
    for event in view.events:
        match event:
            case Started(card):
                top = card
            case Drew(seat, _, penalty):
                if not penalty:
                    hands[seat].lacked(top)
                hands[seat].guesses.append(_any_card())
            case Swapped(seat, other):
                hands[seat], hands[other] = hands[other], hands[seat]
            case Passed(seat):
                hands[seat].lacked(top)
            case Called(seat, suit):
                hands[seat].called(suit)
                top = showing(top, suit)
            case Played(seat, card):
                if drawing:
                    hands[seat].guesses.pop()
                else:
                    hands[seat].chose(card, top)
                top = card
        drawing = isinstance(event, Drew) and not event.penalty
    return hands


def _balanced(
    hands: dict[int, list[Odds]], unseen: tuple[Card, ...], stock_size: int
) -> dict[int, list[Odds]]:
    """Turn weights into chances, given that each unseen card is in exactly one place.

    This is Sinkhorn's scaling: a card that few can hold becomes likelier for those who can.
    """
    scale = dict.fromkeys(unseen, 1.0)
    for _ in range(BALANCING_ROUNDS):
        chances = {seat: [_chances(one, scale) for one in hand] for seat, hand in hands.items()}
        held = [odds for hand in chances.values() for odds in hand]
        stock_share = stock_size / sum(scale.values())
        scale = {
            card: weight / (weight * stock_share + sum([odds[card] for odds in held]))
            for card, weight in scale.items()
        }
    return chances


def _chances(guess: Odds, scale: Odds) -> Odds:
    weights = {card: guess[card] * weight for card, weight in scale.items()}
    total = sum(weights.values())
    return {card: weight / total for card, weight in weights.items()}
