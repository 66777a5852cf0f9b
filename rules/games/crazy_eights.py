"""Crazy 8's: match the last card in suit or rank, and be first to run out."""

from dataclasses import dataclass, replace
from typing import Self

from rules.cards import DECK, Card, Rank, Suit, by_suit, deal_round, with_item, without
from rules.chance import Chance
from rules.game import Deal, Game, State, first_past
from rules.options import Options, number, player_count, switch
from rules.view import Common, Event, Move, View

HAND_SIZE = 5


@dataclass(frozen=True, kw_only=True)
class EightsOptions(Options):
    players: int = player_count(4, 2, 6)
    winning_score: int = number(default=500, low=1, high=9999)
    twos_draw: bool = switch()
    jacks_skip: bool = switch()
    kings_reverse: bool = switch()
    draw_one: bool = switch()


@dataclass(frozen=True)
class Play(Move):
    card: Card

    def __str__(self) -> str:
        return f"play {self.card}"


@dataclass(frozen=True)
class Call(Move):
    suit: Suit

    def __str__(self) -> str:
        return f"call {self.suit}"


@dataclass(frozen=True)
class Draw(Move):
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True)
class Pass(Move):
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True)
class Started(Event):
    card: Card
    buried: tuple[Card, ...]  # eights that were turned up first and went under the stock


@dataclass(frozen=True)
class Played(Event):
    seat: int
    card: Card


@dataclass(frozen=True)
class Called(Event):
    seat: int
    suit: Suit


@dataclass(frozen=True)
class Drew(Event):
    seat: int
    card: Card | None  # None to everyone else
    penalty: bool = False  # dealt after a two

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, card=None)


@dataclass(frozen=True)
class Passed(Event):
    seat: int


@dataclass(frozen=True)
class Skipped(Event):
    seat: int


@dataclass(frozen=True)
class Reversed(Event):
    pass


@dataclass(frozen=True)
class HandEnded(Event):
    out: int | None  # who played their last card; None if the hand was blocked
    hands: tuple[tuple[Card, ...], ...]  # what everyone was left with, shown for scoring
    points: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class EightsView(View):
    options: EightsOptions
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    stock_size: int
    top: Card
    suit: Suit | None  # the suit to follow; None between an eight and its call
    direction: int  # 1 to the left, -1 to the right
    has_drawn: bool  # whether the seat to move has drawn in this turn
    result: HandEnded | None


def value(card: Card) -> int:
    """What a card is worth to the player who goes out."""
    if card.rank == Rank.EIGHT:
        return 50
    return 1 if card.rank == Rank.ACE else min(int(card.rank), 10)


def fits(card: Card, top: Card, suit: Suit | None) -> bool:
    return card.rank == Rank.EIGHT or card.suit == suit or card.rank == top.rank


Result = tuple["Eights", list[Event]]


