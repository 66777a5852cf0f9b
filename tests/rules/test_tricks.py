import pytest

from rules import Suit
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
