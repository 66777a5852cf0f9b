"""Crazy 8's: match the last card in suit or rank, and be first to run out."""

from dataclasses import dataclass, field, replace
from typing import Self

from rules.cards import DECK, Card, Rank, Suit, by_suit, deal_round, with_item, without
from rules.chance import Chance
from rules.game import Deal, Game, State, first_past
from rules.options import Options, number, player_count, switch
from rules.view import Common, Event, Move, View

HAND_SIZE = 5
MOST_PLAYERS = 8
ALWAYS_RESHUFFLE_FROM = 7  # players, whose deal leaves too small a stock
PENALTY = 2  # cards, for a two and for a forgotten call


@dataclass(frozen=True, kw_only=True)
class EightsOptions(Options):
    players: int = player_count(4, 2, MOST_PLAYERS)
    winning_score: int = number(default=500, low=1, high=9999)
    twos_draw: bool = switch()
    jacks_skip: bool = switch()
    kings_reverse: bool = switch()
    draw_one: bool = switch()
    twos_stack: bool = switch()
    sevens_swap: bool = switch()
    last_card: bool = switch()
    reshuffle: bool = switch()

    @property
    def twos_deal(self) -> bool:
        return self.twos_draw or self.twos_stack

    @property
    def reshuffles(self) -> bool:
        return self.reshuffle or self.players >= ALWAYS_RESHUFFLE_FROM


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
class Swap(Move):
    seat: int

    def __str__(self) -> str:
        return f"swap {self.seat}"


@dataclass(frozen=True)
class Last(Move):
    def __str__(self) -> str:
        return "last"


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
    penalty: bool = False  # dealt for a two or a forgotten call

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
class Stacked(Event):
    seat: int  # who must now answer with a two, or take the cards
    owed: int


@dataclass(frozen=True)
class TookStack(Event):
    seat: int
    owed: int  # a `Drew` follows for each of these that there was to deal


@dataclass(frozen=True)
class SaidLast(Event):
    seat: int


@dataclass(frozen=True)
class Forgot(Event):
    """They played down to one card without saying so."""

    seat: int


@dataclass(frozen=True)
class Swapped(Event):
    seat: int
    other: int
    gave: int  # how many cards went from `seat` to `other`
    got: int
    cards: tuple[tuple[Card, ...], tuple[Card, ...]] | None  # both hands; None to everyone else

    def seen_by(self, seat: int | None) -> Self:
        return self if seat in (self.seat, self.other) else replace(self, cards=None)


