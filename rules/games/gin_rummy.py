"""Gin Rummy: draw and discard until nearly all of your cards are in melds, and then knock."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from rules import melds
from rules.cards import DECK, Card, deal_round, with_item, without
from rules.chance import Chance
from rules.game import Deal, Game, State, first_past
from rules.melds import BIT, Arranged, Cards, in_suits
from rules.options import Options, number, player_count, switch
from rules.view import Common, Event, Move, View

HAND_SIZE = 10
KNOCK_LIMIT = 10
BONUS = 25  # for gin, and for an undercut
LAST_CARDS = 2  # of the stock, which nobody draws


@dataclass(frozen=True, kw_only=True)
class GinOptions(Options):
    players: int = player_count(2, 2, 2)
    winning_score: int = number(default=100, low=1, high=999)
    oklahoma: bool = switch()


@dataclass(frozen=True)
class Take(Move):
    def __str__(self) -> str:
        return "take"


@dataclass(frozen=True)
class Draw(Move):
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True)
class Pass(Move):
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True)
class Discard(Move):
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True)
class Knock(Move):
    card: Card

    def __str__(self) -> str:
        return f"knock {self.card}"


@dataclass(frozen=True)
class TurnedUp(Event):
    card: Card


@dataclass(frozen=True)
class Passed(Event):
    seat: int


@dataclass(frozen=True)
class Took(Event):
    seat: int
    card: Card


@dataclass(frozen=True)
class Drew(Event):
    seat: int
    card: Card | None  # None to everyone else

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, card=None)


@dataclass(frozen=True)
class Discarded(Event):
    seat: int
    card: Card


@dataclass(frozen=True)
class HandEnded(Event):
    knocker: int | None  # None if the stock ran out
    hands: tuple[Arranged, ...]
    points: tuple[int, ...]

    @property
    def is_gin(self) -> bool:
        return self.knocker is not None and not self.hands[self.knocker].loose

    @property
    def is_undercut(self) -> bool:
        return self.knocker is not None and not self.points[self.knocker]


@dataclass(frozen=True, kw_only=True)
class GinView(View):
    options: GinOptions
    hand: Cards
    hand_sizes: tuple[int, ...]
    stock_size: int
    top: Card | None  # None while the only discard has been taken
    limit: int  # the most deadwood that may knock
    taken: Card | None  # the discard that was taken in this turn
    drawn: Card | None  # the card that this seat has taken or drawn in this turn
    result: HandEnded | None

    @cached_property
    def arranged(self) -> Arranged:
        return melds.arrange(self.hand)

    @cached_property
    def deadwood_after(self) -> dict[Card, int]:
        """What each card that this seat may now discard would leave."""
        hand = melds.bits(self.hand)
        cards = (move.card for move in self.legal_moves if isinstance(move, Discard))
        return {card: melds.deadwood(hand ^ BIT[card]) for card in cards}

    @property
    def knocks(self) -> list[Card]:
        """The cards that this seat may now knock with, the least deadwood first."""
        cards = (move.card for move in self.legal_moves if isinstance(move, Knock))
        return sorted(cards, key=lambda card: self.deadwood_after[card])


def knock_score(knocker: int, other: int) -> int:
    """What the knocker scores, given both deadwoods. Below zero, it is the other who scores."""
    if knocker == 0:
        return BONUS + other
    return other - knocker - (BONUS if other <= knocker else 0)


Result = tuple["Gin", list[Event]]

_DISCARDS = {card: Discard(card) for card in DECK}


@dataclass(frozen=True, kw_only=True)
class Gin(State):
    options: GinOptions
    hands: tuple[Cards, ...]
    stock: Cards  # top first
    pile: Cards  # top last
    limit: int
    passes: int | None = 0  # on the first upcard; None once play has begun
    drawn: Card | None = None
    taken: Card | None = None
    result: HandEnded | None = None

    @classmethod
    def deal(cls, options: GinOptions, deal: Deal, chance: Chance) -> Result:
        deck = chance.shuffled(DECK, "deck")
        dealt = 2 * HAND_SIZE
        upcard = deck[dealt]
        state = cls(
            options=options,
            turn=1 - deal.dealer,
            scores=deal.scores,
            hands=tuple(map(in_suits, deal_round(deck[:dealt], 2, deal.dealer))),
            stock=deck[dealt + 1 :],
            pile=(upcard,),
            limit=melds.value(upcard) if options.oklahoma else KNOCK_LIMIT,
        )
        return state, [TurnedUp(upcard)]

    def legal_moves(self) -> tuple[Move, ...]:
        if self.drawn:
            return self._discards
        if self.passes is None:
            return Draw(), Take()
        return (Draw(),) if self.passes == 2 else (Pass(), Take())

    def play(self, move: Move) -> Result:
        seat = self.mover
        match move:
            case Discard(card) | Knock(card):
                return self._discard(card, knocks=isinstance(move, Knock))
            case Draw():
                card = self.stock[0]
                return self._pick_up(card, self.stock[1:], self.pile), [Drew(seat, card)]
            case Take():
                card = self.pile[-1]
                return self._pick_up(card, self.stock, self.pile[:-1], card), [Took(seat, card)]
        return replace(self, turn=1 - seat, passes=(self.passes or 0) + 1), [Passed(seat)]

    def winners(self) -> tuple[int, ...]:
        return first_past(self.options.winning_score, self.scores)

    def view(self, seat: int | None, common: Common) -> GinView:
        return GinView(
            **common,
            options=self.options,
            hand=() if seat is None else self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            stock_size=len(self.stock),
            top=self.pile[-1] if self.pile else None,
            limit=self.limit,
            taken=self.taken,
            drawn=self.drawn if seat == self.turn else None,
            result=self.result,
        )

    @cached_property
    def _discards(self) -> tuple[Move, ...]:
        cards = [card for card in self.hands[self.mover] if card != self.taken]
        return (*map(_DISCARDS.__getitem__, cards), *self._knocks(cards))

    def _knocks(self, cards: list[Card]) -> list[Knock]:
        hand = melds.bits(self.hands[self.mover])
        if melds.deadwood(hand) > self.limit + 10:  # no discard sheds more than ten
            return []
        return [Knock(card) for card in cards if melds.deadwood(hand ^ BIT[card]) <= self.limit]

    def _pick_up(self, card: Card, stock: Cards, pile: Cards, taken: Card | None = None) -> Self:
        hands = with_item(self.hands, self.mover, in_suits((*self.hands[self.mover], card)))
        return replace(
            self, hands=hands, stock=stock, pile=pile, passes=None, drawn=card, taken=taken
        )

    def _discard(self, card: Card, *, knocks: bool) -> Result:
        seat, pile = self.mover, (*self.pile, card)
        hands = with_item(self.hands, seat, without(self.hands[seat], card))
        state = replace(self, turn=1 - seat, hands=hands, pile=pile, drawn=None, taken=None)
        if knocks:
            result = _knocked(seat, hands)
        elif len(self.stock) <= LAST_CARDS:
            result = HandEnded(None, tuple(map(melds.arrange, hands)), (0, 0))
        else:
            return state, [Discarded(seat, card)]
        scores = tuple(map(sum, zip(self.scores, result.points, strict=True)))
        state = replace(state, turn=None, scores=scores, result=result)
        return state, [Discarded(seat, card), result]


def _knocked(seat: int, hands: tuple[Cards, ...]) -> HandEnded:
    ours, theirs = melds.showdown(hands[seat], hands[1 - seat])
    score = knock_score(ours.deadwood, theirs.deadwood)
    points = with_item((max(-score, 0),) * 2, seat, max(score, 0))
    return HandEnded(seat, with_item((theirs, theirs), seat, ours), points)


GAME = Game(
    id="gin-rummy",
    title="Gin Rummy",
    version=1,
    options=GinOptions,
    state=Gin,
    moves=(Take(), Draw(), Pass(), *map(Discard, DECK), *map(Knock, DECK)),
    has_levels=True,
)
