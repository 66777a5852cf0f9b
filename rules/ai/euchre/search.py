"""Euchre by search: try each sensible move in many deals that fit all that the seat has seen."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from rules.ai.euchre.bidding import (
    CAUTION,
    TO_CALL,
    TO_GO_ALONE,
    callable_suits,
    discarded,
    repacked,
    strength,
    whole_deck,
)
from rules.ai.euchre.playout import SUIT_OF, Position, choice, is_last, packed, places, play_out
from rules.ai.euchre.reading import hidden, likely_deals, position
from rules.ai.tricks import bits, distinct
from rules.cards import Card, Rank
from rules.games.euchre import MARCH, Call, EuchreView, Pass, Stage
from rules.tricks import SEATS, partner_of

C = TypeVar("C")

BID_DEALS = 500
DEALS_A_CARD = 50  # for each card in the hand
TRIES = 3  # deals made for each that is kept
DOUBT = 0.02  # points a deal by which another move must beat the rule of thumb
HOPELESS, WORTH_A_LOOK_ALONE = TO_CALL - 16, TO_GO_ALONE - 18


def usual_bid(view: EuchreView, caution: int = CAUTION) -> Call | Pass:
    assert view.seat is not None
    return _bid(view, bits(view.hand), _bids_made(view), caution) or Pass()


def best_bid(view: EuchreView, rng: Random) -> Call | Pass:
    usual = usual_bid(view, caution=0)
    moves = [usual, *(move for move in _sensible_bids(view) if move != usual)]
    if len(moves) == 1:
        return usual
    deals = likely_deals(view, rng, BID_DEALS * TRIES, BID_DEALS)
    return _best(moves, deals, lambda move, hands: _after_bid(view, move, hands))


def usual_discard(view: EuchreView) -> Card:
    suit = view.upcard.suit
    return _card(view, discarded(packed(view.hand, suit), suit, view.upcard))


def best_discard(view: EuchreView, rng: Random) -> Card:
    """The lowest card of a side suit, if there is one."""
    suit, usual, now = view.upcard.suit, usual_discard(view), position(view)
    side = [card for card in reversed(view.hand) if view.trumps.suit_of(card) != suit]
    lowest = {card.suit: card for card in side}.values()
    now = now._replace(turn=_leader(view.dealer, view.sitting_out))

    def worth(card: Card, hands: list[int]) -> float:
        kept = [repacked(hand, suit) for hand in hands]
        kept[view.dealer] ^= places(suit)[card]
        return _gain(view, now.maker, play_out(now, kept))

    cards = [usual, *(card for card in lowest if card != usual and card.rank != Rank.ACE)]
    return _best(cards, _deals(view, rng), worth) if len(cards) > 1 else usual


def usual_card(view: EuchreView) -> Card:
    assert view.trumps.suit
    return _card(view, choice(position(view), packed(view.hand, view.trumps.suit)))


def best_card(view: EuchreView, rng: Random) -> Card:
    suit, now, usual = view.trumps.suit, position(view), usual_card(view)
    assert suit
    cards = distinct(view, [usual, *_sensible_cards(view, now)], hidden(view))
    if len(cards) == 1 or view.is_decided:
        return usual
    deals = [[repacked(hand, suit) for hand in hands] for hands in _deals(view, rng)]

    def worth(card: Card, hands: list[int]) -> float:
        return _gain(view, now.maker, play_out(now, hands.copy(), places(suit)[card]))

    return _best(cards, deals, worth)


def _best(moves: Sequence[C], deals: list[list[int]], worth: Callable[[C, list[int]], float]) -> C:
    """The first move is the rule of thumb's, and has the benefit of the `DOUBT`."""
    totals = [sum(worth(move, hands) for hands in deals) for move in moves]
    totals[0] += DOUBT * len(deals)
    return moves[totals.index(max(totals))]


def _deals(view: EuchreView, rng: Random) -> list[list[int]]:
    keep = DEALS_A_CARD * len(view.hand)
    return likely_deals(view, rng, keep * TRIES, keep)


def _card(view: EuchreView, bit: int) -> Card:
    assert view.trumps.suit
    return next(card for card in view.hand if places(view.trumps.suit)[card] == bit)


def _needs(view: EuchreView, seat: int) -> int:
    return view.options.winning_score - view.scores[seat % SEATS]


