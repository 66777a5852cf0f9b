"""Seeded tournaments that measure one kind of AI player against another.

Each game of a tournament depends only on the seed and its own number, so games can be played
in any order and on any number of cores.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil, sqrt
from random import Random
from statistics import NormalDist, fmean
from typing import Any, Self

from rules.ai import AI, AIS, LEVELS, choose_move
from rules.errors import BadOption, RulesError
from rules.game import Game
from rules.games import find_game
from rules.match import Match
from rules.options import Options
from rules.view import Move, View

Strategy = Callable[[Any, Random], Move]

# Several times the longest hand, and the longest game, that any options lead to.
MAX_HAND_MOVES = 5_000
MAX_GAME_MOVES = 250_000


class EndlessGame(RulesError):
    """A game that its players show no sign of finishing."""


def _any_move(view: View, rng: Random) -> Move:
    return rng.choice(view.legal_moves)


def _at_level(ai: AI, level: str, view: View, rng: Random) -> Move:
    return choose_move(view, level, rng, ai)


def strategies(game: Game, ai: AI | None = None) -> dict[str, Strategy]:
    """The levels, and the baselines: `random` and any that the game's AI brings.

    Here and below, a game from outside this package brings its own `ai`.
    """
    if not game.has_levels:
        raise BadOption(f"{game.title} holds no decision, so it has no levels to compare")
    ai = ai or AIS[game.id]
    levels: dict[str, Strategy] = {level: partial(_at_level, ai, level) for level in LEVELS}
    return {**levels, "random": _any_move, **ai.baselines}


@dataclass(frozen=True)
class Pairing:
    """One side played by `player`, and every other seat by `against`."""

    game: Game
    options: Options
    player: str
    against: str
    ai: AI | None = None

    @classmethod
    def of(
        cls,
        game: str | Game,
        player: str,
        against: str,
        options: Mapping[str, object],
        ai: AI | None = None,
    ) -> Self:
        found = game if isinstance(game, Game) else find_game(game)
        known = strategies(found, ai)
        for name in (player, against):
            if name not in known:
                raise BadOption(
                    f"{found.title} has no player {name!r}; the players are {', '.join(known)}"
                )
        return cls(found, found.options.of(options), player, against, ai)

    @property
    def chance(self) -> float:
        """The win share of a player who is no better than the rest."""
        return 1 / len(self.options.sides)


def standard_pairings(game: Game, ai: AI | None = None) -> list[tuple[str, str]]:
    """The comparisons that show whether a game's levels are in order."""
    extras = [name for name in strategies(game, ai) if name not in (*LEVELS, "random")]
    return [
        ("hard", "random"),
        ("medium", "random"),
        ("hard", "medium"),
        ("medium", "easy"),
        *(("hard", name) for name in extras),
    ]


@dataclass(frozen=True)
class Outcome:
    """How one game went for the player."""

    share: float  # 1 for a win, 0 for a loss; sides that tie split the win
    seconds: tuple[float, ...]  # spent on each move where there was a choice


def play_game(pairing: Pairing, seed: int, number: int, clock: Callable[[], float]) -> Outcome:
    """Game `number` of a tournament. The player moves one side along with each game."""
    known = strategies(pairing.game, pairing.ai)
    sides = pairing.options.sides
    ours = sides[number % len(sides)]
    name = f"arena:{seed}:{number}"
    match = Match.start(pairing.game, seed=name.encode(), **pairing.options.as_dict())
    rng = Random(name)
    seconds = []
    hand_began = 0
    while (seat := match.turn) is not None:
        if match.move_count - hand_began >= MAX_HAND_MOVES or match.move_count >= MAX_GAME_MOVES:
            raise EndlessGame(
                f"{match.game.title}, {pairing.player} against {pairing.against}: game {number}"
                f" of seed {seed} had not ended after {match.move_count:,} moves"
            )
        move, *others = match.legal_moves()
        if others:
            view, began = match.view(seat), clock()
            move = known[pairing.player if seat in ours else pairing.against](view, rng)
            if seat in ours:
                seconds.append(clock() - began)
        hand_number, match = match.hand_number, match.play(move)
        if match.hand_number != hand_number:
            hand_began = match.move_count
    winning = [side for side in sides if side[0] in match.winners]
    return Outcome(1 / len(winning) if ours in winning else 0.0, tuple(seconds))


@dataclass(frozen=True)
class Standing:
    """How a whole tournament went for the player."""

    games: int
    win_share: float
    interval: tuple[float, float]  # 95%
    mean_ms: float
    p99_ms: float

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> Self:
        share = fmean(outcome.share for outcome in outcomes)
        times = sorted(1000 * spent for outcome in outcomes for spent in outcome.seconds) or [0.0]
        p99 = times[ceil(0.99 * len(times)) - 1]
        return cls(len(outcomes), share, _wilson(share, len(outcomes)), fmean(times), p99)


def _wilson(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest near 0 and 1. Ties make it a little too wide."""
    weight = NormalDist().inv_cdf(0.975) ** 2 / games
    middle = (share + weight / 2) / (1 + weight)
    reach = sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return max(0.0, middle - reach), min(1.0, middle + reach)
