"""A whole game, from the first deal to its winners."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any, Self

from rules.chance import Chance
from rules.errors import IllegalMove, MalformedMove
from rules.game import Deal, Game, State
from rules.games import find_game
from rules.options import Options
from rules.view import Common, Event, Move, Step

Logs = tuple[tuple[Step, ...], ...]  # what each seat saw, and last what a spectator saw


@dataclass(frozen=True)
class Checkpoint:
    """A deal, and how many moves came before it."""

    deal: Deal
    move_count: int


@dataclass(frozen=True)
class Match:
    """An immutable game in progress. It holds every secret: show only its views."""

    game: Game
    options: Options
    move_count: int
    seed: bytes = field(repr=False)
    state: State = field(repr=False)
    _start: Checkpoint = field(repr=False)
    _logs: Logs = field(repr=False)
    _last_hand: "Match | None" = field(repr=False)
    # One position is asked for the same view many times.
    _views: dict[int | None, Any] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    @classmethod
    def start(cls, game: str | Game, *, seed: bytes, **options: object) -> Self:
        """Deal a new game, given by its id or as its rules. It may be over at once."""
        if not isinstance(seed, bytes):
            raise TypeError(f"seed must be bytes, not {type(seed).__name__}")
        found = game if isinstance(game, Game) else find_game(game)
        checked = found.options.of(options)
        dealer = Chance(seed, 1).below(checked.players, "dealer")
        first = Checkpoint(Deal(1, dealer, (0,) * checked.players), 0)
        return cls.resume(found, checked, seed, first)

    @classmethod
    def resume(cls, game: Game, options: Options, seed: bytes, checkpoint: Checkpoint) -> Self:
        """The match as it was at a checkpoint, ready to `replay` the moves made since."""
        return cls._deal(game, options, seed, checkpoint, None)._settled()

    @property
    def checkpoint(self) -> Checkpoint:
        """Where to resume from. It is one hand back, because views carry the last hand."""
        return self.recent_deals[0]

    @property
    def recent_deals(self) -> tuple[Checkpoint, ...]:
        """Those of this hand and of the hands just over, oldest first."""
        return (*self._last_hand.recent_deals, self._start) if self._last_hand else (self._start,)

    @property
    def turn(self) -> int | None:
        """The seat to move; None once the game is over."""
        return self.state.turn

    @property
    def scores(self) -> tuple[int, ...]:
        return self.state.scores

    @property
    def winners(self) -> tuple[int, ...]:
        return self.state.winners() if self.turn is None else ()

    @property
    def hand_number(self) -> int:
        return self._start.deal.hand_number

    def legal_moves(self) -> tuple[Move, ...]:
        return () if self.turn is None else self.state.legal_moves()

    def play(self, move: Move | str) -> Self:
        """The match after a move, given as a move or in notation."""
        if isinstance(move, str):
            move = self.game.parse(move)
        if not isinstance(move, Move):
            raise MalformedMove(f"{move!r} is neither a move nor its notation")
        if self.turn is None:
            raise IllegalMove(f"'{move}' cannot be played: the game is over")
        if move not in self.state.legal_moves():
            raise IllegalMove(f"'{move}' is not a legal move for seat {self.turn} now")
        state, events = self.state.play(move)
        logs = _logged(self._logs, self.turn, events)
        made, start, last_hand = self.move_count + 1, self._start, self._last_hand
        after = type(self)(self.game, self.options, made, self.seed, state, start, logs, last_hand)
        return after._settled()

    def replay(self, moves: Iterable[Move | str]) -> Self:
        return reduce(lambda match, move: match.play(move), moves, self)

    def view(self, seat: int | None) -> Any:
        """What `seat` may know, as the game's own kind of `View`. None is a spectator."""
        if seat is not None and seat not in range(self.options.players):
            raise ValueError(f"seat must be None or 0 to {self.options.players - 1}, not {seat!r}")
        if seat not in self._views:
            self._views[seat] = self._view(seat)
        return self._views[seat]

    def _view(self, seat: int | None) -> Any:
        deal = self._start.deal
        common = Common(
            game=self.game.id,
            seat=seat,
            turn=self.turn,
            legal_moves=self.legal_moves() if seat == self.turn else (),
            scores=self.scores,
            scores_at_deal=deal.scores,
            high_score_wins=self.game.high_score_wins,
            winners=self.winners,
            hand_number=deal.hand_number,
            dealer=deal.dealer,
            steps=self._logs[-1 if seat is None else seat],
            last_hand=self._last_hand.view(seat) if self._last_hand else None,
        )
        return self.state.view(seat, common)

    @classmethod
    def _deal(
        cls, game: Game, options: Options, seed: bytes, start: Checkpoint, last_hand: Self | None
    ) -> Self:
        state, events = game.state.deal(options, start.deal, Chance(seed, start.deal.hand_number))
        logs = _logged(((),) * (options.players + 1), None, events)
        return cls(game, options, start.move_count, seed, state, start, logs, last_hand)

    def _settled(self) -> Self:
        """Deal again for as long as the hand is over and the game is not."""
        match = self
        while match.turn is None and not match.winners:
            last = match._start.deal
            dealer = (last.dealer + 1) % len(last.scores)
            deal = Deal(last.hand_number + 1, dealer, match.scores, match.state.carry())
            start = Checkpoint(deal, match.move_count)
            # A hand that was over at its deal keeps the one before, whose ending nobody has seen.
            was_played = match.move_count > match._start.move_count
            ended = replace(match, _last_hand=None) if was_played else match
            match = self._deal(self.game, self.options, self.seed, start, ended)
        return match


def _logged(logs: Logs, mover: int | None, events: Iterable[Event]) -> Logs:
    """The one place where events are filtered by seat."""
    events = tuple(events)

    def seen_by(seat: int | None) -> tuple[Event, ...]:
        return tuple([event.seen_by(seat) for event in events])

    has_secret = any(type(event).seen_by is not Event.seen_by for event in events)
    public = Step(mover, seen_by(None) if has_secret else events)
    public_log = logs[-1] + (public,)

    def extended(seat: int) -> tuple[Step, ...]:
        if has_secret and (seen := seen_by(seat)) != public.events:
            return logs[seat] + (Step(mover, seen),)
        # Logs are most of a live game's memory, so what all have seen is kept once.
        return public_log if logs[seat] is logs[-1] else logs[seat] + (public,)

    return (*map(extended, range(len(logs) - 1)), public_log)
