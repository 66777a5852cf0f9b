"""The rules of Gin Rummy, with every score worked out by hand."""

import pytest

from rules import IllegalMove
from tests.rules.stacking import cards, deal_hands, last_events, legal, with_state

SCATTERED = "2D 4D 6C 8C 10C QC 3S 10S QS QD"
THREE_MELDS = "4H 5H 6H 9C 9D 9S JC JD JS"  # with a tenth card to come


def dealt(ours=f"{THREE_MELDS} 3C", theirs=SCATTERED, then="KH KS KD", **options):
    return deal_hands("gin-rummy", ours, theirs, then=then, **options)


def knocked(ours, theirs, **options):
    """Both pass the king of hearts, and seat 0 draws the king of spades and knocks with it."""
    match = dealt(ours, theirs, "KH KS", **options).replay(["pass", "pass", "draw", "knock KS"])
    return (match.view(None).last_hand or match.view(None)).result


def test_the_first_upcard_is_offered_to_each_and_then_the_non_dealer_must_draw():
    match = dealt()
    assert (match.turn, legal(match)) == (0, {"take", "pass"})
    assert (str(match.view(None).top), match.view(None).stock_size) == ("KH", 31)

    match = match.play("pass")
    assert (match.turn, legal(match)) == (1, {"take", "pass"})

    match = match.play("pass")
    assert (match.turn, legal(match)) == (0, {"draw"})

    match = match.replay(["draw", "discard KS"])
    assert (match.turn, legal(match)) == (1, {"take", "draw"})


def test_a_taken_card_cannot_go_straight_back_but_a_drawn_one_can():
    match = dealt().play("take")

    assert match.view(None).top is None
    assert legal(match).isdisjoint({"discard KH", "knock KH"})
    assert "discard KS" in legal(match.replay(["discard 3C", "draw"]))
    assert "discard KH" in legal(match.replay(["discard 3C", "draw", "discard KS", "draw"]))


def test_only_the_player_sees_the_card_drawn():
    match = dealt().replay(["pass", "pass", "draw"])

    assert [str(match.view(seat).drawn) for seat in (0, 1, None)] == ["KS", "None", "None"]
    assert [str(last_events(match, seat)[0].card) for seat in (0, 1)] == ["KS", "None"]


def test_a_knock_needs_ten_or_less_after_its_discard():
    ten = dealt("4H 5H 6H 7H 9C 9D 9S 9H 7C 3C").replay(["pass", "pass", "draw"])
    eleven = dealt("4H 5H 6H 7H 9C 9D 9S 9H 7C 4C").replay(["pass", "pass", "draw"])

    assert {move for move in legal(ten) if "knock" in move} == {"knock KS"}
    with pytest.raises(IllegalMove):
        eleven.play("knock KS")


def test_a_knock_scores_the_difference():
    result = knocked(f"{THREE_MELDS} 3C", SCATTERED)

    assert result.hands[1].melds == (cards("QC QD QS"),)
    assert result.points == (2 + 4 + 6 + 8 + 10 + 3 + 10 - 3, 0)


def test_lay_offs_chain_at_both_ends_of_a_run():
    result = knocked(f"{THREE_MELDS} 3C", "2H 3H 7H 8H 10H QC QD QS 5C 6D")

    assert result.hands[1].laid_off == cards("2H 3H 7H 8H")
    assert result.points == (10 + 5 + 6 - 3, 0)


def test_a_card_that_fits_a_set_or_a_run_goes_where_another_can_follow():
    result = knocked("4H 5H 6H 7C 7D 7S JC JD JS 3C", "7H 8H JH QC QD QS 2C 2D 5C 6D")

    assert result.hands[1].laid_off == cards("7H 8H JH")
    assert result.points == (2 + 2 + 5 + 6 - 3, 0)


def test_a_set_of_four_gives_up_a_card_so_that_another_can_be_laid_off():
    result = knocked(f"{THREE_MELDS} 3C", "7C 7D 7S 7H 8H QC QD QS 10C 6D")

    assert result.hands[1].melds == (cards("7C 7D 7S"), cards("QC QD QS"))
    assert result.hands[1].laid_off == cards("7H 8H")
    assert result.points == (10 + 6 - 3, 0)


