from random import Random

import pytest

from rules import Card, Match, Suit
from rules.ai.tricks import BIT, Dealer, best_of, bits, unseen
from rules.tricks import NO_TRUMPS, Trumps
from tests.rules.stacking import cards

BOWERS = Trumps(Suit.HEARTS, bowers=True)


@pytest.mark.parametrize(
    ("trumps", "trick", "winner"),
    [
        (NO_TRUMPS, "9C AH 10C 2C", 2),
        (Trumps(Suit.SPADES), "AC 2S KC 3S", 3),
        (Trumps(Suit.HEARTS), "9D JD AD 10D", 2),
        (BOWERS, "9D JD AD AH", 1),
        (BOWERS, "JD AH JH JS", 2),
        (BOWERS, "9S JC JS 10S", 2),
    ],
)
def test_who_wins_a_trick_that_seat_0_led(trumps, trick, winner):
    assert trumps.highest(cards(trick), trumps.suit_of(cards(trick)[0])) == winner


def test_the_left_bower_is_a_trump_in_every_way():
    hand = cards("JD 9H AS AH")
    assert BOWERS.following(hand, Suit.HEARTS) == cards("JD 9H AH")
    assert BOWERS.following(hand, Suit.DIAMONDS) == hand
    assert BOWERS.held(hand) == cards("AS 9H AH JD")


def test_a_deal_keeps_to_what_is_known_of_each_hand():
    view = Match.start("frogs", seed=b"known").view(0)
    hidden = unseen(view)
    known, never = BIT[hidden[0]], bits(hidden[1:20])
    dealer, rng = Dealer(view, hidden, holds={1: known}, lacks={2: never}), Random(1)

    for hands, rest in (dealer.deal(rng) for _ in range(20)):
        assert [hand.bit_count() for hand in hands] == [*view.hand_sizes]
        assert sum(hands) + sum(rest) == bits([*view.hand, *hidden])
        assert hands[1] & known
        assert not hands[2] & never


def test_the_search_finds_a_small_edge_within_its_work():
    rng, asked, best = Random(1), [], Card.parse("5C")

    def worth(card, luck):
        asked.append(card)
        return luck + rng.random() + 0.3 * (card == best)

    assert best_of(cards("2C 3C 4C 5C 6C"), rng.random, worth, tries=600) == best
    assert len(asked) <= 600
