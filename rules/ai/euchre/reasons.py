"""Why a move in Euchre is advised, in terms that are true of the position."""

from dataclasses import dataclass
from enum import Enum, auto

from rules.ai.advice import Reason
from rules.ai.euchre.reading import hidden
from rules.cards import Card, Rank
from rules.games.euchre import Call, Discard, EuchreView, Pass, Stage
from rules.tricks import SEATS, Play, Trumps, partner_of
from rules.view import Move


@dataclass(frozen=True)
class Holds(Reason):
    """What the hand would have with the suit called, the upcard included for the dealer."""

    trumps: int
    bowers: int
    aces: int  # of other suits
    assists: bool = False  # whether the partner gets the upcard, and plays


class Why(Enum):
    PASS_LOOKS_BETTER = auto()
    FEEDS_DEALER = auto()  # a call would give an opponent the upcard
    EMPTIES_SUIT = auto()
    LEAST_USEFUL = auto()
    ONLY_CARD = auto()
    UNBEATABLE = auto()
    TOP_OF_SUIT = auto()  # only a trump can beat it
    HELPS_MAKER = auto()
    DRAWS_TRUMPS = auto()
    GOES_AHEAD = auto()
    PARTNER_AHEAD = auto()
    CANNOT_WIN = auto()
    SAVES_BETTER = auto()
    LOOKS_BEST = auto()


@dataclass(frozen=True)
class Because(Reason):
    why: Why


def reason(view: EuchreView, move: Move) -> Reason:
    assert view.seat is not None
    match move:
        case Call():
            return _holds(view, move)
        case Pass():
            feeds = view.stage is Stage.FIRST_ROUND and (view.seat - view.dealer) % 2
            return Because(Why.FEEDS_DEALER if feeds else Why.PASS_LOOKS_BETTER)
        case Discard(card):
            suits = [view.trumps.suit_of(one) for one in view.hand]
            empties = suits.count(view.trumps.suit_of(card)) == 1
            return Because(Why.EMPTIES_SUIT if empties else Why.LEAST_USEFUL)
    assert isinstance(move, Play)
    return Because(_why_play(view, view.seat, move.card))


def _holds(view: EuchreView, call: Call) -> Holds:
    suit = call.suit
    gets_upcard = view.seat == view.dealer and suit == view.upcard.suit
    cards = [*view.hand, view.upcard] if gets_upcard else view.hand
    trumps = [card for card in cards if Trumps(suit, bowers=True).suit_of(card) == suit]
    aces = sum(card.rank == Rank.ACE and card not in trumps for card in cards)
    assists = view.seat == partner_of(view.dealer) and suit == view.upcard.suit and not call.alone
    return Holds(len(trumps), sum(card.rank == Rank.JACK for card in trumps), aces, assists)


def _why_play(view: EuchreView, seat: int, card: Card) -> Why:
    trumps, cards = view.trumps, view.playable
    if len(cards) == 1:
        return Why.ONLY_CARD
    if not view.goes_ahead(card):
        if trumps.highest(view.trick, view.led) == partner_of(seat):
            return Why.PARTNER_AHEAD
        return Why.SAVES_BETTER if any(view.goes_ahead(one) for one in cards) else Why.CANNOT_WIN
    suit = trumps.suit_of(card)
    rivals = [at for at in range(SEATS) if (at - seat) % 2 and at != view.sitting_out]
    threats = [one for one in hidden(view) if trumps.power(one, suit) > trumps.power(card, suit)]
    if not threats or all(view.trick[at] for at in rivals):
        return Why.UNBEATABLE
    if all(trumps.suit_of(one) != suit for one in threats):
        return Why.TOP_OF_SUIT
    if view.led:
        return Why.GOES_AHEAD
    if suit != trumps.suit:
        return Why.LOOKS_BEST
    return Why.HELPS_MAKER if view.maker == partner_of(seat) else Why.DRAWS_TRUMPS
