"""Euchre: one side calls trumps, and must then take three of the five tricks."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from rules.cards import DECK, Card, Rank, Suit, by_suit, deal_round, with_item, without
from rules.chance import Chance
from rules.game import Deal, Game, first_past
from rules.options import Options, number, player_count, switch
from rules.tricks import (
    PARTNERS,
    SAME_COLOUR,
    SEATS,
    Play,
    Played,
    TrickState,
    TrickView,
    Trumps,
    partner_of,
)
from rules.view import Common, Event, Move

CARDS = tuple(card for card in DECK if card.rank >= Rank.NINE)
HAND_SIZE = 5
TO_MAKE = 3  # tricks
MADE, MARCH, LONE_MARCH, EUCHRED = 1, 2, 4, -2  # a march is all five tricks


@dataclass(frozen=True, kw_only=True)
class EuchreOptions(Options):
    players: int = player_count(SEATS, SEATS, SEATS)
    winning_score: int = number(default=10, low=1, high=99)
    stick_the_dealer: bool = switch()

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return PARTNERS


class Stage(Enum):
    FIRST_ROUND = auto()  # only the upcard's suit may be called
    SECOND_ROUND = auto()  # any other may
    DISCARD = auto()
    PLAY = auto()


@dataclass(frozen=True)
class Pass(Move):
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True)
class Call(Move):
    suit: Suit
    alone: bool = False

    def __str__(self) -> str:
        return f"{'alone' if self.alone else 'call'} {self.suit}"


@dataclass(frozen=True)
class Discard(Move):
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True)
class TurnedUp(Event):
    dealer: int
    card: Card


@dataclass(frozen=True)
class Passed(Event):
    seat: int


@dataclass(frozen=True)
class TurnedDown(Event):
    card: Card


@dataclass(frozen=True)
class Called(Event):
    seat: int
    suit: Suit
    alone: bool


@dataclass(frozen=True)
class TookUp(Event):
    seat: int
    card: Card


@dataclass(frozen=True)
class Discarded(Event):
    seat: int
    card: Card | None  # None for everyone else

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, card=None)


def left_bower(suit: Suit) -> Card:
    return Card(Rank.JACK, SAME_COLOUR[suit])


def makers_points(tricks: int, alone: bool) -> int:
    """What the makers score for so many tricks. Below zero, the defenders score it instead."""
    if tricks == HAND_SIZE:
        return LONE_MARCH if alone else MARCH
    return MADE if tricks >= TO_MAKE else EUCHRED


@dataclass(frozen=True, kw_only=True)
class EuchreView(TrickView):
    options: EuchreOptions
    stage: Stage
    upcard: Card  # for the whole hand, wherever it has gone
    maker: int | None
    discard: Card | None  # only the dealer sees it

    @property
    def is_alone(self) -> bool:
        return self.sitting_out is not None

    @property
    def is_taken_up(self) -> bool:
        return self.trumps.suit == self.upcard.suit and self.sitting_out != self.dealer

    @property
    def left_bower(self) -> Card | None:
        return left_bower(self.trumps.suit) if self.trumps.suit else None

    @property
    def is_decided(self) -> bool:
        """Whether no choice is left that could change the score, by what everyone can see."""
        if self.maker is None:
            return False
        if sum(self.tricks_won) == HAND_SIZE - 1:  # each has one card
            return True
        fewest, most = self.side_tricks(self.maker), HAND_SIZE - self.side_tricks(self.maker + 1)
        return makers_points(fewest, self.is_alone) == makers_points(most, self.is_alone)

    def side_tricks(self, seat: int) -> int:
        return sum(self.tricks_won[seat % 2 :: 2])


Result = tuple["Euchre", list[Event]]


@dataclass(frozen=True, kw_only=True)
class Euchre(TrickState):
    options: EuchreOptions
    dealer: int
    upcard: Card
    kitty: tuple[Card, ...]  # the three cards under it, which nobody sees
    stage: Stage = Stage.FIRST_ROUND
    maker: int | None = None
    discard: Card | None = None

    @classmethod
    def deal(cls, options: EuchreOptions, deal: Deal, chance: Chance) -> Result:
        deck = chance.shuffled(CARDS, "deck")
        dealt = HAND_SIZE * SEATS
        first = (deal.dealer + 1) % SEATS
        state = cls(
            options=options,
            turn=first,
            scores=deal.scores,
            hands=tuple(map(by_suit, deal_round(deck[:dealt], SEATS, deal.dealer))),
            leader=first,
            dealer=deal.dealer,
            upcard=deck[dealt],
            kitty=deck[dealt + 1 :],
        )
        return state, [TurnedUp(deal.dealer, state.upcard)]

    def legal_moves(self) -> tuple[Move, ...]:
        if self.stage is Stage.PLAY:
            return tuple(map(Play, self.following))
        if self.stage is Stage.DISCARD:
            return tuple(map(Discard, without(self.hands[self.dealer], self.upcard)))
        is_first = self.stage is Stage.FIRST_ROUND
        suits = [suit for suit in Suit if (suit == self.upcard.suit) == is_first]
        calls = tuple(Call(suit, alone) for alone in (False, True) for suit in suits)
        is_stuck = self.options.stick_the_dealer and not is_first and self.turn == self.dealer
        return calls if is_stuck else (Pass(), *calls)

    def play(self, move: Pass | Call | Discard | Play) -> Result:
        match move:
            case Pass():
                return self._pass()
            case Call():
                return self._call(move)
            case Discard(card):
                return self._discard(card)
            case Play(card):
                return self._play(card)

    def winners(self) -> tuple[int, ...]:
        return first_past(self.options.winning_score, self.scores)

    def view(self, seat: int | None, common: Common) -> EuchreView:
        return EuchreView(
            **common,
            **self.trick_fields(seat),
            options=self.options,
            stage=self.stage,
            upcard=self.upcard,
            maker=self.maker,
            discard=self.discard if seat == self.dealer else None,
        )

    def _pass(self) -> Result:
        passed, state = Passed(self.mover), replace(self, turn=self.after(self.mover))
        if self.turn != self.dealer:
            return state, [passed]
        if self.stage is Stage.FIRST_ROUND:
            return replace(state, stage=Stage.SECOND_ROUND), [passed, TurnedDown(self.upcard)]
        return replace(self, turn=None), [passed]

    def _call(self, call: Call) -> Result:
        trumps, called = Trumps(call.suit, bowers=True), Called(self.mover, call.suit, call.alone)
        state = replace(
            self,
            trumps=trumps,
            maker=self.mover,
            sitting_out=partner_of(self.mover) if call.alone else None,
            hands=tuple(map(trumps.held, self.hands)),
        )
        if self.stage is Stage.SECOND_ROUND or state.sitting_out == self.dealer:
            return state._ready_to_play(), [called]
        hand = trumps.held((*self.hands[self.dealer], self.upcard))
        hands = with_item(state.hands, self.dealer, hand)
        state = replace(state, stage=Stage.DISCARD, turn=self.dealer, hands=hands)
        return state, [called, TookUp(self.dealer, self.upcard)]

    def _discard(self, card: Card) -> Result:
        hands = with_item(self.hands, self.dealer, without(self.hands[self.dealer], card))
        state = replace(self, hands=hands, discard=card)
        return state._ready_to_play(), [Discarded(self.dealer, card)]

    def _ready_to_play(self) -> Self:
        leader = self.after(self.dealer)
        return replace(self, stage=Stage.PLAY, turn=leader, leader=leader)

    def _play(self, card: Card) -> Result:
        played, (state, won) = Played(self.mover, card), self.play_card(card)
        if len(state.taken) == HAND_SIZE:
            state = state._scored()
        return state, [played, won] if won else [played]

    def _scored(self) -> Self:
        assert self.maker is not None
        makers = PARTNERS[self.maker % 2]
        tricks = sum(self.tricks_won[seat] for seat in makers)
        points = makers_points(tricks, self.sitting_out is not None)
        scores = tuple(
            score + max(0, points if seat in makers else -points)
            for seat, score in enumerate(self.scores)
        )
        return replace(self, turn=None, scores=scores)


GAME = Game(
    id="euchre",
    title="Euchre",
    version=1,
    options=EuchreOptions,
    state=Euchre,
    moves=(
        Pass(),
        *(Call(suit, alone) for alone in (False, True) for suit in Suit),
        *map(Discard, CARDS),
        *map(Play, CARDS),
    ),
    has_levels=True,
)
