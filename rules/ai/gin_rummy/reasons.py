"""Why a move in Gin Rummy is advised. Each reason is checked against the position."""

from dataclasses import dataclass

from rules.ai.advice import Reason
from rules.ai.gin_rummy.hard import Position
from rules.ai.gin_rummy.reading import completing
from rules.ai.gin_rummy.thumb import after_best_discard
from rules.cards import Card
from rules.games.gin_rummy import Discard, Draw, Knock, Pass
from rules.melds import BIT, each, loose, value
from rules.view import Move

_LIKELY = 0.65
# How wide a gap in the chance of being melded explains as much as each of these.
_A_WAY = 0.15  # one more card to meld with
_A_POINT = 0.04  # of deadwood


@dataclass(frozen=True)
class MustDraw(Reason):
    pass


@dataclass(frozen=True)
class Melds(Reason):
    """The top discard would be in a meld."""


@dataclass(frozen=True)
class TooLittleHelp(Reason):
    """The top discard is not worth taking."""


@dataclass(frozen=True)
class Leaves(Reason):
    deadwood: int


@dataclass(frozen=True)
class IsGin(Reason):
    pass


@dataclass(frozen=True)
class Waits(Reason):
    """A knock is legal, but playing on is worth more."""


@dataclass(frozen=True)
class HighestLoose(Reason):
    pass


@dataclass(frozen=True)
class KeepsChances(Reason):
    """More unseen cards would meld the card that is kept than the one that is discarded."""

    kept: Card


@dataclass(frozen=True)
class Safer(Reason):
    """The other player is more likely to meld the card that is kept."""

    kept: Card


@dataclass(frozen=True)
class Ahead(Reason):
    """A knock is likely to score."""


def reason_for(move: Move, position: Position, instead_of: Move | None = None) -> Reason:
    """Why it is better than `instead_of`, or without that, than the obvious move."""
    view = position.view
    match move:
        case Draw() | Pass():
            return TooLittleHelp()
        case Knock(card):
            return _for_knock(card, position, instead_of)
        case Discard(card) if isinstance(instead_of, Discard):
            return _for_discard(card, instead_of.card, position)
        case Discard(card):
            obvious = min(view.deadwood_after, key=view.deadwood_after.__getitem__)
            return Waits() if view.knocks else _for_discard(card, obvious, position)
    assert view.top is not None
    top = BIT[view.top]
    hand = position.reading.hand | top
    return Leaves(after_best_discard(hand, top)) if top & loose(hand) else Melds()


def _for_knock(card: Card, position: Position, instead_of: Move | None) -> Reason:
    if not (left := position.view.deadwood_after[card]):
        return IsGin()
    is_ahead = position.chance_that_knock_scores(BIT[card]) > _LIKELY
    return Ahead() if is_ahead and not isinstance(instead_of, Knock) else Leaves(left)


def _for_discard(card: Card, kept: Card, position: Position) -> Reason:
    view = position.view
    left, more = view.deadwood_after[card], view.deadwood_after[kept] - view.deadwood_after[card]
    if kept in view.arranged.loose or more <= 0:
        safer = position.danger(BIT[kept]) - position.danger(BIT[card])
        ways = _ways_to_meld(kept, card, position) - _ways_to_meld(card, kept, position)
        if ways > 0 and ways * _A_WAY > safer:
            return KeepsChances(kept)
        if safer > max(more, 0) * _A_POINT:
            return Safer(kept)
    spare = view.arranged.loose
    is_highest = card in spare and kept in spare and value(card) == max(map(value, spare))
    return HighestLoose() if is_highest else Leaves(left)


def _ways_to_meld(card: Card, discard: Card, position: Position) -> int:
    """How many unseen cards would put a loose card into a meld, once `discard` has gone."""
    hand = position.reading.hand ^ BIT[discard]
    if not BIT[card] & (left := loose(hand)):
        return 0
    afters = (loose(hand | out) for out in each(completing(hand) & position.reading.unseen))
    return sum(not BIT[card] & after and after.bit_count() < left.bit_count() for after in afters)