def test_a_set_is_kept_when_laying_off_from_it_would_cost_more():
    # Laying off the seven and the eight would leave two sevens: 14, against the eight's 8.
    result = knocked(f"{THREE_MELDS} 3C", "7C 7D 7H 8H QC QD QS 10C 6D 2S")

    assert result.hands[1].laid_off == ()
    assert result.points == (8 + 10 + 6 + 2 - 3, 0)


def test_of_equal_melds_the_knocker_gets_those_that_allow_the_least_laying_off():
    # The seven of hearts may end the run or join the set. In the set, it shuts out the eight.
    result = knocked("4H 5H 6H 7H 7C 7D 7S AC AD 2S", "8H 9H 2C 2D 4C 4D QC QD QS 10C")

    assert result.hands[0].melds == (cards("7C 7D 7S 7H"), cards("4H 5H 6H"))
    assert result.points == (8 + 9 + 2 + 2 + 4 + 4 + 10 - 4, 0)


def test_the_knocker_gets_runs_and_not_sets_when_it_is_sets_that_could_be_added_to():
    result = knocked("4C 5C 6C 4D 5D 6D 4S 5S 6S AH", "4H 6H 9C 9D 9S QC QD QS 10H 8H")

    assert result.hands[0].melds == (cards("4C 5C 6C"), cards("4D 5D 6D"), cards("4S 5S 6S"))
    assert result.points == (4 + 6 + 10 + 8 - 1, 0)


@pytest.mark.parametrize(
    ("last", "points"), [("2S", (0, 25 + 1)), ("3S", (0, 25)), ("4S", (1, 0)), ("3H", (0, 25 + 3))]
)
def test_as_little_deadwood_or_less_is_an_undercut(last, points):
    result = knocked(f"{THREE_MELDS} 3C", f"QC QD QS 8C 8D 8S 10C 10D 10S {last}")

    assert (result.points, result.is_undercut) == (points, points[1] > 0)


def test_gin_scores_25_more_and_nothing_is_laid_off():
    result = knocked(f"{THREE_MELDS} 7H", "8H 3H 9H JH QC QD QS 2C 2D 2S")

    assert result.is_gin and result.hands[1].laid_off == ()
    assert result.points == (25 + 8 + 3 + 9 + 10, 0)


def test_gin_cannot_be_undercut():
    assert knocked(f"{THREE_MELDS} 7H", "QC QD QS QH 8C 8D 8S 2C 2D 2S").points == (25, 0)


@pytest.mark.parametrize(("upcard", "limit"), [("AS", 1), ("7S", 7), ("KH", 10)])
def test_in_oklahoma_the_first_upcard_is_the_limit(upcard, limit):
    assert dealt(then=upcard, oklahoma=True).play("take").view(None).limit == limit
    assert dealt(then=upcard).view(None).limit == 10


@pytest.mark.parametrize(("last", "can_knock"), [("AC", True), ("2C", False)])
def test_in_oklahoma_with_an_ace_up_a_lone_ace_may_knock(last, can_knock):
    match = dealt(f"{THREE_MELDS} {last}", then="AS KS", oklahoma=True)

    assert ("knock KS" in legal(match.replay(["pass", "pass", "draw"]))) == can_knock


def test_a_plain_discard_with_two_cards_in_the_stock_ends_the_hand_with_no_score():
    match = with_state(dealt(), stock=cards("KS KD KC AS"), passes=None)
    match = match.replay(["draw", "discard KS", "take", "discard QS"])
    assert match.hand_number == 1

    match = match.play("draw")
    over = match.play("discard KD")

    assert (over.hand_number, over.scores, over.turn) == (2, (0, 0), 1)
    assert over.view(None).last_hand.result.knocker is None
    assert match.play("knock KD").scores[0] > 0


@pytest.mark.parametrize(("winning_score", "winners"), [(40, (0,)), (41, ())])
def test_the_first_to_reach_the_winning_score_wins(winning_score, winners):
    match = dealt(winning_score=winning_score).replay(["pass", "pass", "draw", "knock KS"])

    assert (match.scores, match.winners) == ((40, 0), winners)
