"""Why a card of Hearts is advised. Each reason is checked against the position."""

from dataclasses import dataclass
from enum import StrEnum, auto
from random import Random

from rules.ai.advice import Reason
from rules.ai.hearts.batch import HeartsBatch
from rules.ai.hearts.passing import is_unguarded
from rules.ai.hearts.position import NOBODY, Position
from rules.ai.hearts.thumb import LOW_SPADES, PENALTIES, QUEEN
from rules.ai.tricks import BIT, SUIT_OF, bits, unseen
from rules.ai.tricks.search import Thought
from rules.cards import Rank
from rules.games.hearts import MOON, HeartsView, Pass
from rules.tricks import SEATS, Play

SHORT_SUIT = 2  # cards
MOON_DEALS = 30
LIKELY_MOON = 0.3  # the share of those that end in one, for it to be called the plan


class Why(StrEnum):
    # For a pass
    UNGUARDED = auto()  # a top spade, with few low ones
    HIGH = auto()
    SHORTENS = auto()  # a card from a suit that is better gone
    WEAK = auto()  # a loser, in a hand that could shoot the moon
    # For a play
    ONLY = auto()
    SETTLED = auto()  # no card that scores is left
    SHOOTS = auto()
    STOPS = auto()  # as the trick stands, a second seat gets a penalty
    JACK = auto()  # it goes ahead in a trick that holds the jack's bonus
    UNLOADS = auto()  # a penalty that cannot win the trick
    DUCKS = auto()  # any other card that cannot
    FREE = auto()  # it wins a trick that can hold no penalty
    DRIVES = auto()  # a low spade, led while another seat has the queen
    LOW = auto()  # most of the unseen cards of its suit are higher
    RISKS = auto()  # it may win the trick, or must


@dataclass(frozen=True)
class Because(Reason):
    why: Why


def reason(view: HeartsView, move: Pass | Play) -> Reason:
    if isinstance(move, Pass):
        return Because(_why_pass(view, move))
    if len(view.legal_moves) == 1:
        return Because(Why.ONLY)
    return Because(Why.SETTLED if view.is_settled else _why_play(view, move))


def _why_pass(view: HeartsView, move: Pass) -> Why:
    if _is_for_a_moon(view, move):
        return Why.WEAK
    if is_unguarded(move.card, bits(view.hand)):
        return Why.UNGUARDED
    # Its height is no reason while a higher card of another suit stays.
    others = [card.rank for card in view.hand if card.suit != move.card.suit]
    is_short = len(view.hand) - len(others) <= SHORT_SUIT
    is_for_void = is_short and max(others) > move.card.rank
    return Why.SHORTENS if is_for_void or move.card.rank < Rank.NINE else Why.HIGH


def _is_for_a_moon(view: HeartsView, move: Pass | Play) -> bool:
    """Hard has no plans, so this asks how the hand tends to end when it plays on from here."""
    ends = Thought(HeartsBatch, view, [move]).played_out([move], MOON_DEALS, Random(0))
    return ends is not None and bool((ends.taken[view.seat] == MOON).mean() >= LIKELY_MOON)


def _why_play(view: HeartsView, move: Play) -> Why:
    now, card = Position.of(view), BIT[move.card]
    is_ahead = not now.best or bool(card > now.best and card & SUIT_OF[now.best])
    has_penalty = (now.trick | card) & PENALTIES
    if now.may_shoot and (is_ahead or not has_penalty) and _is_for_a_moon(view, move):
        return Why.SHOOTS
    if has_penalty and now.suspect not in (NOBODY, now.turn, now.turn if is_ahead else now.winner):
        return Why.STOPS
    if not is_ahead:
        return Why.UNLOADS if card & PENALTIES else Why.DUCKS
    if (now.trick | card) & now.jack:
        return Why.JACK
    if now.played == SEATS - 1:
        return Why.RISKS if has_penalty else Why.FREE
    theirs = bits(unseen(view)) & SUIT_OF[card]
    if not now.best and card & LOW_SPADES and theirs & QUEEN:
        return Why.DRIVES
    return Why.LOW if 2 * (theirs & -card).bit_count() > theirs.bit_count() else Why.RISKS
