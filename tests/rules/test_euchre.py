"""The rules of Euchre, worked out by hand."""

import pickle

import pytest

from rules import Card, IllegalMove
from rules.games.euchre import Discarded
from tests.rules.euchre_deals import after, dealt
from tests.rules.stacking import cards, last_events, legal

ROUND = "pass, pass, pass, pass"


def finished(match):
    while match.hand_number == 1 and match.turn is not None:
        match = match.play(match.legal_moves()[-1])
    return match


def test_the_first_round_offers_the_upcards_suit_and_the_second_any_other():
    assert legal(dealt()) == {"pass", "call H", "alone H"}
    second = after(dealt(), ROUND)
    assert second.turn == 0
    assert legal(second) == {"pass", *(f"{how} {s}" for how in ("call", "alone") for s in "CDS")}


def test_the_dealer_takes_the_upcard_and_discards_another():
    match = after(dealt(), "call H")

    assert match.turn == 3
    assert match.view(3).hand == cards("JC AD JS QS 9H 10H")
    assert legal(match) == {f"discard {card}" for card in ("JC", "AD", "JS", "QS", "10H")}
    assert match.play("discard JC").turn == 0


def test_only_the_dealer_knows_the_discard():
    one, other = (after(dealt(), f"call H, discard {card}") for card in ("JC", "QS"))

    assert last_events(one, 3) == (Discarded(3, Card.parse("JC")),)
    assert one.view(3).discard == Card.parse("JC")
    for seat in (None, 0, 1, 2):
        assert pickle.loads(pickle.dumps(one.view(seat))) == other.view(seat)


def test_a_call_in_the_second_round_takes_nothing_up():
    match = after(dealt(), f"{ROUND}, pass, call S")

    assert (match.turn, match.view(None).hand_sizes) == (0, (5, 5, 5, 5))
    assert (match.view(None).upcard, match.view(None).is_taken_up) == (Card.parse("9H"), False)


def test_a_hand_that_all_pass_scores_nothing_and_the_deal_moves_on():
    view = after(dealt(), f"{ROUND}, {ROUND}").view(None)

    assert (view.hand_number, view.dealer, view.scores) == (2, 0, (0, 0, 0, 0))


def test_a_stuck_dealer_may_pass_only_once():
    match = after(dealt(stick_the_dealer=True), f"{ROUND}, pass, pass, pass")

    with pytest.raises(IllegalMove):
        match.play("pass")
    assert len(legal(match)) == 6


def test_a_dealer_who_sits_out_takes_nothing_up():
    match = after(dealt(), "pass, alone H")

    assert (match.turn, match.view(3).hand_sizes[3], match.view(3).is_taken_up) == (0, 5, False)
    assert after(match, "AC, 9C, QC").view(None).tricks_won == (1, 0, 0, 0)


def test_the_next_seat_leads_if_the_dealers_left_sits_out():
    assert after(dealt(), "pass, pass, alone H, discard JC").turn == 1


def test_the_left_bower_is_a_trump_in_every_way():
    hands = ("AH AD 9C 10C QC", "JD 9D KC AC 9S", "KH JH 10S QS KS")
    match = after(dealt(*hands, upcard="JS"), f"{ROUND}, call H")

    assert match.view(1).hand == cards("KC AC 9D 9S JD")
    assert legal(after(match, "AD")) == {"play 9D"}
    assert legal(after(match, "AH")) == {"play JD"}
    assert after(match, "AH, JD, KH, 9H").turn == 1
    assert after(match, "AH, JD, JH, 9H").turn == 2


@pytest.mark.parametrize(
    ("bids", "scores"),
    [
        ("call H, discard JC", (2, 0)),
        ("alone H, discard JC", (4, 0)),
        ("pass, call H, discard JC", (2, 0)),
        ("pass, alone H", (2, 0)),
    ],
)
def test_five_tricks_score_two_or_alone_four_and_a_euchre_two(bids, scores):
    assert finished(after(dealt(), bids)).scores == scores * 2


@pytest.mark.parametrize("call", ["call", "alone"])
def test_four_tricks_score_one_even_alone(call):
    hands = ("JH JD AH KH 9C", "AC 10C 9D 10D 9S", "QC KC QD KD 10S", "JC AD JS QS 10H")
    match = after(dealt(*hands), f"{call} H, discard QS, 9C, AC")

    assert finished(match).scores == (1, 0, 1, 0)


def test_the_first_side_to_reach_the_score_wins():
    match = finished(after(dealt(scores=(9, 9, 9, 9)), "call H, discard JC"))

    assert (match.scores, match.winners) == ((11, 9, 11, 9), (0, 2))
