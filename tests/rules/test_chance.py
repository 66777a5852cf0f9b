"""Saved games are only a seed and moves, so these answers may never change."""

from collections import Counter

from rules.cards import DECK
from rules.chance import Chance


def test_a_number_is_sha256_of_the_seed_purpose_hand_and_counter():
    # printf '73656564:dealer:1:0' | sha256sum
    digest = 0xD8F0CDB29477B672A1461CF98F2FDD88E7923A12AC8E112BD8F686D4AAEF74A6
    assert Chance(b"seed", 1).below(2**256, "dealer") == digest
    assert Chance(b"seed", 1).below(6, "dealer") == digest % 6


def test_a_known_shuffle():
    deck = Chance(b"seed", 1).shuffled(DECK, "deck")
    assert " ".join(map(str, deck)) == (
        "3D 8D 5S JH 8C 4D KS 2H JS 9S 5D 10S 5C 10C 2S AS QD 7S 3H QH KD 2C 6D QC 7D 9H "
        "6S QS 4C 4S 6H KC AD 8S 10D 9D 7C AC JC 8H AH 10H 9C JD 5H 7H 4H 3S 6C KH 2D 3C"
    )


def test_another_seed_hand_or_purpose_gives_another_shuffle():
    shuffles = {
        Chance(seed, hand).shuffled(DECK, purpose)
        for seed in (b"a", b"b")
        for hand in (1, 2)
        for purpose in ("deck", "offer 1")
    }
    assert len(shuffles) == 8


def test_every_order_is_about_as_likely():
    orders = Counter(Chance(b"fair", hand).shuffled("abc", "deck") for hand in range(12_000))
    assert len(orders) == 6
    assert all(1880 < count < 2120 for count in orders.values())
