"""Hearts: keep out of the tricks that hold hearts and the queen of spades, or take them all."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Self

from rules.cards import DECK, Card, Rank, Suit, by_suit, deal_round, with_item, without
from rules.chance import Chance
from rules.game import Deal, Game, seats_with
from rules.options import Options, number, player_count, switch
from rules.tricks import SEATS, Play, Played, TrickState, TrickView, TrickWon
from rules.view import Common, Event, Move

PASS_SIZE = 3
OPENER = Card(Rank.TWO, Suit.CLUBS)
QUEEN = Card(Rank.QUEEN, Suit.SPADES)
JACK = Card(Rank.JACK, Suit.DIAMONDS)
HEARTS = frozenset(card for card in DECK if card.suit == Suit.HEARTS)
PENALTIES = dict.fromkeys(HEARTS, 1) | {QUEEN: 13}
MOON = sum(PENALTIES.values())
JACK_BONUS = -10

Cards = tuple[Card, ...]
_ALL_BUT_THE_OPENER = frozenset(DECK) - {OPENER}
_NONE_EACH: tuple[Cards, ...] = ((),) * SEATS


class Way(IntEnum):
    """How many seats to the left the cards are passed."""

    NONE = 0
    LEFT = 1
    ACROSS = 2
    RIGHT = 3

    def receiver(self, giver: int) -> int:
        return (giver + self) % SEATS

    def giver(self, receiver: int) -> int:
        return (receiver - self) % SEATS


WAYS = (Way.LEFT, Way.RIGHT, Way.ACROSS, Way.NONE)  # hand by hand, and so on round


@dataclass(frozen=True, kw_only=True)
class HeartsOptions(Options):
    players: int = player_count(SEATS, SEATS, SEATS)
    losing_score: int = number(default=100, low=1, high=999)
    jack_bonus: bool = switch()
    queen_breaks: bool = switch()
    no_passing: bool = switch()


@dataclass(frozen=True)
class Pass(Move):
    card: Card

    def __str__(self) -> str:
        return f"pass {self.card}"


_PASSES = {card: Pass(card) for card in DECK}
_PLAYS = {card: Play(card) for card in DECK}


@dataclass(frozen=True)
class Passed(Event):
    seat: int
    card: Card | None  # None for everyone else

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, card=None)


@dataclass(frozen=True)
class Received(Event):
    seat: int
    giver: int
    cards: Cards  # empty for all but these two

    def seen_by(self, seat: int | None) -> Self:
        return self if seat in (self.seat, self.giver) else replace(self, cards=())


@dataclass(frozen=True)
class HeartsBroken(Event):
    seat: int


@dataclass(frozen=True)
class TrickTaken(TrickWon):
    cards: Cards
    points: int


@dataclass(frozen=True)
class MoonShot(Event):
    seat: int


@dataclass(frozen=True, kw_only=True)
class HeartsView(TrickView):
    options: HeartsOptions
    last_trick: TrickTaken | None
    way: Way
    is_passing: bool
    passed: Cards  # by this seat
    received: Cards  # empty until all have passed
    is_broken: bool
    piles: tuple[Cards, ...]  # the cards that score, by the seat that took them

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat has taken in this hand, or after a moon, what it will score."""
        return hand_scores(self.piles, self.options)

    @property
    def shooter(self) -> int | None:
        return shooter(self.piles)

    @property
    def is_first_trick(self) -> bool:
        return not self.is_passing and self.last_trick is None

    @property
    def is_settled(self) -> bool:
        """Whether every card that scores has been taken."""
        return sum(map(len, self.piles)) == len(PENALTIES) + self.options.jack_bonus


def value(cards: Iterable[Card], options: HeartsOptions) -> int:
    bonus = JACK_BONUS if options.jack_bonus else 0
    return sum(bonus if card == JACK else PENALTIES.get(card, 0) for card in cards)


def shooter(piles: Sequence[Cards]) -> int | None:
    return next((seat for seat, pile in enumerate(piles) if _is_moon(pile)), None)


def _is_moon(pile: Cards) -> bool:
    return len(pile) - (JACK in pile) == len(PENALTIES)


def hand_scores(piles: Sequence[Cards], options: HeartsOptions) -> tuple[int, ...]:
    points = tuple(value(pile, options) for pile in piles)
    if (moon := shooter(piles)) is None:
        return points
    return tuple(own + (-MOON if seat == moon else MOON) for seat, own in enumerate(points))


Result = tuple["Hearts", list[Event]]


