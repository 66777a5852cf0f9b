"""What every ask, miss, draw and book has told the whole table about the hands in Go Fish."""

from collections import Counter
from dataclasses import dataclass, field
from math import prod

from rules.cards import Rank, Suit
from rules.games.go_fish import HAND_SIZE, Asked, Booked, Drew, Fished, FishView
from rules.view import Event

ALL_RANKS = frozenset(Rank)
FITTING_ROUNDS = 4


@dataclass
class Holding:
    """One hand, as someone who cannot see it knows it."""

    known: Counter[Rank] = field(default_factory=Counter)
    unknown: list[frozenset[Rank]] = field(default_factory=list)  # what each other card may be

    def shows(self, rank: Rank, count: int) -> None:
        """The hand has turned out to hold at least `count` of a rank."""
        while self.known[rank] < count:
            self.known[rank] += 1
            oldest = next(ranks for ranks in self.unknown if rank in ranks)
            self.unknown.remove(oldest)
            # It may really have been a newer card, and then the oldest is still in its place.
            self.unknown = [ranks | oldest if rank in ranks else ranks for ranks in self.unknown]

    def has_no_more(self, rank: Rank) -> None:
        self.unknown = [ranks - {rank} for ranks in self.unknown]

    def loses(self, rank: Rank, count: int) -> None:
        self.shows(rank, count)
        self.known[rank] -= count


class Knowledge:
    """Each hand as the other seats know it, this seat's own among them."""

    def __init__(self, view: FishView) -> None:
        self.hands = [Holding(unknown=[ALL_RANKS] * HAND_SIZE) for _ in range(view.players)]
        self.attention = 0  # how many sure asks the opponents have made, less those overlooked
        for step in view.steps:
            asked = next((event for event in step.events if isinstance(event, Asked)), None)
            if asked and asked.seat != view.seat:
                self.attention += self._attention_in(asked)
            for event in step.events:
                self._learn(event, asked)
            # One more than this would have been laid down as a book.
            if asked and self.hands[asked.seat].known[asked.rank] == view.options.book_size - 1:
                self.hands[asked.seat].has_no_more(asked.rank)

    def _attention_in(self, asked: Asked) -> int:
        if self.hands[asked.opponent].known[asked.rank]:
            return 1
        own = self.hands[asked.seat]
        others = [hand for hand in self.hands if hand is not own]
        return -any(hand.known.get(rank) for rank in +own.known for hand in others)

    def _learn(self, event: Event, asked: Asked | None) -> None:
        match event:
            case Asked(seat, opponent, rank, given):
                self.hands[seat].shows(rank, 1)
                self.hands[seat].known[rank] += given
                self.hands[opponent].loses(rank, given)
                self.hands[opponent].has_no_more(rank)
            case Fished(seat, _, True) if asked:
                self.hands[seat].known[asked.rank] += 1
            case Fished(seat) if asked:
                self.hands[seat].unknown.append(ALL_RANKS - {asked.rank})
            case Drew(seat):
                self.hands[seat].unknown.append(ALL_RANKS)
            case Booked(seat, rank, cards):
                self.hands[seat].loses(rank, len(cards))
                if asked:  # a pair from the deal may leave a third card behind
                    self.hands[seat].has_no_more(rank)


class Odds:
    """Estimates of where the cards lie that one seat cannot place.

    Each rank has a weight. A few rounds adjust the weights until the opponents' unknown cards and
    the stock are expected to hold, between them, just as many of each rank as are unplaced.
    """

    def __init__(self, view: FishView, table: Knowledge) -> None:
        self._hands = table.hands
        self._has_stock = view.stock_size > 0
        opponents = [hand for seat, hand in enumerate(table.hands) if seat != view.seat]
        unplaced = Counter(dict.fromkeys(Rank, len(Suit)))
        unplaced -= Counter(card.rank for card in view.hand)
        unplaced -= Counter(rank for books in view.books for rank in books * view.options.book_size)
        for hand in opponents:
            unplaced -= hand.known
        places = Counter(ranks for hand in opponents for ranks in hand.unknown)
        places += Counter({ALL_RANKS: view.stock_size})
        self._weights = {rank: float(count) for rank, count in unplaced.items()}
        for _ in range(FITTING_ROUNDS):
            rooms = [(ranks, count / self._total(ranks)) for ranks, count in places.items()]
            self._weights = {
                rank: count / sum(room for ranks, room in rooms if rank in ranks)
                for rank, count in unplaced.items()
            }

    def holds(self, seat: int, rank: Rank) -> float:
        """The chance that one of an opponent's unknown cards is of this rank."""
        return 1 - prod(1 - self._is(rank, ranks) for ranks in self._hands[seat].unknown)

    def drawing(self, rank: Rank) -> float:
        """The chance that the top of the stock is of this rank."""
        return self._is(rank, ALL_RANKS) if self._has_stock else 0.0

    def _is(self, rank: Rank, ranks: frozenset[Rank]) -> float:
        return self._weights.get(rank, 0.0) / self._total(ranks) if rank in ranks else 0.0

    def _total(self, ranks: frozenset[Rank]) -> float:
        return sum(weight for rank, weight in self._weights.items() if rank in ranks)
