"""Spades: two partnerships bid the tricks that they will take, and spades are trumps."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rules.cards import DECK, Card, Suit, deal_round, with_item
from rules.chance import Chance
from rules.game import Deal, Game, seats_with
from rules.options import Options, number, player_count, switch
from rules.tricks import (
    PARTNERS,
    SEATS,
    Play,
    Played,
    TrickState,
    TrickView,
    Trumps,
    partner_of,
    side_of,
)
from rules.view import Common, Event, Move

TRICKS = 13
TRUMPS = Trumps(Suit.SPADES)
NIL = 0
TRICK_POINTS = 10
NIL_POINTS = 100
BAG_LIMIT = 10
BAG_PENALTY = 100
LOSING_SCORE = -200


@dataclass(frozen=True, kw_only=True)
class SpadesOptions(Options):
    players: int = player_count(SEATS, SEATS, SEATS)
    winning_score: int = number(default=500, low=1, high=9999)
    hands: int | None = number(default=None, low=1, high=99)
    no_bags: bool = switch()
    no_nil: bool = switch()

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return PARTNERS

    def ends_with(self, hand_number: int, scores: Sequence[int]) -> bool:
        """Whether the game is over once this hand has left these scores."""
        is_decided = max(scores) >= self.winning_score or min(scores) <= LOSING_SCORE
        return is_decided or hand_number == self.hands


@dataclass(frozen=True)
class Bid(Move):
    tricks: int

    def __str__(self) -> str:
        return f"bid {self.tricks}"


@dataclass(frozen=True)
class BidMade(Event):
    seat: int
    tricks: int


class Tally(NamedTuple):
    """One side's hand so far, and what it scores if it ends so."""

    contract: int  # the two bids together
    taken: int  # toward the contract, so not by a nil bidder
    nils: dict[int, int]  # the tricks of each seat that bid nil
    old_bags: int
    counts_bags: bool

    @property
    def is_made(self) -> bool:
        return self.taken >= self.contract

    @property
    def contract_points(self) -> int:
        return TRICK_POINTS * (self.contract if self.is_made else -self.contract)

    def nil_points(self, seat: int) -> int:
        return -NIL_POINTS if self.nils[seat] else NIL_POINTS

    @property
    def new_bags(self) -> int:
        return max(0, self.taken - self.contract) + sum(self.nils.values())

    @property
    def bags(self) -> int:
        """Those that count toward a penalty, before any is paid."""
        return self.old_bags + self.new_bags if self.counts_bags else 0

    @property
    def penalty(self) -> int:
        return BAG_PENALTY * (self.bags // BAG_LIMIT)

    @property
    def bags_left(self) -> int:
        return self.bags % BAG_LIMIT

    @property
    def points(self) -> int:
        nils = sum(map(self.nil_points, self.nils))
        return self.contract_points + nils + self.new_bags - self.penalty


def tallies(
    options: SpadesOptions, bids: Sequence[int | None], won: Sequence[int], bags: Sequence[int]
) -> list[Tally]:
    """For each side, from the bids and tricks of each seat and the bags of each side."""
    return [
        Tally(
            contract=sum(bids[seat] or 0 for seat in side),
            taken=sum(won[seat] for seat in side if bids[seat] != NIL),
            nils={seat: won[seat] for seat in side if bids[seat] == NIL},
            old_bags=old_bags,
            counts_bags=not options.no_bags,
        )
        for side, old_bags in zip(PARTNERS, bags, strict=True)
    ]


@dataclass(frozen=True, kw_only=True)
class SpadesView(TrickView):
    options: SpadesOptions
    bids: tuple[int | None, ...]  # by seat; None until it has bid
    bags: tuple[int, ...]  # by side, at the deal
    is_broken: bool  # whether a spade has been played

    @property
    def is_bidding(self) -> bool:
        return None in self.bids

    @property
    def tallies(self) -> list[Tally]:
        return tallies(self.options, self.bids, self.tricks_won, self.bags)

    @property
    def biddable(self) -> list[int]:
        return [move.tricks for move in self.legal_moves if isinstance(move, Bid)]

    def is_on_nil(self, seat: int) -> bool:
        """Whether this seat bid nil, and can still make it."""
        return self.bids[seat] == NIL and not self.tricks_won[seat]


def _held(cards: Sequence[Card]) -> tuple[Card, ...]:
    """Red and black by turns, with the trumps last."""
    return tuple(sorted(cards, key=lambda card: ("DCHS".index(card.suit), card.rank)))


Result = tuple["Spades", list[Event]]


@dataclass(frozen=True, kw_only=True)
class Spades(TrickState):
    options: SpadesOptions
    hand_number: int
    bags: tuple[int, ...]
    bids: tuple[int | None, ...] = (None,) * SEATS
    is_broken: bool = False

    @classmethod
    def deal(cls, options: SpadesOptions, deal: Deal, chance: Chance) -> Result:
        hands = deal_round(chance.shuffled(DECK, "deck"), SEATS, deal.dealer)
        first = (deal.dealer + 1) % SEATS
        state = cls(
            options=options,
            hand_number=deal.hand_number,
            turn=first,
            leader=first,
            scores=deal.scores,
            bags=deal.carried or (0, 0),
            hands=tuple(map(_held, hands)),
            trumps=TRUMPS,
        )
        return state, []

    def legal_moves(self) -> tuple[Move, ...]:
        if None in self.bids:
            return tuple(map(Bid, self._biddable()))
        if self.led or self.is_broken:
            return tuple(map(Play, self.following))
        hand = self.hands[self.mover]
        return tuple(map(Play, [card for card in hand if card.suit != Suit.SPADES] or hand))

    def play(self, move: Bid | Play) -> Result:
        return self._bid(move.tricks) if isinstance(move, Bid) else self._play(move.card)

    def winners(self) -> tuple[int, ...]:
        is_over = self.options.ends_with(self.hand_number, self.scores)
        return seats_with(max(self.scores), self.scores) if is_over else ()

    def carry(self) -> tuple[int, ...]:
        return tuple(tally.bags_left for tally in self._tallies())

    def view(self, seat: int | None, common: Common) -> SpadesView:
        return SpadesView(
            **common,
            **self.trick_fields(seat),
            options=self.options,
            bids=self.bids,
            bags=self.bags,
            is_broken=self.is_broken,
        )

    def _biddable(self) -> range:
        """A partner who has yet to bid is left room for the lowest bid."""
        lowest, partners = int(self.options.no_nil), self.bids[partner_of(self.mover)]
        return range(lowest, TRICKS - (lowest if partners is None else partners) + 1)

    def _bid(self, tricks: int) -> Result:
        seat = self.mover
        state = replace(self, turn=self.after(seat), bids=with_item(self.bids, seat, tricks))
        return state, [BidMade(seat, tricks)]

    def _play(self, card: Card) -> Result:
        state, won = self.play_card(card)
        if card.suit == Suit.SPADES and not self.is_broken:
            state = replace(state, is_broken=True)
        if len(state.taken) == TRICKS:
            state = state._scored()
        return state, [Played(self.mover, card), *([won] if won else [])]

    def _scored(self) -> "Spades":
        gains = [tally.points for tally in self._tallies()]
        scores = tuple(old + gains[side_of(seat)] for seat, old in enumerate(self.scores))
        return replace(self, turn=None, scores=scores)

    def _tallies(self) -> list[Tally]:
        return tallies(self.options, self.bids, self.tricks_won, self.bags)


GAME = Game(
    id="spades",
    title="Spades",
    version=1,
    options=SpadesOptions,
    state=Spades,
    moves=(*map(Bid, range(TRICKS + 1)), *map(Play, DECK)),
    has_levels=True,
)
