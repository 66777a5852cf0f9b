"""What games of tricks share: following suit, trumps, and who wins. They all have four seats."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self, TypedDict

from rules.cards import Card, Rank, Suit, by_suit, with_item, without
from rules.game import State
from rules.view import Event, Move, View

SEATS = 4
PARTNERS = ((0, 2), (1, 3))  # the `sides` of a partnership game
NO_CARDS = (None,) * SEATS

SAME_COLOUR = {
    Suit.CLUBS: Suit.SPADES,
    Suit.DIAMONDS: Suit.HEARTS,
    Suit.HEARTS: Suit.DIAMONDS,
    Suit.SPADES: Suit.CLUBS,
}
_TRUMP = 100  # more than any rank


def partner_of(seat: int) -> int:
    return (seat + 2) % SEATS


def side_of(seat: int) -> int:
    """Its place in `PARTNERS`."""
    return seat % 2


@dataclass(frozen=True)
class Trumps:
    """The order of the cards in one hand. With no suit, nothing is a trump."""

    suit: Suit | None = None
    bowers: bool = False  # the jack of trumps is highest, and then the other jack of that colour

    def suit_of(self, card: Card) -> Suit:
        return self.suit if self.suit and self._is_bower(card) else card.suit

    def rank_of(self, card: Card) -> int:
        """Its place within `suit_of`."""
        return Rank.ACE + 1 + (card.suit == self.suit) if self._is_bower(card) else card.rank

    def power(self, card: Card, led: Suit | None) -> int:
        """The card with the most wins a trick. One that cannot has none."""
        if (suit := self.suit_of(card)) == self.suit:
            return _TRUMP + self.rank_of(card)
        return card.rank if suit == led else 0

    def highest(self, trick: Sequence[Card | None], led: Suit | None) -> int:
        """The seat that is winning, given each seat's card so far."""
        return max((self.power(card, led), seat) for seat, card in enumerate(trick) if card)[1]

    def following(self, hand: Sequence[Card], led: Suit | None) -> tuple[Card, ...]:
        """The cards of the suit led, or with none of those, the whole hand."""
        return tuple([card for card in hand if self.suit_of(card) == led] or hand)

    def held(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """The cards as a player would hold them, with the trumps last."""
        return tuple(sorted(by_suit(cards), key=lambda card: self.power(card, None)))

    def _is_bower(self, card: Card) -> bool:
        return (
            self.bowers
            and card.rank == Rank.JACK
            and self.suit in (card.suit, SAME_COLOUR[card.suit])
        )


NO_TRUMPS = Trumps()


@dataclass(frozen=True)
class Play(Move):
    card: Card

    def __str__(self) -> str:
        return f"play {self.card}"


@dataclass(frozen=True)
class Played(Event):
    seat: int
    card: Card


@dataclass(frozen=True)
class TrickWon(Event):
    winner: int
    leader: int
    cards: tuple[Card | None, ...]  # by seat; None for one that sits out


@dataclass(frozen=True, kw_only=True)
class TrickView(View):
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    trumps: Trumps
    sitting_out: int | None
    leader: int  # who led this trick, or is about to
    led: Suit | None  # the suit to follow
    trick: tuple[Card | None, ...]  # by seat
    last_trick: TrickWon | None  # of this hand; `last_hand` has the one before a deal
    tricks_won: tuple[int, ...]

    @property
    def playable(self) -> list[Card]:
        return [move.card for move in self.legal_moves if isinstance(move, Play)]

    @property
    def can_follow(self) -> bool:
        return any(self.trumps.suit_of(card) == self.led for card in self.hand)

    @property
    def plays(self) -> list[list[Played]]:
        """Each trick in the order of play. The last is the one under way, and may be empty."""
        plays = [event for event in self.events if isinstance(event, Played)]
        size = SEATS - (self.sitting_out is not None)
        return [plays[at : at + size] for at in range(0, len(plays) + 1, size)]

    def goes_ahead(self, card: Card) -> bool:
        """Whether this card would beat all that are in the trick so far."""
        power = self.trumps.power
        return all(power(card, self.led) > power(one, self.led) for one in self.trick if one)


class TrickFields(TypedDict):
    """The fields that a `TrickView` adds to a view."""

    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    trumps: Trumps
    sitting_out: int | None
    leader: int
    led: Suit | None
    trick: tuple[Card | None, ...]
    last_trick: Any
    tricks_won: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class TrickState(State):
    hands: tuple[tuple[Card, ...], ...]
    leader: int
    trumps: Trumps = NO_TRUMPS
    sitting_out: int | None = None
    trick: tuple[Card | None, ...] = NO_CARDS
    taken: tuple[TrickWon, ...] = ()

    @property
    def led(self) -> Suit | None:
        first = self.trick[self.leader]
        return self.trumps.suit_of(first) if first else None

    @property
    def following(self) -> tuple[Card, ...]:
        """What the seat to move may play, unless the game forbids more."""
        return self.trumps.following(self.hands[self.mover], self.led)

    @property
    def tricks_won(self) -> tuple[int, ...]:
        winners = [trick.winner for trick in self.taken]
        return tuple(map(winners.count, range(SEATS)))

    def after(self, seat: int) -> int:
        """The next seat to the left that is in the hand."""
        left = (seat + 1) % SEATS
        return self.after(left) if left == self.sitting_out else left

    def play_card(self, card: Card) -> tuple[Self, TrickWon | None]:
        """Also the trick, if this card ends it. Its winner then has the turn, even with no card."""
        seat, turn = self.mover, self.after(self.mover)
        hands = with_item(self.hands, seat, without(self.hands[seat], card))
        trick = with_item(self.trick, seat, card)
        if turn != self.leader:
            return replace(self, turn=turn, hands=hands, trick=trick), None
        won = TrickWon(self.trumps.highest(trick, self.led), self.leader, trick)
        taken = (*self.taken, won)
        return replace(
            self, turn=won.winner, leader=won.winner, hands=hands, trick=NO_CARDS, taken=taken
        ), won

    def trick_fields(self, seat: int | None) -> TrickFields:
        return TrickFields(
            hand=() if seat is None else self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            trumps=self.trumps,
            sitting_out=self.sitting_out,
            leader=self.leader,
            led=self.led,
            trick=self.trick,
            last_trick=self.taken[-1] if self.taken else None,
            tricks_won=self.tricks_won,
        )
