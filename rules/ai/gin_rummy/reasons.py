"""Why a move in Gin Rummy is advised. Each reason is checked against the position."""

from dataclasses import dataclass

from rules.ai.advice import Reason
from rules.ai.gin_rummy.judging import after_best_discard, danger
from rules.ai.gin_rummy.reading import PARTNERS, Reading, completing, read
from rules.games.gin_rummy import Discard, Draw, GinView, Knock, Pass, Take
from rules.melds import BIT, count, highest, loose
from rules.view import Move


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
    """A knock is legal, but playing on did better in the search."""


@dataclass(frozen=True)
class HighestLoose(Reason):
    pass


@dataclass(frozen=True)
class KeepsChances(Reason):
    """The card is no part of a meld that one unseen card would complete."""


@dataclass(frozen=True)
class Safer(Reason):
    """It is less likely to be melded by the other player than the highest loose card."""


def reason_for(move: Move, view: GinView) -> Reason:
    reading = read(view)
    match move:
        case Draw() | Pass():
            return TooLittleHelp() if Take() in view.legal_moves else MustDraw()
        case Knock(card):
            return Leaves(left) if (left := view.deadwood_after[card]) else IsGin()
        case Discard(card):
            return _for_discard(BIT[card], view, reading) or Leaves(view.deadwood_after[card])
    assert view.top is not None
    top = BIT[view.top]
    if top & loose(reading.hand | top):
        return Leaves(after_best_discard(reading.hand | top, top))
    return Melds()


def _for_discard(card: int, view: GinView, reading: Reading) -> Reason | None:
    left = loose(reading.hand)
    if view.knocks:
        return Waits()
    if not card & left:
        return None
    if count(card) == count(highest(left)):
        return HighestLoose()
    wanted = (
        two for two in PARTNERS[card] if (two & left).bit_count() == 1 and two & reading.unseen
    )
    if not any(wanted) and completing(left) & reading.unseen:
        return KeepsChances()
    is_safer = danger(card, reading) < danger(highest(left), reading)
    return Safer() if is_safer else None