@dataclass(frozen=True, kw_only=True)
class Eights(State):
    options: EightsOptions
    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]  # top first
    pile: tuple[Card, ...]  # top last
    suit: Suit | None
    direction: int = 1
    has_drawn: bool = False
    result: HandEnded | None = None

    @classmethod
    def deal(cls, options: EightsOptions, deal: Deal, chance: Chance) -> Result:
        deck = chance.shuffled(DECK, "deck")
        dealt = HAND_SIZE * options.players
        rest = deck[dealt:]
        first = next(place for place, card in enumerate(rest) if card.rank != Rank.EIGHT)
        buried, starter = rest[:first], rest[first]
        state = cls(
            options=options,
            turn=(deal.dealer + 1) % options.players,
            scores=deal.scores,
            hands=tuple(map(by_suit, deal_round(deck[:dealt], options.players, deal.dealer))),
            stock=rest[first + 1 :] + buried,
            pile=(starter,),
            suit=starter.suit,
        )
        return state, [Started(starter, buried)]

    def legal_moves(self) -> tuple[Move, ...]:
        if self.suit is None:
            return tuple(map(Call, Suit))
        plays = tuple(map(Play, self._playable(self.mover)))
        if self.options.draw_one and self.has_drawn:
            return (*plays, Pass())
        if self.stock:
            return (*plays, Draw())
        return plays or (Pass(),)

    def play(self, move: Move) -> Result:
        match move:
            case Play(card):
                state, events = self._play_card(card)
            case Call(suit):
                state, events = replace(self, suit=suit)._next_turn(), [Called(self.mover, suit)]
            case Draw():
                state, events = replace(self, has_drawn=True)._give(self.mover, 1)
            case _:
                state, events = self._next_turn(), [Passed(self.mover)]
        if not state.hands[self.mover]:
            return state._end_hand(self.mover, events)
        if state._is_blocked():
            return state._end_hand(None, events)
        return state, events

    def winners(self) -> tuple[int, ...]:
        return first_past(self.options.winning_score, self.scores)

    def view(self, seat: int | None, common: Common) -> EightsView:
        return EightsView(
            **common,
            options=self.options,
            hand=() if seat is None else self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            stock_size=len(self.stock),
            top=self.pile[-1],
            suit=self.suit,
            direction=self.direction,
            has_drawn=self.has_drawn,
            result=self.result,
        )

    def _playable(self, seat: int) -> list[Card]:
        return [card for card in self.hands[seat] if fits(card, self.pile[-1], self.suit)]

    def _play_card(self, card: Card) -> Result:
        hand = without(self.hands[self.mover], card)
        hands = with_item(self.hands, self.mover, hand)
        state = replace(self, hands=hands, pile=(*self.pile, card), suit=card.suit)
        # A last card has no effect and calls no suit.
        state, effects = state._take_effect(card.rank) if hand else (state, [])
        return state, [Played(self.mover, card), *effects]

    def _take_effect(self, rank: Rank) -> Result:
        if rank == Rank.EIGHT:
            return replace(self, suit=None), []
        if rank == Rank.KING and self.options.kings_reverse and self.options.players > 2:
            return replace(self, direction=-self.direction)._next_turn(), [Reversed()]
        state = self._next_turn()
        if rank == Rank.JACK and self.options.jacks_skip:
            return state._next_turn(), [Skipped(state.mover)]
        if rank == Rank.TWO and self.options.twos_draw:
            return state._give(state.mover, 2, penalty=True)
        return state, []

    def _next_turn(self) -> Self:
        turn = (self.mover + self.direction) % self.options.players
        return replace(self, turn=turn, has_drawn=False)

    def _give(self, seat: int, count: int, *, penalty: bool = False) -> Result:
        cards = self.stock[:count]
        hands = with_item(self.hands, seat, by_suit(self.hands[seat] + cards))
        state = replace(self, hands=hands, stock=self.stock[count:])
        return state, [Drew(seat, card, penalty) for card in cards]

    def _is_blocked(self) -> bool:
        if self.stock or self.suit is None:
            return False
        return not any(self._playable(seat) for seat in range(self.options.players))

    def _end_hand(self, out: int | None, events: list[Event]) -> Result:
        # Going out is the blocked score too: an empty hand is the lowest, and the only one.
        left = [sum(map(value, hand)) for hand in self.hands]
        lowest = min(left)
        share = sum(theirs - lowest for theirs in left) // left.count(lowest)
        points = tuple(share if theirs == lowest else 0 for theirs in left)
        scores = tuple(map(sum, zip(self.scores, points, strict=True)))
        result = HandEnded(out, self.hands, points)
        return replace(self, turn=None, scores=scores, result=result), [*events, result]


GAME = Game(
    id="crazy-eights",
    title="Crazy 8's",
    version=1,
    options=EightsOptions,
    state=Eights,
    moves=(*map(Play, DECK), *map(Call, Suit), Draw(), Pass()),
    has_levels=True,
)
