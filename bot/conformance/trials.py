"""The short games that a pack is tried on."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from itertools import groupby
from random import Random
from typing import TypeVar

from bot.games.checks import own_words, seat_counts
from bot.games.pack import GamePack
from bot.wording.reader import Reader
from rules import BadOption, Game, Match, Move
from rules.ai import random_move
from rules.options import Value
from rules.record import Record
from rules.replay import Hand, Reel, spread

T = TypeVar("T")

MOST_MOVES = 20_000
NAMES = ("Alice", "Bob", "Carol", "Dan", "Erin", "Frank", "Grace", "Hugo")


@dataclass(frozen=True)
class Trial:
    """One version of a pack's rules, with some options. It is played when first looked at."""

    pack: GamePack
    game: Game
    values: Mapping[str, Value]

    def __str__(self) -> str:
        values = (f"{name}={value}" for name, value in self.values.items())
        return " ".join([f"v{self.game.version}", *values])

    def start(self) -> Match:
        return Match.start(self.game, seed=sha256(str(self).encode()).digest(), **self.values)

    def play(self, choose: Callable[[Match], Move]) -> tuple[list[Match], list[Move]]:
        """Every position of a whole game, and the moves between them."""
        positions, moves = [self.start()], list[Move]()
        while (match := positions[-1]).turn is not None:
            assert len(moves) < MOST_MOVES, f"the game is not over after {MOST_MOVES:,} moves"
            assert match.legal_moves(), f"seat {match.turn} is to move, but has no legal move"
            moves.append(choose(match))
            positions.append(match.play(moves[-1]))
        return positions, moves

    @property
    def positions(self) -> list[Match]:
        return self._at_random[0]

    @property
    def moves(self) -> list[Move]:
        return self._at_random[1]

    @property
    def record(self) -> Record:
        return Record.of(self.positions[-1], map(str, self.moves))

    @cached_property
    def replay(self) -> tuple[Reel, Hand]:
        """The reel of its record, and the first hand of that."""
        reel = Reel.of(self.record, self.game)
        return reel, reel.hand(0)

    def turns(self, most: int) -> list[Match]:
        """Positions from all through the game in which somebody is to move."""
        return sample(self.positions[:-1], most)

    def picking(self, most: int) -> list[Match]:
        """Positions at which everyone begins to pick cards."""
        controls, going_on = self.pack.controls, self.positions[:-1]
        if not controls.has_picks:
            return []
        runs = groupby(going_on, key=lambda match: bool(controls.picks(match.view(match.turn))))
        return sample([next(run) for is_picking, run in runs if is_picking], most)

    def reader(self, seat: int | None, *, spelled: bool = False) -> Reader:
        players = self.positions[0].options.players
        return Reader(own_words(self.pack), NAMES[:players], seat, spelled)

    @cached_property
    def _at_random(self) -> tuple[list[Match], list[Move]]:
        rng = Random(str(self))
        return self.play(lambda match: random_move(match, rng, self.pack.ai))


@cache
def trials(pack: GamePack) -> list[Trial]:
    return [Trial(pack, game, values) for game in pack.rules for values in _setups(pack, game)]


def sample(items: Sequence[T], most: int) -> list[T]:
    """Some at even steps, with the first and the last."""
    return [items[at] for at in spread(len(items) - 1, most)] if items else []


def _setups(pack: GamePack, game: Game) -> Iterator[dict[str, Value]]:
    """Every number of seats, and then every switch on, at the usual table and the largest."""
    declared = game.options.declared()
    # An older version may lack an option of the newest, or allow it other values.
    short = {
        one.name: pack.short[one.name]
        for one in declared
        if one.name in pack.short and one.accepts(pack.short[one.name])
    }
    for players in seat_counts(game):
        yield short | {"players": players}
    if switches := [one.name for one in declared if one.is_switch]:
        every = short | dict.fromkeys(switches, True)
        yield every
        if (most := seat_counts(game)[-1]) > game.options().players:
            with suppress(BadOption):  # a switch may not suit so many
                game.options.of(fullest := every | {"players": most})
                yield fullest
