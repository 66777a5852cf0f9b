"""Hard's search: hands that the other player may hold, and how the play would end against them."""

from random import Random
from typing import NamedTuple

from rules.ai.gin_rummy.judging import quick_discard
from rules.ai.gin_rummy.reading import PARTNERS, Reading, completing
from rules.games.gin_rummy import HAND_SIZE, LAST_CARDS, GinView, knock_score
from rules.melds import deadwood, deadwood_after_lay_offs, each, loose

DEALS = 160  # to choose between knocking and playing on; half as many judge a discard
_OF_DRAWS = 0.6  # not all, since the cards that they threw away are already out of the deal
_TRIES = 3  # at a hand that fits how they have played
_GAME = 40  # what winning the game is worth, in points beyond those that it takes


class Dealt(NamedTuple):
    theirs: int
    stock: list[int]


def deals(view: GinView, reading: Reading, rng: Random) -> list[Dealt]:
    unseen = [*each(reading.unseen)]
    found = []
    for _ in range(DEALS if view.knocks else DEALS // 2):
        for _ in range(_TRIES):
            theirs = _their_hand(reading, unseen, rng)
            left = loose(theirs)
            would_have_taken = completing(left) & reading.unwanted
            if not would_have_taken and deadwood(theirs) > view.limit:
                break
        stock = [card for card in unseen if not card & theirs]
        found.append(Dealt(theirs, sorted(stock, key=lambda _: rng.random())))
    return found


def _their_hand(reading: Reading, unseen: list[int], rng: Random) -> int:
    """What they took, with cards that it melds with, and the pick of as many more as they saw."""
    hand = reading.theirs
    for card in each(reading.theirs):
        pairs = [two for two in PARTNERS[card] if not two & ~(reading.unseen | reading.theirs)]
        if pairs and card & loose(hand) and hand.bit_count() <= HAND_SIZE - 2:
            hand |= rng.choice(pairs)
    kept = hand
    cards = sorted((card for card in unseen if not card & hand), key=lambda _: rng.random())
    short = HAND_SIZE - hand.bit_count()
    hand |= sum(cards[:short])
    for card in cards[short : short + round(reading.their_draws * _OF_DRAWS)] if short else ():
        hand |= card
        hand ^= quick_discard(hand, kept)[0]
    return hand


def chance_of_feeding(card: int, dealt: list[Dealt]) -> float:
    wanted = (one for one in dealt if completing(one.theirs) & card)
    return sum(not card & loose(one.theirs | card) for one in wanted) / len(dealt)


def worth_of_knocking(view: GinView, hand: int, dealt: list[Dealt]) -> float:
    return sum(_worth(view, _knock(hand, one.theirs)) for one in dealt) / len(dealt)


def worth_of_playing_on(view: GinView, hand: int, discard: int, dealt: list[Dealt]) -> float:
    return sum(_worth(view, _play_on(hand, discard, one, view.limit)) for one in dealt) / len(dealt)


def _play_on(ours: int, top: int, dealt: Dealt, limit: int) -> int:
    """Our score, if we wait for gin or the stock's end, and they knock as soon as they can."""
    hands, stock, seat = [ours, dealt.theirs], dealt.stock.copy(), 1
    counts = [deadwood(hand) for hand in hands]
    while len(stock) > LAST_CARDS:
        hand, before = hands[seat], counts[seat]
        card, left = quick_discard(hand | top, top) if completing(hand) & top else (0, before)
        if left >= before:
            top = stock.pop()
            card, left = quick_discard(hand | top)
        hands[seat], counts[seat], top = (hand | top) ^ card, left, card
        if left <= (limit if seat or len(stock) <= LAST_CARDS + 1 else 0):
            return _knock(hands[seat], hands[1 - seat]) * (-1 if seat else 1)
        seat = 1 - seat
    return 0


def _knock(knocker: int, other: int) -> int:
    return knock_score(deadwood(knocker), deadwood_after_lay_offs(knocker, other))


def _worth(view: GinView, score: int) -> int:
    """Points past the winning score are worth nothing, and reaching it is worth more."""
    assert view.seat is not None
    needed = view.options.winning_score - view.scores[view.seat if score > 0 else 1 - view.seat]
    worth = abs(score) if abs(score) < needed else needed + _GAME
    return worth if score > 0 else -worth
