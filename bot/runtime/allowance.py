"""How often something may be done: a few times at once, and then at a steady rate."""

import math
from collections.abc import Hashable

from cachetools import TTLCache

from bot.runtime.games.tables import Clock
from bot.table.refusal import Refusal, Why

PRESSES_AT_ONCE = 60
EARNED_BY_A_MOVE = 5


class Allowance:
    def __init__(
        self, clock: Clock, *, at_once: int, then_every: float, why: Why = Why.TOO_OFTEN
    ) -> None:
        self._why = why
        self._clock = clock
        self._every = then_every
        self._span = at_once * then_every
        self._whole_at = TTLCache[Hashable, float](math.inf, self._span, clock)

    def take(self, *key: Hashable) -> bool:
        now = self._clock()
        owed = max(0, self._whole_at.get(key, now) - now) + self._every
        if owed <= self._span:
            self._whole_at[key] = now + owed
        return owed <= self._span

    def spend(self, *key: Hashable) -> None:
        """Take one, or refuse and say when to try again."""
        if not self.take(*key):
            at = self._whole_at.get(key, self._clock()) + self._every - self._span
            raise Refusal(self._why, at=math.ceil(at))

    def give_back(self, count: int, *key: Hashable) -> None:
        if (whole_at := self._whole_at.get(key)) is not None:
            self._whole_at[key] = whole_at - count * self._every


class Limits:
    """On presses and commands, and on what anyone can put into a channel."""

    def __init__(self, clock: Clock) -> None:
        self.presses = Allowance(clock, at_once=PRESSES_AT_ONCE, then_every=0.5, why=Why.TOO_FAST)
        self.lobbies = Allowance(clock, at_once=10, then_every=60)  # by person and channel
        self.threads = Allowance(clock, at_once=4, then_every=3 * 60)  # by person and server
        self.shares = Allowance(clock, at_once=3, then_every=5 * 60)  # by person and server
        self.reposts = Allowance(clock, at_once=3, then_every=30)  # by person and channel
        self.bystanders_reposts = Allowance(clock, at_once=1, then_every=5 * 60)  # by table

    def note_move(self, user_id: int) -> None:
        """Moves earn their presses back, so that play never meets the limit."""
        self.presses.give_back(EARNED_BY_A_MOVE, user_id)
