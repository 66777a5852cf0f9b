"""Concentration: the levels differ in memory, and Hard also knows when not to look."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from zlib import crc32

from rules.ai import concentration_odds as odds
from rules.ai.advice import Advice, Mistake, Reason
from rules.games.concentration import ConcentrationView, Flip, Flipped, Matched, Missed
from rules.pictures import Picture
from rules.view import Move

# For how many flips a card is remembered on average, for each pair that the board began with.
MEMORY = {"easy": 0.35, "medium": 1.25}

ROUNDING = 1e-9  # chances this close are equal, and then a new card keeps the game moving

# For a review, a smaller difference is a near tie.
CLEAR_PAIR_CHANCE = 0.25
CLEAR_WIN_CHANCE = 0.05

Memory = dict[int, Picture]


@dataclass(frozen=True)
class KnownPair(Reason):
    """Both cards of this pair have been seen. The first position is the one to flip now."""

    picture: Picture
    positions: tuple[int, int]


@dataclass(frozen=True)
class NewCard(Reason):
    """No pair is known that this flip could make, so look at a card that nobody has seen."""

    unseen: int


@dataclass(frozen=True)
class ShowNothing(Reason):
    """Flip a known card on purpose: a new one is likelier to help the opponent."""

    known: int
    unseen: int


def choose(view: ConcentrationView, level: str, rng: Random) -> Move:
    if level == "hard":
        return advise(view, rng).move
    return _greedily(view, _remembered(view, MEMORY[level] * view.options.pairs), rng).move


def advise(view: ConcentrationView, rng: Random) -> Advice:
    memory = _everything_seen(view)
    advice = _greedily(view, memory, rng)
    if isinstance(advice.reason, NewCard) and _should_show_nothing(view, memory):
        position = rng.choice([position for position in memory if position != view.first])
        return Advice(Flip(position), ShowNothing(len(memory), advice.reason.unseen))
    return advice


def judge(view: ConcentrationView, move: Move, rng: Random, careful: bool) -> Mistake | None:
    """A mistake is a flip that was far less likely to make a pair, by the cards shown so far.

    A new card is never faulted for what it gives away: that pays only against a perfect memory.
    """
    assert isinstance(move, Flip)
    memory, better = _everything_seen(view), advise(view, rng)
    assert isinstance(better.move, Flip)
    best, own = (_pair_chance(view, memory, one.position) for one in (better.move, move))
    pairs_known = len(memory) - len(set(memory.values()))
    if best - own < CLEAR_PAIR_CHANCE or _gain_from_new_card(view, memory) < CLEAR_WIN_CHANCE:
        return None
    return Mistake(better, (best - own) * (1 + pairs_known))


def _pair_chance(view: ConcentrationView, memory: Memory, position: int) -> float:
    """The chance that this turn's two flips match, if all that was shown is remembered."""
    counts, unseen = Counter(memory.values()), len(view.on_board) - len(memory)
    if view.first is not None:
        if position in memory:
            return memory[position] == memory[view.first]
        return (counts[memory[view.first]] == 1) / unseen
    if position in memory:
        return 1 if counts[memory[position]] == 2 else 1 / unseen
    singles = sum(count == 1 for count in counts.values())
    return (singles + (unseen - singles) / max(1, unseen - 1)) / unseen


def _greedy(view: ConcentrationView, rng: Random) -> Move:
    return _greedily(view, _everything_seen(view), rng).move


BASELINES = {"greedy": _greedy}


def _greedily(view: ConcentrationView, memory: Memory, rng: Random) -> Advice:
    """Go for a pair that is remembered, and otherwise for a card that is not."""
    counts = Counter(memory.values())
    for picture in [memory[view.first]] if view.first else counts:
        if counts[picture] == 2:
            one, other = (position for position in memory if memory[position] == picture)
            positions = (other, one) if one == view.first else (one, other)
            return Advice(Flip(positions[0]), KnownPair(picture, positions))
    unseen = [position for position in view.on_board if position not in memory]
    return Advice(Flip(rng.choice(unseen)), NewCard(len(unseen)))


def _flips(view: ConcentrationView) -> list[Flipped]:
    return [event for event in view.events if isinstance(event, Flipped)]


def _everything_seen(view: ConcentrationView) -> Memory:
    on_board = set(view.on_board)
    return {flip.position: flip.picture for flip in _flips(view) if flip.position in on_board}


def _remembered(view: ConcentrationView, mean_span: float) -> Memory:
    """The cards in view, and those seen lately enough. Some stick for longer than others."""
    memory = dict(view.face_up)
    flips, on_board = _flips(view), set(view.on_board)
    for number, flip in enumerate(flips):
        # The span comes from the flip itself, so that a card once forgotten stays forgotten.
        luck = crc32(f"{view.seat} {number} {flip.position} {flip.picture}".encode()) / 2**32
        age = len(flips) - number
        if flip.position in on_board and age <= max(3, 2 * luck * mean_span):
            memory[flip.position] = flip.picture
    return memory


def _should_show_nothing(view: ConcentrationView, memory: Memory) -> bool:
    return not _has_waited(view) and _gain_from_new_card(view, memory) < -ROUNDING


def _gain_from_new_card(view: ConcentrationView, memory: Memory) -> float:
    """How much likelier a win is after a new card than after a known one.

    The odds hold for two players, and no pair known but not taken. Elsewhere it counts as 1.
    """
    pairs, known = len(view.on_board) // 2, len(memory)
    if view.players > 2 or len(set(memory.values())) < known:
        return 1
    assert view.seat is not None
    position = (pairs, known, view.scores[view.seat] - view.scores[1 - view.seat])
    if view.first is None:
        return odds.new_first(*position) - odds.waiting(*position)
    if sum(flip.position == view.first for flip in _flips(view)) > 1:
        return odds.new_second(*position) - odds.waiting(*position)
    return odds.new_second(*position) - odds.known_second(*position)


def _has_waited(view: ConcentrationView) -> bool:
    """Whether this seat has spent a turn on known cards, and nothing has happened since.

    It never does so twice running, or two such players would wait for each other for ever.
    """
    seen: set[int] = set()
    waited = False
    for event in view.events:
        if isinstance(event, Missed) and seen.issuperset(event.positions):
            waited = waited or event.seat == view.seat
        elif isinstance(event, Missed | Matched):
            seen.update(event.positions)
            waited = False
    return waited and (view.first is None or view.first in seen)