@dataclass(frozen=True)
class Reshuffled(Event):
    count: int  # cards in the new stock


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
    stock_size: int  # 0 only when nothing can be drawn, since a reshuffle comes at once
    pile_size: int
    top: Card
    suit: Suit | None  # the suit to follow; None between an eight and its call
    direction: int  # 1 to the left, -1 to the right
    has_drawn: bool  # whether the seat to move has drawn in this turn
    said_last: bool  # whether they have called their last card, and have yet to play
    owed: int  # the cards in the stack of twos that they face
    is_swapping: bool  # between a seven and its swap
    result: HandEnded | None

    @property
    def up_next(self) -> int | None:
        """Who follows the seat to move, unless a jack or a king changes that."""
        return None if self.turn is None else (self.turn + self.direction) % self.players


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
    chance: Chance = field(repr=False)
    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]  # top first
    pile: tuple[Card, ...]  # top last
    suit: Suit | None
    direction: int = 1
    has_drawn: bool = False
    said_last: bool = False
    owed: int = 0
    is_swapping: bool = False
    reshuffles: int = 0  # so far, which gives each its own luck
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
            chance=chance,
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
        if self.is_swapping:
            return tuple(Swap(seat) for seat in range(self.options.players) if seat != self.mover)
        plays: tuple[Move, ...] = tuple(map(Play, self._playable(self.mover)))
        if plays and self._must_say_last():
            plays = (*plays, Last())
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
            case Swap(other):
                state, events = self._swap(other)
            case Last():
                state, events = replace(self, said_last=True), [SaidLast(self.mover)]
            case Draw():
                state, events = self._draw()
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
            pile_size=len(self.pile),
            top=self.pile[-1],
            suit=self.suit,
            direction=self.direction,
            has_drawn=self.has_drawn,
            said_last=self.said_last,
            owed=self.owed,
            is_swapping=self.is_swapping,
            result=self.result,
        )

    def _playable(self, seat: int) -> list[Card]:
        if self.owed:
            return [card for card in self.hands[seat] if card.rank == Rank.TWO]
        return [card for card in self.hands[seat] if fits(card, self.pile[-1], self.suit)]

    def _must_say_last(self) -> bool:
        return self.options.last_card and len(self.hands[self.mover]) == 2 and not self.said_last

    def _play_card(self, card: Card) -> Result:
        hand = without(self.hands[self.mover], card)
        hands = with_item(self.hands, self.mover, hand)
        state = replace(self, hands=hands, pile=(*self.pile, card), suit=card.suit, said_last=False)
        played = Played(self.mover, card)
        if not hand:  # a last card has no effect and calls no suit
            return replace(state, owed=0), [played]
        state, events = state._restock()
        if self._must_say_last():
            state, dealt = state._give(self.mover, PENALTY, penalty=True)
            events += [Forgot(self.mover), *dealt]
        state, effects = state._take_effect(card.rank)
        return state, [played, *events, *effects]

    def _take_effect(self, rank: Rank) -> Result:
        if rank == Rank.EIGHT:
            return replace(self, suit=None), []
        if rank == Rank.SEVEN and self.options.sevens_swap:
            return replace(self, is_swapping=True), []
        if rank == Rank.KING and self.options.kings_reverse and self.options.players > 2:
            return replace(self, direction=-self.direction)._next_turn(), [Reversed()]
        state = self._next_turn()
        if rank == Rank.JACK and self.options.jacks_skip:
            return state._next_turn(), [Skipped(state.mover)]
        if rank == Rank.TWO and self.options.twos_stack:
            return state._stack()
        if rank == Rank.TWO and self.options.twos_draw:
            return state._give(state.mover, PENALTY, penalty=True)
        return state, []

    def _stack(self) -> Result:
        if not self.stock:  # with nothing to take, there is nothing to answer
            return replace(self, owed=0), []
        owed = self.owed + PENALTY
        return replace(self, owed=owed), [Stacked(self.mover, owed)]

    def _swap(self, other: int) -> Result:
        gave, got = self.hands[self.mover], self.hands[other]
        hands = with_item(with_item(self.hands, self.mover, got), other, gave)
        state = replace(self, hands=hands, is_swapping=False)._next_turn()
        return state, [Swapped(self.mover, other, len(gave), len(got), (gave, got))]

    def _draw(self) -> Result:
        state = replace(self, said_last=False, owed=0, has_drawn=not self.owed)
        if not self.owed:
            return state._give(self.mover, 1)
        state, dealt = state._give(self.mover, self.owed, penalty=True)
        return state, [TookStack(self.mover, self.owed), *dealt]

    def _next_turn(self) -> Self:
        turn = (self.mover + self.direction) % self.options.players
        return replace(self, turn=turn, has_drawn=False, said_last=False)

    def _give(self, seat: int, count: int, *, penalty: bool = False) -> Result:
        """Deal `count` cards, or as many as there are."""
        cards = self.stock[:count]
        hands = with_item(self.hands, seat, by_suit(self.hands[seat] + cards))
        state, reshuffled = replace(self, hands=hands, stock=self.stock[count:])._restock()
        events = [*(Drew(seat, card, penalty) for card in cards), *reshuffled]
        if len(cards) == count or not state.stock:
            return state, events
        state, rest = state._give(seat, count - len(cards), penalty=penalty)
        return state, events + rest

    def _restock(self) -> Result:
        if self.stock or len(self.pile) == 1 or not self.options.reshuffles:
            return self, []
        stock = self.chance.shuffled(self.pile[:-1], f"reshuffle {self.reshuffles}")
        state = replace(self, stock=stock, pile=self.pile[-1:], reshuffles=self.reshuffles + 1)
        return state, [Reshuffled(len(stock))]

    def _is_blocked(self) -> bool:
        if self.stock or self.suit is None or self.is_swapping:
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
    moves=(
        *map(Play, DECK),
        *map(Call, Suit),
        Draw(),
        Pass(),
        *map(Swap, range(MOST_PLAYERS)),
        Last(),
    ),
    has_levels=True,
)
