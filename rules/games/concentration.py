"""Concentration: turn up two cards at a time, and remember where the pairs lie."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules.cards import with_item
from rules.chance import Chance
from rules.game import Deal, Game, State, seats_with
from rules.options import Options, choice, player_count
from rules.pictures import DECKS, Picture
from rules.view import Common, Event, Move, View

BOARD_SIZES = (6, 8, 10, 12, 18, 26)


@dataclass(frozen=True, kw_only=True)
class ConcentrationOptions(Options):
    players: int = player_count(2, 2, 4)
    pairs: int = choice(default=8, among=BOARD_SIZES)
    deck: str = choice(default="animals", among=tuple(DECKS))

    @property
    def positions(self) -> range:
        return range(1, 2 * self.pairs + 1)


@dataclass(frozen=True)
class Flip(Move):
    position: int  # from 1

    def __str__(self) -> str:
        return f"flip {self.position}"


@dataclass(frozen=True)
class Flipped(Event):
    seat: int
    position: int
    picture: Picture


@dataclass(frozen=True)
class Matched(Event):
    seat: int
    positions: tuple[int, int]
    picture: Picture


@dataclass(frozen=True)
class Missed(Event):
    seat: int
    positions: tuple[int, int]
    pictures: tuple[Picture, Picture]


@dataclass(frozen=True, kw_only=True)
class ConcentrationView(View):
    options: ConcentrationOptions
    face_up: Mapping[int, Picture]  # this turn's first card, or the pair just missed
    first: int | None  # the position flipped first, while its turn waits for a second
    taken: tuple[Matched, ...]  # the pairs that have left the board, oldest first
    on_board: tuple[int, ...]  # the positions that still hold a card, face up or down


Result = tuple["Concentration", list[Event]]


@dataclass(frozen=True, kw_only=True)
class Concentration(State):
    options: ConcentrationOptions
    board: tuple[Picture, ...]  # position 1 first; taken cards keep their place
    showing: tuple[int, ...] = ()
    taken: tuple[Matched, ...] = ()

    @classmethod
    def deal(cls, options: ConcentrationOptions, deal: Deal, chance: Chance) -> Result:
        board = chance.shuffled(DECKS[options.deck][: options.pairs] * 2, "board")
        turn = (deal.dealer + 1) % options.players
        return cls(options=options, turn=turn, scores=deal.scores, board=board), []

    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(Flip(position) for position in self._on_board() if position != self._first)

    def play(self, move: Flip) -> Result:
        flipped = Flipped(self.mover, move.position, self._picture(move.position))
        if self._first is None:
            return replace(self, showing=(move.position,)), [flipped]
        positions = (self._first, move.position)
        pictures = (self._picture(self._first), flipped.picture)
        if pictures[0] == pictures[1]:
            pair = Matched(self.mover, positions, flipped.picture)
            return self._take(pair), [flipped, pair]
        state = replace(self, turn=(self.mover + 1) % self.options.players, showing=positions)
        return state, [flipped, Missed(self.mover, positions, pictures)]

    def winners(self) -> tuple[int, ...]:
        return seats_with(max(self.scores), self.scores)

    def view(self, seat: int | None, common: Common) -> ConcentrationView:
        return ConcentrationView(
            **common,
            options=self.options,
            face_up={position: self._picture(position) for position in self.showing},
            first=self._first,
            taken=self.taken,
            on_board=self._on_board(),
        )

    @property
    def _first(self) -> int | None:
        return self.showing[0] if len(self.showing) == 1 else None

    def _picture(self, position: int) -> Picture:
        return self.board[position - 1]

    def _on_board(self) -> tuple[int, ...]:
        gone = {position for pair in self.taken for position in pair.positions}
        return tuple(position for position in self.options.positions if position not in gone)

    def _take(self, pair: Matched) -> "Concentration":
        taken = (*self.taken, pair)
        return replace(
            self,
            turn=self.turn if len(taken) < self.options.pairs else None,
            scores=with_item(self.scores, pair.seat, self.scores[pair.seat] + 1),
            showing=(),
            taken=taken,
        )


GAME = Game(
    id="concentration",
    title="Concentration",
    version=1,
    options=ConcentrationOptions,
    state=Concentration,
    moves=tuple(Flip(position + 1) for position in range(2 * max(BOARD_SIZES))),
    has_levels=True,
)
