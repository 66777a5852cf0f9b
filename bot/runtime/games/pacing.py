"""How long each position stays on screen while a table goes on by itself.

All times are in beats. Between two of a person's turns there are only so many, which the frames
share: each takes less as they run out, and one that would be too brief to see is left to the next.
Nothing here looks ahead or at a hidden card, so the pace gives nothing away.
"""

from bot.table.model import Table
from bot.table.moves import play

ROUND_BEATS = 7  # of the 8 that a person may wait; the last is for showing them their turn
BRIEFEST = 0.75
VITAL_HOLD = 2  # a frame held this long, such as a finished trick, is shortened but never skipped
HURRIED = 1  # the least for a vital frame, and the most for any once nobody has a move left
_KEPT_BACK = 0.6  # the part of each later turn's pause that the middle of this turn may not use


class Pacing:
    """One table's. It is not stored: after a restart, everyone's wait begins anew."""

    def __init__(self) -> None:
        self._waited: dict[int, float] = {}  # by seat, from their last turn until `_since`
        self._waiting: list[int] = []  # the seats whose wait is growing
        self._since = 0.0
        self._usual: float = VITAL_HOLD  # what the end of the last turn asked for
        self._was_forced = False

    def note_position(self, table: Table, now: float) -> None:
        """A saved position. A score sheet, a run and another person's thinking are not counted."""
        for seat in self._waiting:
            self._waited[seat] = self._waited.get(seat, 0) + now - self._since
        self._since, self._waiting = now, []
        if play.waits_for_person(table):
            for seat in table.awaited:
                self._waited.pop(seat, None)
            self._was_forced = False
        elif table.sheet:
            self._was_forced = False
        elif not play.is_running(table):
            self._waiting = _with_a_move_left(table) or _present(table)

    def note_move(self, table: Table) -> None:
        """A move is about to be made unasked. Unless the game forces it, it is that seat's turn."""
        at = table.dealt.state.mover
        if _ends_turn(table):
            self._usual = play.hold(table) or 1
        self._was_forced = table.pace.forced(table.dealt.view(at)) is not None
        if not self._was_forced:
            self._waited.pop(at, None)

    def pause(self, table: Table, now: float) -> float:
        """For how long to show this position; 0 if it is better skipped."""
        hold = play.hold(table)
        if table.sheet or play.is_running(table):
            return hold or 1
        seats = [] if self._was_forced else _with_a_move_left(table)
        if not seats:
            beats = min(HURRIED, max(BRIEFEST, hold / 2))
            return beats if hold and beats <= self._least_left(now) else 0
        beats = round(min(self._share(table, seat, hold or 1, now) for seat in seats), 2)
        if hold >= VITAL_HOLD:
            has_time = all(self._left(seat, now) >= BRIEFEST for seat in seats)
            return max(beats, HURRIED) if has_time or table.pace.holds_are_vital else 0
        return beats if beats >= min(BRIEFEST, hold or 1) else 0

    def pause_once_saved(self, table: Table, now: float) -> float:
        """A person's move, or a deal, is on screen anyway. It gets a moment if there is one."""
        return self.pause(table, now) or min(BRIEFEST, max(0, self._least_left(now)))

    def _share(self, table: Table, seat: int, wanted: float, now: float) -> float:
        left, turns = self._left(seat, now), _ai_turns_before(table, seat)
        later = turns - 1  # pauses, since the last of those turns ends in the person's own
        if wanted >= VITAL_HOLD > self._usual:  # as a trick does, it comes before the turns after
            return min(wanted, left - BRIEFEST * later)
        if _ends_turn(table) or wanted >= VITAL_HOLD:
            return min(wanted, left / turns)
        return min(wanted, (left - _KEPT_BACK * self._usual * later) / (turns + 1))

    def _least_left(self, now: float) -> float:
        return min((self._left(seat, now) for seat in self._waiting), default=0)

    def _left(self, seat: int, now: float) -> float:
        return ROUND_BEATS - self._waited.get(seat, 0) - (now - self._since)


def _present(table: Table) -> list[int]:
    return [at for at, seat in enumerate(table.seats) if seat.is_present]


def _with_a_move_left(table: Table) -> list[int]:
    return [at for at in _present(table) if table.pace.has_move_left(table.dealt.view(at))]


def _ends_turn(table: Table) -> bool:
    return bool(table.dealt.view(None).steps[-1].seat != table.turn)


def _ai_turns_before(table: Table, seat: int) -> int:
    """If play goes on the way that it is going, and at least the one under way."""
    turn, count = table.dealt.state.mover, len(table.seats)
    way = -1 if table.pace.up_next(table.dealt.view(None)) == (turn - 1) % count else 1
    steps = range(way * (seat - turn) % count)
    between = (table.seats[(turn + way * ahead) % count] for ahead in steps)
    return max(1, sum(not one.is_present for one in between))
