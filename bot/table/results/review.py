"""How well one person chose in a finished game. See docs/reference/review.md.

Only their own seat's views reach the judge, and its luck owes nothing to the deal. The work is
bounded by counts, so a game always has the same review.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from bot.table.moves.pace import Pace
from rules import Card, Game, Match, Move, View
from rules.ai.advice import Mistake
from rules.record import Record

MOST_DECISIONS = 200  # the latest
CAREFUL_LOOKS = 10
MOST_SHOWN = 3
WELL_PLAYED = 0.96  # of the decisions

Judge = Callable[[Any, Move, Random, bool], Mistake | None]


@dataclass(frozen=True)
class OwnMoves:
    """One person's part in a game. It does not say whose."""

    numbers: frozenset[int]
    hints: frozenset[tuple[int, int]] = frozenset()  # each a seat and a revision


@dataclass(frozen=True)
class Decision:
    made: int  # how many moves the game had when they saw `view`
    turn_began: int
    view: View
    move: Move
    judged_in: View  # for one of several picked cards, with the others played first
    picked: tuple[Card, ...]
    was_hinted: bool


class Lesson(NamedTuple):
    decision: Decision
    mistake: Mistake


@dataclass(frozen=True)
class Review:
    judged: int
    as_good: int
    lessons: tuple[Lesson, ...]  # the costliest first
    hinted: int = 0  # decisions that are left out
    is_cut: bool = False  # whether there were more than `MOST_DECISIONS`

    @property
    def is_well_played(self) -> bool:
        return self.as_good >= WELL_PLAYED * self.judged


def review(record: Record, game: Game, pace: Pace[Any], judge: Judge, own: OwnMoves) -> Review:
    latest, hinted, total = deque[Decision](maxlen=MOST_DECISIONS), 0, 0
    for decision in _decisions(record.start(lambda *_: game), record.moves, pace, own):
        if decision.was_hinted:
            hinted += 1
        else:
            total += 1
            latest.append(decision)
    suspected = _faulted(latest, judge, careful=False)
    checked = [one.decision for one in _costliest(suspected, CAREFUL_LOOKS)]
    confirmed = _faulted(checked, judge, careful=True)
    # Those that got no careful look are taken to be mistakes as often as those that did.
    missed = round(len(suspected) * len(confirmed) / len(checked)) if checked else 0
    lessons = tuple(_costliest(confirmed, MOST_SHOWN))
    return Review(len(latest), len(latest) - missed, lessons, hinted, total > len(latest))


def _decisions(
    match: Match, notations: Sequence[str], pace: Pace[Any], own: OwnMoves
) -> Iterator[Decision]:
    turn_began = asked_at = 0
    was_picking = False
    while (seat := match.turn) is not None:
        made, view = match.move_count, match.view(seat)
        picks = pace.picks(view)
        moves = [*map(match.game.parse, notations[made : made + (picks.count if picks else 1)])]
        if view.steps[-1].seat != seat:
            turn_began = made
        if not (picks and was_picking):  # all seats pick at the revision of the first
            asked_at = made
        for at, move in enumerate(moves):
            if made + at in own.numbers and _has_choice(view, pace):
                # So the better card is never one that they picked as well.
                judged_in = match.replay([*moves[:at], *moves[at + 1 :]]).view(seat)
                picked = (
                    [card for card, one in picks.among.items() if one in moves] if picks else []
                )
                was_hinted = any((seat, one) in own.hints for one in range(asked_at, made + 1))
                yield Decision(made, turn_began, view, move, judged_in, (*picked,), was_hinted)
        match, was_picking = match.replay(moves), bool(picks)


def _has_choice(view: View, pace: Pace[Any]) -> bool:
    return len(view.legal_moves) > 1 and not (pace.forced(view) or pace.only_move(view))


def _faulted(decisions: Iterable[Decision], judge: Judge, *, careful: bool) -> list[Lesson]:
    return [
        Lesson(one, mistake)
        for one in decisions
        if (mistake := judge(one.judged_in, one.move, Random(f"{one.made} {careful}"), careful))
    ]


def _costliest(lessons: Iterable[Lesson], most: int) -> list[Lesson]:
    """To miss one better move several times in a turn is one lesson."""
    distinct: dict[tuple[int, Move], Lesson] = {}
    for one in sorted(lessons, key=lambda one: -one.mistake.cost):
        distinct.setdefault((one.decision.turn_began, one.mistake.better.move), one)
    return [*distinct.values()][:most]
