"""Frogs in the Pond: win tricks, and with each one a frog, for the points that they hold."""

from dataclasses import dataclass, replace

from rules.cards import DECK, Card, Rank, Suit, by_suit, deal_round
from rules.chance import Chance
from rules.game import Deal, Game, first_past
from rules.options import Options, number, player_count, switch
from rules.tricks import PARTNERS, SEATS, Play, Played, TrickState, TrickView, TrickWon
from rules.view import Common, Event, Move

HAND_SIZE = 10
CARDS = tuple(card for card in DECK if str(card) not in ("2C", "2D"))
POINTS = {Rank.TEN: 10, Rank.FIVE: 5, Rank.ACE: 4, Rank.KING: 3, Rank.QUEEN: 2, Rank.JACK: 1}
SPADE_JACK = Card(Rank.JACK, Suit.SPADES)
SPADE_JACK_PENALTY = -10


@dataclass(frozen=True, kw_only=True)
class FrogsOptions(Options):
    players: int = player_count(SEATS, SEATS, SEATS)
    winning_score: int = number(default=100, low=1, high=9999)
    teams: bool = switch()
    spade_jack_penalty: bool = switch()

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return PARTNERS if self.teams else super().sides


@dataclass(frozen=True)
class TrickTaken(TrickWon):
    cards: tuple[Card, ...]
    frog: Card
    points: int  # the trick's and the frog's together


@dataclass(frozen=True, kw_only=True)
class FrogsView(TrickView):
    options: FrogsOptions
    last_trick: TrickTaken | None
    frogs_left: int


def value(card: Card, options: FrogsOptions) -> int:
    """What a card is worth to whoever takes it, in a trick or as a frog."""
    if options.spade_jack_penalty and card == SPADE_JACK:
        return SPADE_JACK_PENALTY
    return POINTS.get(card.rank, 0)


Result = tuple["Frogs", list[Event]]


@dataclass(frozen=True, kw_only=True)
class Frogs(TrickState):
    options: FrogsOptions
    frogs: tuple[Card, ...]  # top first

    @classmethod
    def deal(cls, options: FrogsOptions, deal: Deal, chance: Chance) -> Result:
        deck = chance.shuffled(CARDS, "deck")
        dealt = HAND_SIZE * SEATS
        leader = (deal.dealer + 1) % SEATS
        state = cls(
            options=options,
            turn=leader,
            scores=deal.scores,
            hands=tuple(map(by_suit, deal_round(deck[:dealt], SEATS, deal.dealer))),
            frogs=deck[dealt:],
            leader=leader,
        )
        return state, []

    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(map(Play, self.following))

    def play(self, move: Play) -> Result:
        state, won = self.play_card(move.card)
        state, events = state._with_frog(won) if won else (state, [])
        return state, [Played(self.mover, move.card), *events]

    def winners(self) -> tuple[int, ...]:
        return first_past(self.options.winning_score, self.scores)

    def view(self, seat: int | None, common: Common) -> FrogsView:
        fields = self.trick_fields(seat)
        return FrogsView(**common, **fields, options=self.options, frogs_left=len(self.frogs))

    def _with_frog(self, won: TrickWon) -> Result:
        winner, cards, frog = won.winner, tuple(filter(None, won.cards)), self.frogs[0]
        points = sum(value(card, self.options) for card in (*cards, frog))
        taken = TrickTaken(winner, won.leader, cards, frog, points)
        side = next(side for side in self.options.sides if winner in side)
        scores = tuple(old + points * (seat in side) for seat, old in enumerate(self.scores))
        is_over = len(self.frogs) == 1 or scores[winner] >= self.options.winning_score
        state = replace(
            self,
            turn=None if is_over else winner,
            scores=scores,
            frogs=self.frogs[1:],
            taken=(*self.taken[:-1], taken),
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
