"""Go Fish: ask the others for ranks that you hold, and lay down the most books."""

from dataclasses import dataclass, replace
from itertools import groupby
from typing import Self

from rules.cards import DECK, Card, Rank, deal_round, with_item
from rules.chance import Chance
from rules.game import Deal, Game, State, first_past
from rules.options import Options, number, player_count, switch
from rules.view import Common, Event, Move, View

HAND_SIZE = 5
MOST_PLAYERS = 6


@dataclass(frozen=True, kw_only=True)
class FishOptions(Options):
    players: int = player_count(4, 2, MOST_PLAYERS)
    match_pairs: bool = switch()
    books_to_win: int | None = number(default=None, low=1, high=99)

    @property
    def book_size(self) -> int:
        return 2 if self.match_pairs else 4


@dataclass(frozen=True)
class Ask(Move):
    seat: int  # the opponent
    rank: Rank

    def __str__(self) -> str:
        return f"ask {self.seat} {self.rank}"


@dataclass(frozen=True)
class Asked(Event):
    """An ask and its answer."""

    seat: int
    opponent: int
    rank: Rank
    given: int  # how many cards were handed over; 0 is "Go fish!"


@dataclass(frozen=True)
class Fished(Event):
    seat: int
    card: Card | None  # None to everyone else, unless it was lucky
    lucky: bool  # the rank asked for: it is shown, and earns another turn

    def seen_by(self, seat: int | None) -> Self:
        return self if self.lucky or seat == self.seat else replace(self, card=None)


@dataclass(frozen=True)
class Drew(Event):
    """A player began a turn with an empty hand."""

    seat: int
    card: Card | None  # None to everyone else

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, card=None)


@dataclass(frozen=True)
class Booked(Event):
    seat: int
    rank: Rank
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Passed(Event):
    """A player had cards, but nobody to ask."""

    seat: int


@dataclass(frozen=True, kw_only=True)
class FishView(View):
    options: FishOptions
    hand: tuple[Card, ...]  # in order of rank
    hand_sizes: tuple[int, ...]
    stock_size: int
    books: tuple[tuple[Rank, ...], ...]  # this hand's, by owner, oldest first
    last_ask: Asked | None


Result = tuple["Fish", list[Event]]


@dataclass(frozen=True, kw_only=True)
class Fish(State):
    options: FishOptions
    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]  # top first
    books: tuple[Booked, ...] = ()
    last_ask: Asked | None = None

    @classmethod
    def deal(cls, options: FishOptions, deal: Deal, chance: Chance) -> Result:
        deck = chance.shuffled(DECK, "deck")
        dealt = HAND_SIZE * options.players
        state = cls(
            options=options,
            turn=(deal.dealer + 1) % options.players,
            scores=deal.scores,
            hands=((),) * options.players,
            stock=deck[dealt:],
        )
        for seat, cards in enumerate(deal_round(deck[:dealt], options.players, deal.dealer)):
            state, _ = state._receive(seat, cards)
        return state._begin_turn(list(state.books))

    def legal_moves(self) -> tuple[Move, ...]:
        ranks = sorted({card.rank for card in self.hands[self.mover]})
        return tuple(Ask(seat, rank) for seat in self._opponents() for rank in ranks)

    def play(self, move: Ask) -> Result:
        given = tuple(card for card in self.hands[move.seat] if card.rank == move.rank)
        kept = tuple(card for card in self.hands[move.seat] if card.rank != move.rank)
        asked = Asked(self.mover, move.seat, move.rank, len(given))
        state = replace(self, hands=with_item(self.hands, move.seat, kept), last_ask=asked)
        state, events = state._receive(self.mover, given) if given else state._go_fish(move.rank)
        return state._begin_turn([asked, *events])

    def winners(self) -> tuple[int, ...]:
        return first_past(self.options.books_to_win or 0, self.scores)

    def view(self, seat: int | None, common: Common) -> FishView:
        return FishView(
            **common,
            options=self.options,
            hand=() if seat is None else self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            stock_size=len(self.stock),
            books=tuple(
                tuple(book.rank for book in self.books if book.seat == owner)
                for owner in range(self.options.players)
            ),
            last_ask=self.last_ask,
        )

    def _opponents(self) -> list[int]:
        return [seat for seat, hand in enumerate(self.hands) if hand and seat != self.turn]

    def _go_fish(self, rank: Rank) -> Result:
        if not self.stock:
            return self._next_turn(), []
        card = self.stock[0]
        fished = Fished(self.mover, card, lucky=card.rank == rank)
        state, books = self._draw()
        return state if fished.lucky else state._next_turn(), [fished, *books]

    def _draw(self) -> Result:
        return replace(self, stock=self.stock[1:])._receive(self.mover, self.stock[:1])

    def _receive(self, seat: int, cards: tuple[Card, ...]) -> Result:
        """Add cards to a hand, and lay down any books at once."""
        size = self.options.book_size
        hand: list[Card] = []
        books: list[Booked] = []
        for rank, group in groupby(sorted(self.hands[seat] + cards), lambda card: card.rank):
            alike = tuple(group)
            while len(alike) >= size:
                books.append(Booked(seat, rank, alike[:size]))
                alike = alike[size:]
            hand += alike
        state = replace(
            self,
            scores=with_item(self.scores, seat, self.scores[seat] + len(books)),
            hands=with_item(self.hands, seat, tuple(hand)),
            books=(*self.books, *books),
        )
        return state, [*books]

    def _next_turn(self) -> Self:
        return replace(self, turn=(self.mover + 1) % self.options.players)

    def _begin_turn(self, events: list[Event]) -> Result:
        """Go on until someone can ask, or the hand is over."""
        target = self.options.books_to_win
        if (target and max(self.scores) >= target) or not (self.stock or any(self.hands)):
            return replace(self, turn=None), events
        if not self.hands[self.mover]:
            if not self.stock:
                return self._next_turn()._begin_turn(events)
            state, _ = self._draw()
            return state._begin_turn([*events, Drew(self.mover, self.stock[0])])
        if not self._opponents():
            return self._next_turn()._begin_turn([*events, Passed(self.mover)])
        return self, events


GAME = Game(
    id="go-fish",
    title="Go Fish",
    version=1,
    options=FishOptions,
    state=Fish,
    moves=tuple(Ask(seat, rank) for seat in range(MOST_PLAYERS) for rank in Rank),
    has_levels=True,
)