def _gain(view: EuchreView, maker: int, points: int) -> float:
    """What a result is worth to this seat. Points beyond the winning score are worth nothing."""
    assert view.seat is not None
    scorer = maker if points > 0 else maker + 1
    needs = _needs(view, scorer)
    worth = needs + 0.5 if abs(points) >= needs else abs(points)
    return -worth if (scorer - view.seat) % 2 else worth


def _bids_made(view: EuchreView) -> int:
    assert view.seat is not None
    return (view.seat - view.dealer - 1) % SEATS + SEATS * (view.stage is Stage.SECOND_ROUND)


def _bid(view: EuchreView, hand: int, made: int, caution: int) -> Call | None:
    """By the count, for whoever is to bid after so many passes."""
    seat, dealer, upcard = (view.dealer + 1 + made) % SEATS, view.dealer, view.upcard
    suits = callable_suits(upcard, made < SEATS)
    best, suit = max((strength(hand, one, seat, dealer, upcard, False), one) for one in suits)
    is_stuck = view.options.stick_the_dealer and made == 2 * SEATS - 1
    if best < TO_CALL + caution and not is_stuck:
        return None
    is_strong = strength(hand, suit, seat, dealer, upcard, True) >= TO_GO_ALONE + caution
    return Call(suit, alone=is_strong and _needs(view, seat) > MARCH)


def _sensible_bids(view: EuchreView) -> list[Call | Pass]:
    seat, hand = view.seat, bits(view.hand)
    assert seat is not None

    def is_sensible(call: Call) -> bool:
        points = strength(hand, call.suit, seat, view.dealer, view.upcard, call.alone)
        if call.alone:
            return points >= WORTH_A_LOOK_ALONE and _needs(view, seat) > MARCH
        gives_jack = (seat - view.dealer) % 2 and view.upcard == Card(Rank.JACK, call.suit)
        return points >= (TO_CALL if gives_jack else HOPELESS)

    bids = (move for move in view.legal_moves if isinstance(move, Call | Pass))
    return [move for move in bids if isinstance(move, Pass) or is_sensible(move)]


def _after_bid(view: EuchreView, move: Call | Pass, hands: list[int]) -> float:
    """What the hand brings if the others bid on, and everyone plays, by rule of thumb."""
    call, made = move if isinstance(move, Call) else None, _bids_made(view)
    while call is None:
        made += 1
        if made == 2 * SEATS:
            return 0
        call = _bid(view, hands[(view.dealer + 1 + made) % SEATS], made, CAUTION * 2 // 3)
    maker = (view.dealer + 1 + made) % SEATS
    return _gain(view, maker, _result(view, call, maker, hands))


def _result(view: EuchreView, call: Call, maker: int, dealt: list[int]) -> int:
    suit, dealer = call.suit, view.dealer
    hands, live = [repacked(hand, suit) for hand in dealt], whole_deck(suit)
    sitting_out, up = partner_of(maker) if call.alone else None, places(suit)[view.upcard]
    if suit == view.upcard.suit and sitting_out != dealer:
        hands[dealer] |= up
        hands[dealer] ^= discarded(hands[dealer], suit, view.upcard)
    else:
        live ^= up
    return play_out(Position(maker, sitting_out, _leader(dealer, sitting_out), live), hands)


def _leader(dealer: int, sitting_out: int | None) -> int:
    return (dealer + 1 + ((dealer + 1) % SEATS == sitting_out)) % SEATS


def _sensible_cards(view: EuchreView, now: Position) -> list[Card]:
    """The search is too rough to be left with what a partner would never forgive."""
    cards, trumps = view.playable, view.trumps
    if not view.led:
        is_opening = not view.last_trick and now.maker == partner_of(now.turn)
        return (
            is_opening and [one for one in cards if trumps.suit_of(one) == trumps.suit]
        ) or cards
    ahead = [card for card in cards if view.goes_ahead(card)]
    behind = [card for card in cards if card not in ahead]
    if now.winner == partner_of(now.turn):
        assert trumps.suit
        out = packed(hidden(view), trumps.suit)
        is_good = is_last(now) or now.best > out & SUIT_OF[now.best]
        return (is_good and (behind or ahead[:1])) or cards
    return (is_last(now) and ahead[:1]) or cards
