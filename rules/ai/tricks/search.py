"""Hard's search in every game of tricks.

A network picks out the moves worth trying. Each is then played in the same likely deals, and the
network finishes every hand from each seat's own view, so that none plays on another's cards.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from threadpoolctl import ThreadpoolController

from rules.ai.advice import Advice, Mistake, Reason
from rules.ai.tricks import net, policy, sight
from rules.ai.tricks.batch import Batch
from rules.ai.tricks.guessing import likely_hands
from rules.ai.tricks.masks import Floats
from rules.tricks import TrickView
from rules.view import Move

B = TypeVar("B", bound=Batch)

WORK = 8_000  # how many cards are played in thought for one move
SHORTEST = 12  # a hand with fewer cards left than this counts as having so many
FURTHEST = 56  # with more moves than this to come, as in a pass, a trial is mostly noise
MOST_TRIED = 4
DISLIKED = -5.0  # a move that the network likes less than this is not tried
FAITH = 0.35  # what each point of its liking counts for, in standard errors of the search
STRONG_RIVALS = 3  # in one deal of so many they play as Hard does, and in the rest as Medium might
AS_GOOD = -1.0  # a review looks no further at a move that it likes as much as this
# Further than this from the end, a quick look just faults a move that is liked less than that.
FURTHEST_GLANCE, SUSPECT = 32, -3.0


@dataclass(frozen=True)
class Hard:
    """One game's Hard player."""

    kind: type[Batch]
    sensible: Callable[[Any], Sequence[Move]]  # the moves that it may choose among
    reason: Callable[[Any, Any], Reason]

    def choose(self, view: TrickView, rng: Random) -> Move:
        sensible = self.sensible(view)
        if len(sensible) == 1:
            return sensible[0]
        thought = Thought(self.kind, view, sensible)
        moves = thought.promising()
        if len(moves) == 1 or thought.now.steps_left > FURTHEST:
            return moves[0]
        return moves[thought.trial(moves, WORK, rng).merits().argmax()]

    def advise(self, view: TrickView, rng: Random) -> Advice:
        move = self.choose(view, rng)
        return Advice(move, self.reason(view, move))

    def judge(self, view: TrickView, move: Move, rng: Random, is_careful: bool) -> Mistake | None:
        thought = Thought(self.kind, view, self.sensible(view))
        if thought.liking(move) >= AS_GOOD:
            return None
        better, cost = thought.loss(move, rng, is_careful=is_careful)
        if cost < self.kind.NEAR_TIE:
            return None
        return Mistake(Advice(better, self.reason(view, better)), cost)


class Trial(NamedTuple):
    """How some moves did. The first is the one that the network likes best."""

    likings: Floats
    worths: Floats  # by move, then by deal

    def merits(self) -> Floats:
        """What each gains on the first. The noisier that is, the more the network is trusted."""
        gains = self.worths - self.worths[0]
        return gains.mean(axis=1) + FAITH * (_error(gains) + 1e-6) * self.likings


class Thought(Generic[B]):
    """One seat's position, and what the network thinks of its moves."""

    def __init__(self, kind: type[B], view: TrickView, sensible: Sequence[Move]) -> None:
        self.view, self.now, self.nets = view, kind.of(view), net.learned(kind.GAME)
        seen = sight.of_choices(self.now, self.now.choices(), np.array([0]))
        scores = net.run(self.nets[policy.name_for(self.now)], seen).scores[:, 0]
        self._scores = dict(zip(seen.place.tolist(), scores.tolist(), strict=True))
        distinct = {self._choice(move): move for move in reversed(sensible)}
        self.moves = sorted(distinct.values(), key=lambda move: -self._scores[self._choice(move)])

    def liking(self, move: Move) -> float:
        """The logarithm of how likely the network is to make this move, against its favourite."""
        return float(self._scores[self._choice(move)] - self._scores[self._choice(self.moves[0])])

    def promising(self) -> list[Move]:
        return [move for move in self.moves[:MOST_TRIED] if self.liking(move) > DISLIKED]

    def loss(self, move: Move, rng: Random, *, is_careful: bool) -> tuple[Move, float]:
        """The best move, and what it gains on this one. With care, only a gain that is proved."""
        moves = self.promising()
        if not is_careful and self.now.steps_left > FURTHEST_GLANCE:
            return moves[0], self.now.NEAR_TIE * self.liking(move) / SUSPECT
        trial = self.trial([*moves, move], WORK * 4 if is_careful else WORK // 3, rng)
        merits = trial.merits()
        best = int(merits[:-1].argmax())
        if not is_careful:
            return moves[best], float(merits[best] - merits[-1])
        gains = trial.worths[best] - trial.worths[-1]
        return moves[best], float(gains.mean() * (gains.mean() > 2 * _error(gains)))

    def trial(self, moves: list[Move], work: int, rng: Random) -> Trial:
        deals = work // (len(moves) * max(self.now.steps_left, SHORTEST))
        ends = self.played_out(moves, deals, rng)
        worths = np.zeros(len(moves)) if ends is None else ends.worth()[self.now.turn[0]]
        return Trial(np.array([*map(self.liking, moves)]), worths.reshape(len(moves), -1))

    def played_out(self, moves: list[Move], deals: int, rng: Random) -> B | None:
        """Each move in each deal, played to the end of the hand. None if no deal was found."""
        now, luck = self.now, np.random.default_rng(rng.getrandbits(64))
        with _threads().limit(limits=1):
            hands = likely_hands(now, now.sizes(self.view), self.nets["holders"], deals, luck)
            if not (found := hands.shape[-1]):
                return None
            deal = np.tile(np.arange(found), len(moves))
            batch = now.dealt(hands, luck).picked(deal)
            batch.play(np.repeat([now.action(self.view, move) for move in moves], found))
            policy.play_out(batch, self.nets, self._rivals() * (deal % STRONG_RIVALS > 0))
        return batch

    def _rivals(self) -> int:
        """A bit for each."""
        sides = self.view.options.sides
        return sum(1 << seat for side in sides if self.view.seat not in side for seat in side)

    def _choice(self, move: Move) -> int:
        """The action that stands for this move, and for those that are as good."""
        action = self.now.action(self.view, move)
        return int(max(place for place in self._scores if place <= action))


def _error(gains: Floats) -> Any:
    """The standard error of their mean."""
    return gains.std(axis=-1) / np.sqrt(gains.shape[-1])


@cache
def _threads() -> ThreadpoolController:
    """On sums this small, NumPy's other threads would only spin."""
    return ThreadpoolController()
