"""A limit on presses and commands. Moves earn their presses back, so play never meets it."""

import math

from cachetools import TTLCache

from bot.runtime.games.tables import Clock
from bot.table.refusal import Refusal, Why

BURST = 60
PER_SECOND = 2
EARNED_BY_A_MOVE = 5


class Throttle:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._spent = TTLCache[int, tuple[float, float]](math.inf, BURST / PER_SECOND, clock)

    def spend(self, user_id: int) -> None:
        if self._spent_now(user_id) + 1 > BURST:
            raise Refusal(Why.TOO_FAST)
        self._add(user_id, 1)

    def note_move(self, user_id: int) -> None:
        self._add(user_id, -EARNED_BY_A_MOVE)

    def _add(self, user_id: int, amount: int) -> None:
        self._spent[user_id] = max(0, self._spent_now(user_id) + amount), self._clock()

    def _spent_now(self, user_id: int) -> float:
        spent, at = self._spent.get(user_id) or (0, self._clock())
        return max(0, spent - (self._clock() - at) * PER_SECOND)
