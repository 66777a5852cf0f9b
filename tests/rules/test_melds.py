"""The meld search beside a plain brute force."""

import os
from itertools import combinations
from random import Random

import pytest

from rules.cards import DECK
from rules.melds import arrange, bits, deadwood, showdown
from tests.rules.stacking import cards

HANDS = 3000 if os.environ.get("THOROUGH") else 150
RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()  # noqa: SIM905


def place(card):
    return RANKS.index(str(card.rank)) + 1


def total(hand):
    return sum(min(place(card), 10) for card in hand)


def is_meld(group):
    places = sorted(map(place, group))
    in_a_row = places == [*range(places[0], places[0] + len(group))]
    is_run = in_a_row and len({card.suit for card in group}) == 1
    return len(group) >= 3 and (is_run or len(set(places)) == 1)


def layouts(hand):
    """Every choice of melds, with the cards that it leaves. Longer runs are made of shorter."""
    melds = [set(one) for size in (3, 4, 5) for one in combinations(hand, size) if is_meld(one)]
    for count in range(4):
        for chosen in combinations(melds, count):
            used = set().union(*chosen)
            if len(used) == sum(map(len, chosen)):
                yield chosen, set(hand) - used


def after_laying_off(hand, melds):
    """The least deadwood, with each card tried on each meld in every order."""
    ways = (
        after_laying_off(hand - {card}, [one | {card} if one is meld else one for one in melds])
        for meld in melds
        for card in hand
        if is_meld(meld | {card})
    )
    return min(ways, default=total(hand))


def crowded(rng, count):
    """Cards from a few neighbouring ranks, round the corner too, so that melds compete."""
    start, width = rng.randrange(13), rng.randint((count + 3) // 4, 8)
    return rng.sample([card for card in DECK if (place(card) - start) % 13 < width], count)


def check_layout(laid, hand):
    assert sorted(laid.cards) == sorted(hand)
    assert all(map(is_meld, laid.melds))


def test_no_choice_of_melds_leaves_less_deadwood():
    rng = Random(1)
    for _ in range(HANDS):
        hand = crowded(rng, rng.choice((10, 11)))
        least = min(total(left) for _, left in layouts(hand))

        check_layout(arrange(hand), hand)
        assert arrange(hand).deadwood == deadwood(bits(hand)) == least


def test_no_choice_of_melds_and_lay_offs_is_better_for_either_player():
    rng, with_lay_offs = Random(2), 0
    for _ in range(HANDS // 3):
        both = crowded(rng, 20)
        knocker, other = both[:10], both[10:]
        least, answers = min(total(left) for _, left in layouts(knocker)), [*layouts(other)]
        most = max(
            min(after_laying_off(theirs, melds if least else ()) for _, theirs in answers)
            for melds, left in layouts(knocker)
            if total(left) == least
        )

        ours, theirs = showdown(knocker, other)

        check_layout(ours, knocker)
        check_layout(theirs, other)
        assert (ours.deadwood, theirs.deadwood) == (least, most)
        assert after_laying_off(set(theirs.laid_off), [*map(set, ours.melds)]) == 0
        with_lay_offs += bool(theirs.laid_off)
    assert with_lay_offs > HANDS // 10


@pytest.mark.parametrize(
    ("hand", "melds", "loose"),
    [
        ("3C 2C AC", ["AC 2C 3C"], ""),
        ("QC KC AC", [], "AC QC KC"),
        ("KC AC 2C", [], "AC 2C KC"),
        ("QC KC AD", [], "AD QC KC"),
        ("7C 7D 7S 7H 8H 9H", ["7C 7D 7S", "7H 8H 9H"], ""),
        ("2S 3S 4S 5S 6S 7S 9S", ["2S 3S 4S 5S 6S 7S"], "9S"),
    ],
)
def test_a_hand_is_sorted_with_its_aces_low(hand, melds, loose):
    assert arrange(cards(hand)) == (tuple(map(cards, melds)), cards(loose), ())
