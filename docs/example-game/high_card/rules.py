"""Everyone is dealt a card face up, and may swap it once. The highest card scores a point."""

from dataclasses import dataclass, replace

from bot.games.kit import (
    DECK,
    Card,
    Chance,
    Common,
    Deal,
    Event,
    Game,
    Move,
    Options,
    State,
    View,
    first_past,
    number,
    player_count,
    seats_with,
    with_item,
)


@dataclass(frozen=True, kw_only=True)
class HighCardOptions(Options):
    players: int = player_count(2, 2, 6)
    winning_score: int = number(default=3, low=1, high=10)


@dataclass(frozen=True)
class Keep(Move):
    def __str__(self) -> str:
        return "keep"


@dataclass(frozen=True)
class Swap(Move):
    def __str__(self) -> str:
        return "swap"


@dataclass(frozen=True)
class Kept(Event):
    seat: int
    card: Card


@dataclass(frozen=True)
class Swapped(Event):
    seat: int
    old: Card
    new: Card


@dataclass(frozen=True, kw_only=True)
class HighCardView(View):
    options: HighCardOptions
    cards: tuple[Card, ...]  # by seat


def highest(cards: tuple[Card, ...]) -> tuple[int, ...]:
    """The seats that hold the highest rank."""
    ranks = [card.rank for card in cards]
    return seats_with(max(ranks), ranks)


Result = tuple["HighCard", list[Event]]


@dataclass(frozen=True, kw_only=True)
class HighCard(State):
    options: HighCardOptions
    dealer: int
    cards: tuple[Card, ...]
    stock: tuple[Card, ...]  # the only secret, so no view has it

    @classmethod
    def deal(cls, options: HighCardOptions, deal: Deal, chance: Chance) -> Result:
        deck, players = chance.shuffled(DECK, "deck"), options.players
        state = cls(
            options=options,
            dealer=deal.dealer,
            turn=(deal.dealer + 1) % players,
            scores=deal.scores,
            cards=deck[:players],
            stock=deck[players:],
        )
        return state, []

    def legal_moves(self) -> tuple[Move, ...]:
        return Keep(), Swap()

    def play(self, move: Keep | Swap) -> Result:
        seat, card = self.mover, self.cards[self.mover]
        if move == Keep():
            return self._passed_on(), [Kept(seat, card)]
        new = self.stock[0]
        state = replace(self, cards=with_item(self.cards, seat, new), stock=self.stock[1:])
        return state._passed_on(), [Swapped(seat, card, new)]

    def winners(self) -> tuple[int, ...]:
        return first_past(self.options.winning_score, self.scores)

    def view(self, seat: int | None, common: Common) -> HighCardView:
        return HighCardView(**common, options=self.options, cards=self.cards)

    def _passed_on(self) -> "HighCard":
        """The dealer chooses last, and then the hand is scored."""
        if self.mover != self.dealer:
            return replace(self, turn=(self.mover + 1) % self.options.players)
        best = highest(self.cards)
        scores = tuple(score + (seat in best) for seat, score in enumerate(self.scores))
        return replace(self, turn=None, scores=scores)


GAME = Game(
    id="high-card",
    title="High Card",
    version=1,
    options=HighCardOptions,
    state=HighCard,
    moves=(Keep(), Swap()),
    has_levels=False,
)
