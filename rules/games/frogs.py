"""Frogs in the Pond: win tricks, and with each one a frog, for the points that they hold."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.cards import DECK, Card, Rank, Suit, by_suit, deal_round, with_item, without
from rules.chance import Chance
from rules.game import Deal, Game, State, first_past
from rules.options import Options, number, player_count, switch
from rules.view import Common, Event, Move, View

PLAYERS = 4
HAND_SIZE = 10
CARDS = tuple(card for card in DECK if str(card) not in ("2C", "2D"))
POINTS = {Rank.TEN: 10, Rank.FIVE: 5, Rank.ACE: 4, Rank.KING: 3, Rank.QUEEN: 2, Rank.JACK: 1}
SPADE_JACK = Card(Rank.JACK, Suit.SPADES)
SPADE_JACK_PENALTY = -10
NO_CARDS = (None,) * PLAYERS


@dataclass(frozen=True, kw_only=True)
class FrogsOptions(Options):
    players: int = player_count(PLAYERS, PLAYERS, PLAYERS)
    winning_score: int = number(default=100, low=1, high=9999)
    teams: bool = switch()
    spade_jack_penalty: bool = switch()

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return ((0, 2), (1, 3)) if self.teams else super().sides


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
class TrickTaken(Event):
    winner: int
    leader: int
    cards: tuple[Card, ...]  # by seat
    frog: Card
    points: int  # the trick's and the frog's together


@dataclass(frozen=True, kw_only=True)
class FrogsView(View):
    options: FrogsOptions
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    leader: int  # who led this trick, or is about to
    led: Suit | None  # the suit to follow
    trick: tuple[Card | None, ...]  # by seat
    last_trick: TrickTaken | None  # of this hand; `last_hand` has the one before a deal
    frogs_left: int


def value(card: Card, options: FrogsOptions) -> int:
    """What a card is worth to whoever takes it, in a trick or as a frog."""
    if options.spade_jack_penalty and card == SPADE_JACK:
        return SPADE_JACK_PENALTY
    return POINTS.get(card.rank, 0)


def highest(trick: Sequence[Card | None], led: Suit | None) -> int:
    """The seat that has played the highest card of the suit led."""
    return max((card.rank, seat) for seat, card in enumerate(trick) if card and card.suit == led)[1]


Result = tuple["Frogs", list[Event]]


@dataclass(frozen=True, kw_only=True)
class Frogs(State):
    options: FrogsOptions
    hands: tuple[tuple[Card, ...], ...]
    frogs: tuple[Card, ...]  # top first
    leader: int
    trick: tuple[Card | None, ...] = NO_CARDS
    taken: tuple[TrickTaken, ...] = ()

    @classmethod
    def deal(cls, options: FrogsOptions, deal: Deal, chance: Chance) -> Result:
        deck = chance.shuffled(CARDS, "deck")
        dealt = HAND_SIZE * PLAYERS
        leader = (deal.dealer + 1) % PLAYERS
        state = cls(
            options=options,
            turn=leader,
            scores=deal.scores,
            hands=tuple(map(by_suit, deal_round(deck[:dealt], PLAYERS, deal.dealer))),
            frogs=deck[dealt:],
            leader=leader,
        )
        return state, []

    def legal_moves(self) -> tuple[Move, ...]:
        hand, led = self.hands[self.mover], self._led
        return tuple(map(Play, [card for card in hand if card.suit == led] or hand))

    def play(self, move: Play) -> Result:
        state = replace(
            self,
            turn=(self.mover + 1) % PLAYERS,
            hands=with_item(self.hands, self.mover, without(self.hands[self.mover], move.card)),
            trick=with_item(self.trick, self.mover, move.card),
        )
        state, events = state._take_trick() if state.turn == self.leader else (state, [])
        return state, [Played(self.mover, move.card), *events]

    def winners(self) -> tuple[int, ...]:
        return first_past(self.options.winning_score, self.scores)

    def view(self, seat: int | None, common: Common) -> FrogsView:
        return FrogsView(
            **common,
            options=self.options,
            hand=() if seat is None else self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            leader=self.leader,
            led=self._led,
            trick=self.trick,
            last_trick=self.taken[-1] if self.taken else None,
            frogs_left=len(self.frogs),
        )

    @property
    def _led(self) -> Suit | None:
        first = self.trick[self.leader]
        return first.suit if first else None

    def _take_trick(self) -> Result:
        cards, frog = tuple(card for card in self.trick if card), self.frogs[0]
        winner = highest(cards, self._led)
        points = sum(value(card, self.options) for card in (*cards, frog))
        taken = TrickTaken(winner, self.leader, cards, frog, points)
        side = next(side for side in self.options.sides if winner in side)
        scores = tuple(old + points * (seat in side) for seat, old in enumerate(self.scores))
        is_over = len(self.frogs) == 1 or scores[winner] >= self.options.winning_score
        state = replace(
            self,
            turn=None if is_over else winner,
            scores=scores,
            frogs=self.frogs[1:],
            leader=winner,
            trick=NO_CARDS,
            taken=(*self.taken, taken),
        )
        return state, [taken]


GAME = Game(
    id="frogs",
    title="Frogs in the Pond",
    version=1,
    options=FrogsOptions,
    state=Frogs,
    moves=tuple(map(Play, CARDS)),
    has_levels=True,
)
