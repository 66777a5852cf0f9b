"""War: both turn up a card, the higher takes both, and a tie is a war."""

from dataclasses import dataclass, replace

from rules.cards import DECK, Card, deal_round, with_item
from rules.chance import Chance
from rules.game import Deal, Game, State, seats_with
from rules.options import Options, choice, player_count
from rules.view import Common, Event, Move, View

SEATS = (0, 1)


@dataclass(frozen=True, kw_only=True)
class WarOptions(Options):
    players: int = player_count(2, 2, 2)
    face_down: int = choice(default=3, among=(1, 2, 3))


@dataclass(frozen=True)
class Flip(Move):
    def __str__(self) -> str:
        return "flip"


@dataclass(frozen=True)
class Flipped(Event):
    seat: int
    face_down: int  # how many cards went down before this one; nobody ever sees them
    card: Card


Flips = tuple[tuple[Flipped, ...], ...]  # by seat: the battle's first card, then one for each war


@dataclass(frozen=True)
class Tied(Event):
    wars: int  # 1 as this battle's first war begins, 2 for a double war


@dataclass(frozen=True)
class BattleEnded(Event):
    winner: int | None  # None if both ran out while tied, which draws the game
    table: Flips
    cards: int  # how many lay on the table, the winner's own among them
    piles: tuple[int, ...]  # the size of each pile afterwards

    @property
    def wars(self) -> int:
        return max(map(len, self.table)) - 1


@dataclass(frozen=True, kw_only=True)
class WarView(View):
    options: WarOptions
    piles: tuple[int, ...]
    table: Flips  # the battle being fought; empty for both seats between battles
    wars: int  # how many ties this battle has had
    leader: int  # who won the last battle, and so flips first; seat 0 before any
    last_battle: BattleEnded | None
    battles: int  # how many have been fought to the end

    @property
    def pile_history(self) -> tuple[tuple[int, ...], ...]:
        """The size of each pile at the deal, and then after each battle."""
        dealt = (len(DECK) // 2,) * 2
        return (dealt, *(event.piles for event in self.events if isinstance(event, BattleEnded)))


Result = tuple["War", list[Event]]


@dataclass(frozen=True, kw_only=True)
class War(State):
    options: WarOptions
    chance: Chance
    piles: tuple[tuple[Card, ...], ...]  # top first
    table: Flips = ((), ())
    face_down: tuple[Card, ...] = ()
    wars: int = 0
    leader: int = 0
    last_battle: BattleEnded | None = None
    battles: int = 0

    @classmethod
    def deal(cls, options: WarOptions, deal: Deal, chance: Chance) -> Result:
        piles = deal_round(chance.shuffled(DECK, "deck"), options.players, deal.dealer)
        scores = tuple(map(len, piles))
        return cls(options=options, chance=chance, turn=0, scores=scores, piles=piles), []

    def legal_moves(self) -> tuple[Move, ...]:
        return (Flip(),)

    def play(self, move: Flip) -> Result:
        seat, other = self.mover, 1 - self.mover
        pile = self.piles[seat]
        # A player short of cards keeps the last one to turn up.
        down = min(self.options.face_down, len(pile) - 1) if self.wars else 0
        flipped = Flipped(seat, down, pile[down])
        piles = with_item(self.piles, seat, pile[down + 1 :])
        state = replace(
            self,
            turn=other,
            scores=tuple(map(len, piles)),
            piles=piles,
            table=with_item(self.table, seat, (*self.table[seat], flipped)),
            face_down=self.face_down + pile[:down],
        )
        other_must_flip = piles[other] and len(self.table[other]) <= self.wars
        state, events = (state, []) if other_must_flip else state._compare()
        return state, [flipped, *events]

    def winners(self) -> tuple[int, ...]:
        return seats_with(max(self.scores), self.scores)

    def view(self, seat: int | None, common: Common) -> WarView:
        return WarView(
            **common,
            options=self.options,
            piles=self.scores,
            table=self.table,
            wars=self.wars,
            leader=self.leader,
            last_battle=self.last_battle,
            battles=self.battles,
        )

    def _compare(self) -> Result:
        ranks = [flips[-1].card.rank for flips in self.table]
        if ranks[0] != ranks[1]:
            return self._award(ranks.index(max(ranks)))
        if not any(self.piles):
            drawn = BattleEnded(None, self.table, len(DECK), self.scores)
            return replace(self, turn=None, last_battle=drawn, battles=self.battles + 1), [drawn]
        first = next(seat for seat in SEATS if self.piles[seat])
        return replace(self, turn=first, wars=self.wars + 1), [Tied(self.wars + 1)]

    def _award(self, winner: int) -> Result:
        face_up = tuple(flipped.card for flips in self.table for flipped in flips)
        # In any one fixed order, nearly half of all games would never end.
        won = self.chance.shuffled(face_up + self.face_down, f"winnings {self.battles}")
        piles = with_item(self.piles, winner, self.piles[winner] + won)
        battle = BattleEnded(winner, self.table, len(won), tuple(map(len, piles)))
        state = War(
            options=self.options,
            chance=self.chance,
            turn=winner if all(piles) else None,
            scores=battle.piles,
            piles=piles,
            leader=winner,
            last_battle=battle,
            battles=self.battles + 1,
        )
        return state, [battle]


GAME = Game(
    id="war",
    title="War",
    version=1,
    options=WarOptions,
    state=War,
    moves=(Flip(),),
    has_levels=False,
)
