"""A suggested move and why. Reasons are data, so that the bot can put them into words."""

from dataclasses import dataclass

from rules.view import Move


@dataclass(frozen=True)
class Reason:
    """Each game's AI has its own kinds, which hold facts from the position."""


@dataclass(frozen=True)
class Advice:
    move: Move
    reason: Reason


@dataclass(frozen=True)
class Mistake:
    """What Hard would have done in place of a move, where that is clearly better."""

    better: Advice
    cost: float  # above zero, and of use only to rank the mistakes of one game
