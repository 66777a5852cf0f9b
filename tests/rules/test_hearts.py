"""Hearts, worked out by hand."""

from random import Random

import pytest

from rules import Match
from rules.games.hearts import MoonShot, Passed, Received, Way
from tests.rules.setups import play_out
from tests.rules.stacking import cards, deal_hands, last_events, legal, with_state


def suit(letter, ranks="2 3 4 5 6 7 8 9 10 J Q K A"):
    return " ".join(rank + letter for rank in ranks.split())


ONE_SUIT_EACH = tuple(map(suit, "CDHS"))  # seat 0 takes every trick
_TO_KING = "2 3 4 5 6 7 8 9 10 J Q K"
# Seat 1 takes the first trick, and then holds only hearts.
ONLY_PENALTIES = (
    suit("C", _TO_KING) + " AD",
    suit("H", _TO_KING) + " AC",
    suit("S", _TO_KING) + " AH",
    suit("D", _TO_KING) + " AS",
)
MIXED = (
    "2C 3C 4C 5C 2D 3D 4D 2S 3S 4S 2H 3H 4H",
    "AC KC QC JC 10C 5D 6D 7D AS 6S 7S 5H 6H",
    "8D 9D 10D JD QD QS 8S 9S 10S 7H 8H 9H 10H",
    "6C 7C 8C 9C KD AD 5S JS KS JH QH KH AH",
)


def unpassed(hands, **options):
    return deal_hands("hearts", *hands, no_passing=True, **options)


def played(match, notation, verb="play"):
    return match.replay(f"{verb} {card}" for card in notation.split())


def to_end_of_hand(match):
    number = match.hand_number
    while match.turn is not None and match.hand_number == number:
        match = match.play(match.legal_moves()[0])
    return match


PASSES = "2C 3C 4C  AC KC QC  QS 8S 9S  AH KH QH"


def test_the_pass_goes_left_right_across_and_nowhere():
    match, ways = Match.start("hearts", seed=b"ways", losing_score=999), []
    for _ in range(5):
        view = match.view(None)
        ways.append((view.way, view.is_passing))
        assert not view.is_passing or match.turn == (view.dealer + 1) % 4
        match = to_end_of_hand(match)
    names = [(way.name, is_passing) for way, is_passing in ways]
    assert names == [(one, one != "NONE") for one in ("LEFT", "RIGHT", "ACROSS", "NONE", "LEFT")]
    assert [way.receiver(0) for way in (Way.LEFT, Way.RIGHT, Way.ACROSS)] == [1, 3, 2]


def test_passed_cards_arrive_together_and_the_two_of_clubs_leads_from_its_new_hand():
    match = played(deal_hands("hearts", *MIXED), PASSES, "pass")
    assert match.view(1).received == match.view(0).passed == cards("2C 3C 4C")
    assert set(cards("QS 8S 9S")) <= set(match.view(3).hand)
    assert (match.turn, legal(match)) == (1, {"play 2C"})


def test_no_view_depends_on_what_another_seat_passes_until_the_last_pass():
    one = other = deal_hands("hearts", *MIXED)
    instead = ["2H", "3H", "4H", *PASSES.split()[3:]]
    for ours, theirs in zip(PASSES.split()[:-1], instead, strict=False):
        one, other = one.play(f"pass {ours}"), other.play(f"pass {theirs}")
        for seat in (1, 2, 3, None):
            assert one.view(seat) == other.view(seat)


def test_only_the_giver_and_the_receiver_ever_see_a_pass():
    match = played(deal_hands("hearts", *MIXED), PASSES, "pass")
    assert last_events(match, 2) == (
        Passed(3, None),
        Received(0, 3, ()),
        Received(1, 0, ()),
        Received(2, 1, cards("QC KC AC")),
        Received(3, 2, cards("8S 9S QS")),
    )
    assert not any(getattr(event, "cards", ()) for event in match.view(None).events)


def test_no_penalty_goes_on_the_first_trick():
    match = played(unpassed(MIXED, jack_bonus=True), "2C AC")
    assert legal(match) == {f"play {card}" for card in cards("8D 9D 10D JD QD 8S 9S 10S")}


def test_a_hand_of_penalties_may_play_one_on_the_first_trick():
    assert len(legal(played(unpassed(ONE_SUIT_EACH), "2C 2D"))) == 13


def test_a_heart_may_be_led_only_once_one_has_been_played():
    match = played(unpassed(MIXED), "2C AC 8D 6C")
    assert "play 5H" not in legal(match)
    assert "play 5H" in legal(played(match, "KC 7H 7C 3C"))


@pytest.mark.parametrize("queen_breaks", [False, True])
def test_the_queen_breaks_hearts_only_by_option(queen_breaks):
    match = played(unpassed(MIXED, queen_breaks=queen_breaks), "2C AC 8D 6C  KC QS 7C 3C")
    assert ("play 5H" in legal(match)) == queen_breaks
    assert (match.view(None).points, match.scores) == ((0, 13, 0, 0), (0, 0, 0, 0))


def test_a_hand_of_hearts_may_lead_one_unbroken():
    match = played(unpassed(ONLY_PENALTIES), "2C AC 2S 2D")
    assert "play 2H" in legal(match)


@pytest.mark.parametrize(("jack_bonus", "own"), [(False, 0), (True, -10)])
def test_a_moon_gives_each_of_the_others_26(jack_bonus, own):
    match = to_end_of_hand(unpassed(ONE_SUIT_EACH, jack_bonus=jack_bonus))
    assert match.scores == (own, 26, 26, 26)
    assert [*match.view(None).last_hand.events].count(MoonShot(0)) == 1


def test_the_jack_counts_for_its_taker_in_anothers_moon():
    match = unpassed(ONE_SUIT_EACH, jack_bonus=True)
    piles = (cards(suit("H") + " QS"), cards("JD"), (), ())
    assert with_state(match, piles=piles).view(None).points == (0, 16, 26, 26)


def test_a_hand_holds_26_points_and_the_lowest_score_wins():
    rng = Random(1)
    match = Match.start("hearts", seed=b"whole", losing_score=40)
    *before, end = play_out(match, lambda match: rng.choice(match.legal_moves()))[0]
    assert max(before[-1].scores) < 40 <= max(end.scores)
    assert sum(end.scores) % 26 == 0
    assert {end.scores[seat] for seat in end.winners} == {min(end.scores)}


def test_a_tie_for_lowest_is_a_shared_win():
    match = with_state(unpassed(ONE_SUIT_EACH), scores=(36, 10, 74, 11))
    assert to_end_of_hand(match).winners == (0, 1)
