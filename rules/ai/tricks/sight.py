"""What the seat to move knows, as the networks are shown it. It never reads another hand."""

import numpy as np

from rules.ai.tricks.batch import Batch, Logged, is_suit
from rules.ai.tricks.masks import (
    ABOVE,
    BELOW,
    BIT,
    COUNT,
    FOUR,
    ONE_SUIT,
    SUIT_AT,
    Fact,
    Ints,
    by_suit,
    each,
    packed,
    seen_from,
    squeezed,
    tally,
)
from rules.ai.tricks.net import Sight


def of_choices(batch: Batch, choices: Ints, deals: Ints) -> Sight:
    """For choosing an action, in these deals alone."""
    hand = batch.hand
    unseen = batch.unseen(hand)
    suits = packed(batch.voids.shape, suit_facts(batch, batch.turn, hand, unseen))
    table = packed(hand.shape, table_facts(batch, unseen))
    deal, place = each(choices[deals])
    at = deals[deal]
    own, beating, bit = hand[at], batch.beating[at], BIT[place]
    lower, higher = own & BELOW[place], own & ABOVE[place]
    facts = [
        *_standing(place, unseen[at]),
        tally(_count(lower, place), 2),
        tally(_count(higher, place), 2),
        (bit & beating != 0, 1),
        (lower & beating != 0, 1),
        (higher & ~beating != 0, 1),
        (bit & batch.singular != 0, 1),
    ]
    return Sight(suits.take(deals, 1), table[deals], packed(place.shape, facts), deal, place)


def of_unseen(batch: Batch) -> Sight:
    """For guessing who holds each unseen card."""
    hand = batch.hand
    unseen = batch.unseen(hand)
    deal, place = each(unseen)
    suits, cards = suit_facts(batch, batch.turn, hand, unseen), _standing(place, unseen[deal])
    clues = _clues(batch)
    for other in (1, 2, 3):
        played, *rest = clues[:, batch.turn + other & 3, np.arange(len(hand))]
        suits.append((by_suit(played), 15))
        cards += [(clue[deal] >> place & 1, 1) for clue in rest]
    table = packed(hand.shape, table_facts(batch, unseen))
    return Sight(packed(batch.voids.shape, suits), table, packed(place.shape, cards), deal, place)


def suit_facts(batch: Batch, seat: Ints, hand: Ints, unseen: Ints) -> list[Fact]:
    own, others = by_suit(hand), by_suit(unseen)
    live = own | others
    order = squeezed(own, live)
    return [
        (order << 8 >> COUNT[live], 8),  # which of the eight highest are ours
        (order & 0b111111, 6),  # and of the six lowest
        tally(COUNT[own], 6),
        tally(COUNT[others], 10),
        (seen_from(batch.voids, seat) >> 1, 3),
        (is_suit(batch.led), 1),
        tally(batch.placed, 3),
        *batch.suit_facts(seat, own, others),
    ]


def table_facts(batch: Batch, unseen: Ints) -> list[Fact]:
    threats = COUNT[by_suit(unseen & batch.beating & batch.led).sum(axis=0)]
    return [
        (1 << batch.placed, 4),
        tally(batch.tricks_left, batch.TRICKS),
        (BIT[batch.winner - batch.turn & 3] >> 1 if batch.placed else 0, 3),
        tally(threats, 3),
        *batch.table_facts(),
    ]


def _standing(place: Ints, unseen: Ints) -> list[Fact]:
    return [
        (BIT[place & 15], 15),
        tally(_count(unseen & ABOVE[place], place), 8),
        tally(_count(unseen & BELOW[place], place), 8),
    ]


def _count(cards: Ints, place: Ints) -> Ints:
    """Of cards that are all in the suit of `place`."""
    return COUNT[cards >> (place & ~15) & ONE_SUIT]


def _clues(batch: Batch) -> Ints:
    """By seat: the cards that it played, and then several kinds that it did not play instead."""
    zero = np.zeros_like(batch.turn)
    log = batch.log or [Logged(zero - 1, zero, zero, zero, zero)]
    seat, card, led, beating, winner = np.array(log).swapaxes(0, 1)
    lower, higher, suit = BELOW[card], ABOVE[card], SUIT_AT[card]
    leads, is_ahead, follows = led == 0, BIT[card] & beating != 0, led == suit
    is_behind = ~leads & ~is_ahead
    kinds = np.array(
        [
            BIT[card],
            lower * leads,
            higher * leads,
            (lower & beating) * is_ahead,
            higher * is_ahead,
            lower * is_behind,
            (higher & ~beating) * is_behind,
            np.where(follows, beating & led, beating) * (is_behind & (winner != seat ^ 2)),
            ~suit * (is_behind & ~follows),
        ]
    )
    return np.bitwise_or.reduce(kinds[:, None] * (seat == FOUR[:, None]), axis=2)
