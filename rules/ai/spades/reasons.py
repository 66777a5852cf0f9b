"""Why a move in Spades is advised, from facts that its player can check."""

from dataclasses import dataclass
from enum import StrEnum, auto

from rules.ai.advice import Reason
from rules.ai.spades.bidding import falls_short, likely_tricks
from rules.ai.tricks import bits, unseen, voids
from rules.cards import Card, Rank, Suit
from rules.games.spades import NIL, Bid, SpadesView
from rules.tricks import SEATS, Play, partner_of, side_of


class Aim(StrEnum):
    FORCED = auto()  # there is no other move
    NIL = auto()  # to bid it
    CATCH_UP = auto()  # the hand's plain worth would lose the game
    DUCK = auto()  # the card cannot win, and its player is on nil
    HOPE = auto()  # it may win, and its player is on nil
    COVER = auto()  # it goes ahead while the partner's nil is at risk in this trick
    ATTACK = auto()  # an opponent on nil stays ahead
    PRESS = auto()  # the trick stays low, and an opponent on nil is still to play
    WIN = auto()  # nobody can beat it
    TOP = auto()  # it is the highest left in its suit, but could be trumped
    TRY = auto()  # it goes ahead, and could be beaten
    EXIT = auto()  # a lead that could be beaten
    PARTNER = auto()  # the partner stays ahead
    NO_BAG = auto()  # it lets a trick go once the contract is made
    WAIT = auto()  # it lets a trick go, though another card would go ahead
    LOST = auto()  # no card would go ahead


@dataclass(frozen=True)
class Aims(Reason):
    aim: Aim


@dataclass(frozen=True)
class Holds(Reason):
    """The cards behind a bid."""

    spades: int
    honours: int  # aces and kings in the other suits


def honours(hand: tuple[Card, ...]) -> int:
    return sum(card.rank >= Rank.KING and card.suit != Suit.SPADES for card in hand)


def reason(view: SpadesView, move: Bid | Play) -> Reason:
    return for_bid(view, move.tricks) if isinstance(move, Bid) else for_card(view, move.card)


def for_bid(view: SpadesView, bid: int) -> Reason:
    if len(view.legal_moves) == 1:
        return Aims(Aim.FORCED)
    likely = max(1, round(likely_tricks(bits(view.hand))))
    if (bid == NIL or bid > likely) and falls_short(view, likely) and not falls_short(view, bid):
        return Aims(Aim.CATCH_UP)
    if bid == NIL:
        return Aims(Aim.NIL)
    return Holds(sum(card.suit == Suit.SPADES for card in view.hand), honours(view.hand))


def for_card(view: SpadesView, card: Card) -> Reason:
    if len(view.legal_moves) == 1:
        return Aims(Aim.FORCED)
    if _presses_a_nil(view, card):
        return Aims(Aim.PRESS)
    return Aims(_ahead(view, card) if view.goes_ahead(card) else _behind(view))


def _presses_a_nil(view: SpadesView, card: Card) -> bool:
    """For a lead or a duck, by a side that has no nil of its own to look after."""
    assert view.seat is not None
    nils = [seat for seat in range(SEATS) if view.is_on_nil(seat)]
    if any(side_of(seat) == side_of(view.seat) for seat in nils):
        return False
    if view.led and (view.goes_ahead(card) or not any(map(view.goes_ahead, view.playable))):
        return False
    led = view.led or card.suit
    best = view.trick[view.trumps.highest(view.trick, led)] if view.led else card
    if not best or best.suit != led or best.rank >= Rank.NINE:
        return False
    can_follow = any(not view.trick[seat] and led not in voids(view)[seat] for seat in nils)
    return can_follow and any(one.suit == led and one > best for one in unseen(view))


def _ahead(view: SpadesView, card: Card) -> Aim:
    assert view.seat is not None
    led, partner = view.led or card.suit, partner_of(view.seat)
    is_last = sum(one is not None for one in view.trick) == SEATS - 1
    power = view.trumps.power(card, led)
    threats = (
        [] if is_last else [one for one in unseen(view) if view.trumps.power(one, led) > power]
    )
    if view.is_on_nil(view.seat) and threats:
        return Aim.HOPE
    if view.is_on_nil(partner):
        is_high = card.rank >= Rank.TEN or card.suit != led
        if view.trumps.highest(view.trick, led) == partner if view.trick[partner] else is_high:
            return Aim.COVER
    if not threats:
        return Aim.WIN
    if all(one.suit != card.suit for one in threats):
        return Aim.TOP
    return Aim.TRY if view.led else Aim.EXIT


def _behind(view: SpadesView) -> Aim:
    assert view.seat is not None
    winner = view.trumps.highest(view.trick, view.led)
    is_partners = winner == partner_of(view.seat)
    if view.is_on_nil(view.seat):
        return Aim.DUCK
    if view.is_on_nil(winner) and not is_partners:
        return Aim.ATTACK
    if not any(view.goes_ahead(card) for card in view.playable):
        return Aim.PARTNER if is_partners and view.bids[winner] != NIL else Aim.LOST
    if is_partners:
        return Aim.PARTNER
    is_bag = view.tallies[side_of(view.seat)].is_made and not view.options.no_bags
    return Aim.NO_BAG if is_bag else Aim.WAIT