@dataclass(frozen=True, kw_only=True)
class Hearts(TrickState):
    options: HeartsOptions
    way: Way
    is_passing: bool = True
    passed: tuple[Cards, ...] = _NONE_EACH
    is_broken: bool = False
    piles: tuple[Cards, ...] = _NONE_EACH

    @classmethod
    def deal(cls, options: HeartsOptions, deal: Deal, chance: Chance) -> Result:
        hands = deal_round(chance.shuffled(DECK, "deck"), SEATS, deal.dealer)
        first = (deal.dealer + 1) % SEATS
        state = cls(
            options=options,
            turn=first,
            scores=deal.scores,
            hands=tuple(map(by_suit, hands)),
            leader=first,
            way=Way.NONE if options.no_passing else WAYS[(deal.hand_number - 1) % len(WAYS)],
        )
        return state if state.way else state._opened(), []

    def legal_moves(self) -> tuple[Move, ...]:
        if self.is_passing:
            return tuple([_PASSES[card] for card in self.hands[self.mover]])
        cards, barred = self.following, self._barred()
        return tuple(
            [_PLAYS[card] for card in [one for one in cards if one not in barred] or cards]
        )

    def play(self, move: Pass | Play) -> Result:
        return self._pass(move.card) if isinstance(move, Pass) else self._play(move.card)

    def winners(self) -> tuple[int, ...]:
        is_over = max(self.scores) >= self.options.losing_score
        return seats_with(min(self.scores), self.scores) if is_over else ()

    def view(self, seat: int | None, common: Common) -> HeartsView:
        return HeartsView(
            **common,
            **self.trick_fields(seat),
            options=self.options,
            way=self.way,
            is_passing=self.is_passing,
            passed=() if seat is None else self.passed[seat],
            received=() if seat is None or self.is_passing else self.passed[self.way.giver(seat)],
            is_broken=self.is_broken,
            piles=self.piles,
        )

    def _barred(self) -> Container[Card]:
        """The cards that may be played only from a hand that holds nothing else."""
        is_lead = self.turn == self.leader
        if not self.taken:
            return _ALL_BUT_THE_OPENER if is_lead else PENALTIES
        return HEARTS if is_lead and not self.is_broken else ()

    def _pass(self, card: Card) -> Result:
        seat = self.mover
        passed = by_suit((*self.passed[seat], card))
        state = replace(
            self,
            turn=self.after(seat) if len(passed) == PASS_SIZE else seat,
            hands=with_item(self.hands, seat, without(self.hands[seat], card)),
            passed=with_item(self.passed, seat, passed),
        )
        is_last = all(len(cards) == PASS_SIZE for cards in state.passed)
        state, events = state._exchanged() if is_last else (state, [])
        return state, [Passed(seat, card), *events]

    def _exchanged(self) -> Result:
        givers = map(self.way.giver, range(SEATS))
        got = [Received(seat, giver, self.passed[giver]) for seat, giver in enumerate(givers)]
        hands = tuple(by_suit(self.hands[one.seat] + one.cards) for one in got)
        return replace(self, hands=hands)._opened(), [*got]

    def _opened(self) -> Self:
        leader = next(seat for seat, hand in enumerate(self.hands) if OPENER in hand)
        return replace(self, is_passing=False, turn=leader, leader=leader)

    def _play(self, card: Card) -> Result:
        state, won = self.play_card(card)
        events: list[Event] = [Played(self.mover, card)]
        if not self.is_broken and card in (PENALTIES if self.options.queen_breaks else HEARTS):
            state = replace(state, is_broken=True)
            events.append(HeartsBroken(self.mover))
        state, taken = state._take(won) if won else (state, [])
        return state, events + taken

    def _take(self, won: TrickWon) -> Result:
        winner, cards = won.winner, tuple(filter(None, won.cards))
        jack = JACK if self.options.jack_bonus else None
        scoring = tuple([card for card in cards if card in PENALTIES or card == jack])
        trick = TrickTaken(winner, won.leader, cards, value(scoring, self.options))
        piles = with_item(self.piles, winner, self.piles[winner] + scoring)
        state = replace(self, piles=piles, taken=(*self.taken[:-1], trick))
        is_moon = _is_moon(piles[winner]) and not _is_moon(self.piles[winner])
        moon = [MoonShot(winner)] if is_moon else []
        return state if self.hands[winner] else state._scored(), [trick, *moon]

    def _scored(self) -> Self:
        gains = zip(self.scores, hand_scores(self.piles, self.options), strict=True)
        return replace(self, turn=None, scores=tuple(old + gain for old, gain in gains))


GAME = Game(
    id="hearts",
    title="Hearts",
    version=1,
    options=HeartsOptions,
    state=Hearts,
    moves=(*_PLAYS.values(), *_PASSES.values()),
    has_levels=True,
    high_score_wins=False,
)
