"""Old Maid: take a card from your neighbour, lay down pairs, and do not be left with her."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Self

from rules.cards import deal_round, with_item, without
from rules.chance import Chance
from rules.game import Deal, Game, State, seats_with
from rules.options import Options, choice, number, player_count
from rules.pictures import DECKS, OLD_MAID, Picture
from rules.view import Common, Event, Move, View

PICTURES = 12
COPIES = 4
LARGEST_HAND = PICTURES + 1  # one of each picture, and the Old Maid


@dataclass(frozen=True, kw_only=True)
class MaidOptions(Options):
    players: int = player_count(4, 2, 6)
    maids_to_end: int = number(default=1, low=1, high=99)
    deck: str = choice(default="animals", among=("animals", "transportation", "household", "music"))


@dataclass(frozen=True)
class Take(Move):
    position: int  # from 1

    def __str__(self) -> str:
        return f"take {self.position}"


@dataclass(frozen=True)
class Took(Event):
    seat: int
    giver: int
    card: Picture | None  # None to all but those two

    def seen_by(self, seat: int | None) -> Self:
        return self if seat in (self.seat, self.giver) else replace(self, card=None)


@dataclass(frozen=True)
class Paired(Event):
    seat: int
    picture: Picture


@dataclass(frozen=True)
class WentOut(Event):
    """A player has no cards left, and is safe."""

    seat: int


@dataclass(frozen=True)
class LeftWithMaid(Event):
    seat: int


@dataclass(frozen=True, kw_only=True)
class MaidView(View):
    options: MaidOptions
    hand: tuple[Picture, ...]  # in order of name, which is not the order that it is offered in
    hand_sizes: tuple[int, ...]
    pairs: tuple[tuple[Picture, ...], ...]  # laid down in this hand, by seat, oldest first
    giver: int | None  # who offers their hand to the seat whose turn it is
    loser: int | None  # who was left with the Old Maid, once the hand is over


Result = tuple["OldMaid", list[Event]]


@dataclass(frozen=True, kw_only=True)
class OldMaid(State):
    options: MaidOptions
    chance: Chance
    hands: tuple[tuple[Picture, ...], ...]  # the giver's in the order that it is offered in
    pairs: tuple[tuple[Picture, ...], ...]
    giver: int  # once the hand is over, the one player who has a card
    offers: int = 0

    @classmethod
    def deal(cls, options: MaidOptions, deal: Deal, chance: Chance) -> Result:
        pictures = chance.shuffled(DECKS[options.deck], "pictures")[:PICTURES]
        deck = chance.shuffled((*pictures * COPIES, OLD_MAID), "deck")
        state = cls(
            options=options,
            chance=chance,
            turn=None,
            scores=deal.scores,
            hands=deal_round(deck, options.players, deal.dealer),
            pairs=((),) * options.players,
            giver=deal.dealer,
        )
        events: list[Event] = []
        for seat in range(options.players):
            state, laid = state._lay_pairs(seat)
            events += laid
        return state._offer(deal.dealer, events)

    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(Take(place + 1) for place in range(len(self.hands[self.giver])))

    def play(self, move: Take) -> Result:
        card = self.hands[self.giver][move.position - 1]
        hands = with_item(self.hands, self.giver, without(self.hands[self.giver], card))
        hands = with_item(hands, self.mover, (*hands[self.mover], card))
        state, laid = replace(self, hands=hands)._lay_pairs(self.mover)
        emptied = [] if hands[self.giver] else [WentOut(self.giver)]
        return state._offer(self.mover, [Took(self.mover, self.giver, card), *emptied, *laid])

    def winners(self) -> tuple[int, ...]:
        if max(self.scores) < self.options.maids_to_end:
            return ()
        return seats_with(min(self.scores), self.scores)

    def view(self, seat: int | None, common: Common) -> MaidView:
        return MaidView(
            **common,
            options=self.options,
            hand=() if seat is None else tuple(sorted(self.hands[seat])),
            hand_sizes=tuple(map(len, self.hands)),
            pairs=self.pairs,
            giver=None if self.turn is None else self.giver,
            loser=self.giver if self.turn is None else None,
        )

    def _lay_pairs(self, seat: int) -> Result:
        counts = sorted(Counter(self.hands[seat]).items())
        hand = tuple(picture for picture, count in counts if count % 2)
        laid = tuple(picture for picture, count in counts for _ in range(count // 2))
        state = replace(
            self,
            hands=with_item(self.hands, seat, hand),
            pairs=with_item(self.pairs, seat, self.pairs[seat] + laid),
        )
        events: list[Event] = [Paired(seat, picture) for picture in laid]
        return state, events if hand else [*events, WentOut(seat)]

    def _offer(self, seat: int, events: list[Event]) -> Result:
        """The first player with cards, from `seat` leftwards, offers them to the next."""
        leftwards = [*range(seat, self.options.players), *range(seat)]
        giver, *others = (player for player in leftwards if self.hands[player])
        if not others:
            scores = with_item(self.scores, giver, self.scores[giver] + 1)
            state = replace(self, turn=None, giver=giver, scores=scores)
            return state, [*events, LeftWithMaid(giver)]
        offered = self.chance.shuffled(self.hands[giver], f"offer {self.offers}")
        hands = with_item(self.hands, giver, offered)
        state = replace(self, turn=others[0], giver=giver, hands=hands, offers=self.offers + 1)
        return state, events


GAME = Game(
    id="old-maid",
    title="Old Maid",
    version=1,
    options=MaidOptions,
    state=OldMaid,
    moves=tuple(Take(place + 1) for place in range(LARGEST_HAND)),
    has_levels=False,
    high_score_wins=False,
)
