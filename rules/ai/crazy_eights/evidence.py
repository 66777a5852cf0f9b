"""What a hand's draws, passes, plays, calls and swaps say about the cards that are hidden.

Each card in another hand is a guess: a weight for every card that it might be. Evidence only
makes a card less likely, never impossible, because people may draw or call as they please.

The guesses go with a hand when it is swapped. A hand that this seat gave away is known for sure,
card by card, and a reshuffled stock holds just what everyone saw on the pile.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from rules.cards import DECK, Card, Rank, Suit
from rules.games.crazy_eights import (
    HAND_SIZE,
    Called,
    Drew,
    EightsView,
    Passed,
    Played,
    Reshuffled,
    SaidLast,
    Stacked,
    Started,
    Swapped,
    TookStack,
    fits,
)
from rules.view import Event

Odds = dict[Card, float]

EIGHTS = tuple(card for card in DECK if card.rank == Rank.EIGHT)
TWOS = tuple(card for card in DECK if card.rank == Rank.TWO)

# How each sign changes the weight of a card. Set by hand and checked in simulated games.
DREW_INSTEAD = 0.01  # it would have fitted, yet they drew or passed
SPENT_EIGHT_INSTEAD = 0.3  # it would have fitted, yet they spent an eight
SUIT_LEFT = 0.6  # they changed away from its suit
SUIT_CHOSEN = 1.2  # they changed to its suit
SUIT_CALLED = 12  # they called its suit; this says less the more cards they hold
EIGHT_SAVED = 0.7  # they played something else, and people keep eights for last
RULED_OUT = 1e-6  # not 0, since which of their cards someone played is itself a guess


def showing(top: Card, suit: Suit) -> Card:
    """The card to match. An eight counts as the eight of the suit called."""
    return Card(top.rank, suit)


@cache
def plain_fits(top: Card) -> tuple[Card, ...]:
    """The cards, other than eights, that go on `top`."""
    return tuple(card for card in DECK if card not in EIGHTS and fits(card, top, top.suit))


def last_stuck_on(view: EightsView, who: int) -> Suit | None:
    """The suit to follow when `who` last drew or passed, unless their hand has since gone."""
    suit = stuck_on = None
    for event in view.events:
        match event:
            case Started(card) | Played(_, card):
                suit = card.suit
            case Called(_, called):
                suit = called
            case Drew(seat, _, False) | Passed(seat) if seat == who:
                stuck_on = suit
            case Swapped(seat, other) if who in (seat, other):
                stuck_on = None
    return stuck_on


def _plain_suit(suit: Suit) -> tuple[Card, ...]:
    return plain_fits(Card(Rank.EIGHT, suit))


def _any_card() -> Odds:
    return dict.fromkeys(DECK, 1.0)


@dataclass
class _Hand:
    """The guesses at one hand, oldest card first, and the rest of it if that has been seen."""

    guesses: list[Odds] = field(default_factory=lambda: [_any_card() for _ in range(HAND_SIZE)])
    known: list[Card] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.guesses) + len(self.known)

    def lacked(self, cards: Iterable[Card], weight: float = DREW_INSTEAD) -> None:
        for card in cards:
            for guess in self.guesses:
                guess[card] = min(guess[card], weight)

    def called(self, suit: Suit) -> None:
        self._scale(_plain_suit(suit), 1 + SUIT_CALLED / len(self) ** 2)

    def lost(self, card: Card, *, just_drew: bool) -> None:
        if card in self.known:
            self.known.remove(card)
        elif just_drew and self.guesses[-1][card] > RULED_OUT:
            self.guesses.pop()
        else:
            weights = [guess[card] for guess in self.guesses]
            del self.guesses[weights.index(max(weights))]

    def chose(self, card: Card, top: Card) -> None:
        """They played `card` on `top` freely: not after drawing for it, nor to answer a two."""
        if card.rank == Rank.EIGHT:
            self._scale(plain_fits(top), SPENT_EIGHT_INSTEAD)
            return
        self._scale(EIGHTS, 1 + EIGHT_SAVED / len(self))
        if card.suit != top.suit:
            self._scale(_plain_suit(top.suit), SUIT_LEFT)
            self._scale(_plain_suit(card.suit), SUIT_CHOSEN)

    def _scale(self, cards: tuple[Card, ...], factor: float) -> None:
        for guess in self.guesses:
            for card in cards:
                guess[card] *= factor


class Evidence:
    """Follows the events of a hand. Of the private cards it heeds only those of a swap."""

    def __init__(self, view: EightsView) -> None:
        self.hands = [_Hand() for _ in range(view.players)]
        self.stock = _any_card()
        self.pile: list[Card] = []
        self._top = view.top
        self._before: Event | None = None  # the last event that bears on the next play
        for event in view.events:
            self._follow(event)
            if not isinstance(event, SaidLast | Reshuffled):
                self._before = event

    def _follow(self, event: Event) -> None:
        match event:
            case Started(card):
                self._lay(card)
            case Drew(seat, _, penalty):
                if not penalty:
                    self._stuck(seat)
                self.hands[seat].guesses.append(dict(self.stock))
            case Passed(seat):
                self._stuck(seat)
            case TookStack(seat):
                self.hands[seat].lacked(TWOS)
            case Called(seat, suit):
                self.hands[seat].called(suit)
                self._top = showing(self._top, suit)
            case Played(seat, card):
                self._played(self.hands[seat], card)
            case Swapped():
                self._swapped(event)
            case Reshuffled():
                self._reshuffled()

    def _lay(self, card: Card) -> None:
        self._top = card
        self.pile.append(card)

    def _stuck(self, seat: int) -> None:
        self.hands[seat].lacked((*plain_fits(self._top), *EIGHTS))

    def _played(self, hand: _Hand, card: Card) -> None:
        just_drew = isinstance(self._before, Drew) and not self._before.penalty
        hand.lost(card, just_drew=just_drew)
        if not just_drew and not isinstance(self._before, Stacked):
            hand.chose(card, self._top)
        self._lay(card)

    def _swapped(self, swap: Swapped) -> None:
        given, got = self.hands[swap.seat], self.hands[swap.other]
        if swap.cards:
            given, got = (_Hand([], list(cards)) for cards in swap.cards)
        self.hands[swap.seat], self.hands[swap.other] = got, given

    def _reshuffled(self) -> None:
        under, self.pile = self.pile[:-1], self.pile[-1:]
        self.stock = dict.fromkeys(DECK, RULED_OUT) | dict.fromkeys(under, 1.0)
        for hand in self.hands:
            hand.lacked(under, RULED_OUT)
