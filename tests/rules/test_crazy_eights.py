import pytest

from rules import Card, IllegalMove
from rules.games.crazy_eights import Drew, Skipped, value
from tests.rules.stacking import cards, deal_hands, last_events, legal, with_state

HANDS = ("2H JH KH 8C 5S", "3H 4C 6C 7C 9C", "3D 4D 6D 7D 9D")


def table(then="5H QS 10S AH", hands=HANDS, **options):
    """Seat 0 is to play on the five of hearts."""
    return deal_hands("crazy-eights", *hands, then=then, **options)


def late(*hands, stock="", **options):
    """The same five of hearts, late in the hand."""
    match = table(hands=HANDS[: len(hands)], **options)
    return with_state(match, hands=tuple(map(cards, hands)), stock=cards(stock))


def result(match):
    view = match.view(None)
    return view.result or view.last_hand.result


def test_five_cards_each_a_starter_and_the_dealers_left_begins():
    view = table().view(1)
    assert (view.hand_sizes, view.stock_size, str(view.top)) == ((5, 5, 5), 36, "5H")
    assert (view.dealer, view.turn) == (2, 0)
    assert set(view.hand) == set(cards(HANDS[1]))


def test_a_starter_eight_goes_under_the_stock():
    match = table(then="8H 8S 5H")
    assert str(match.view(None).top) == "5H"
    assert match.state.stock[-2:] == cards("8H 8S")


@pytest.mark.parametrize("starter", ["2S", "JS", "KS"])
def test_a_starter_has_no_effect(starter):
    view = table(starter, twos_draw=True, jacks_skip=True, kings_reverse=True).view(None)
    assert (view.turn, view.direction, view.hand_sizes) == (0, 1, (5, 5, 5))


def test_a_card_must_match_in_suit_or_rank_or_be_an_eight():
    assert legal(late("2H 5S 8C 9D", "3H")) == {"play 2H", "play 5S", "play 8C"}


def test_an_eight_calls_any_suit_which_only_that_suit_or_an_eight_follows():
    match = late("8C 2H", "3C 4D 8S 5H").play("play 8C")
    assert (match.turn, legal(match)) == (0, {"call C", "call D", "call H", "call S"})
    assert legal(match.play("call D")) == {"play 4D", "play 8S"}


def test_a_player_who_cannot_play_draws_until_able():
    match = late("9D", "3H", stock="QS AH 2C")
    assert legal(match) == legal(match.play("draw")) == {"draw"}
    match = match.replay(["draw", "draw"])
    assert (match.turn, legal(match)) == (0, {"play AH", "draw"})


def test_a_player_who_can_play_may_draw_and_only_they_see_the_card():
    match = table().play("draw")
    assert match.turn == 0
    assert last_events(match, 0) == (Drew(0, Card.parse("QS")),)
    assert last_events(match, 1) == last_events(match, None) == (Drew(0, None),)


def test_with_no_stock_a_player_must_play_if_able_and_passes_if_not():
    match = late("2H 4H", "9D")
    with pytest.raises(IllegalMove):
        match.play("pass")
    match = match.play("play 2H")
    assert legal(match) == {"pass"}
    assert (match.play("pass").turn, match.view(None).stock_size) == (0, 0)


@pytest.mark.parametrize("card", ["2H", "JH", "KH"])
def test_without_house_rules_twos_jacks_and_kings_are_plain(card):
    view = table().play(f"play {card}").view(None)
    assert (view.turn, view.hand_sizes) == (1, (4, 5, 5))


def test_after_a_two_the_next_player_is_dealt_two_and_has_a_normal_turn():
    match = table(twos_draw=True, draw_one=True).play("play 2H")
    assert (match.turn, match.view(None).hand_sizes) == (1, (4, 7, 5))
    assert legal(match) == {"play 3H", "draw"}


def test_a_two_deals_what_is_left_of_the_stock():
    match = late("2H 4H", "9D", stock="QS", twos_draw=True).play("play 2H")
    assert match.view(None).hand_sizes == (1, 2)


def test_twos_do_not_stack():
    match = late("2H 4H", "2C", "9D", stock="QS KS AS 3S 4S 6S", twos_draw=True)
    assert match.replay(["play 2H", "play 2C"]).view(None).hand_sizes == (1, 2, 3)


def test_a_jack_skips_the_next_player():
    match = table(jacks_skip=True).play("play JH")
    assert (match.turn, last_events(match)[-1]) == (2, Skipped(1))


def test_a_king_reverses_play_until_the_next_king():
    match = late("KH 3S", "KC 4S", "3H 6S", stock="QS", kings_reverse=True).play("play KH")
    assert match.turn == 2
    assert match.play("play 3H").turn == 1
    match = late("KH 3S", "4S", "KC 6S", stock="QS", kings_reverse=True)
    assert match.replay(["play KH", "play KC"]).turn == 0


def test_the_next_deal_goes_to_the_left_again():
    match = late("KH 3S", "4S", "3H", kings_reverse=True).replay(["play KH", "play 3H"])
    assert (match.hand_number, match.view(None).direction) == (2, 1)


def test_a_king_changes_nothing_between_two_players():
    assert table(hands=HANDS[:2], kings_reverse=True).play("play KH").turn == 1


def test_draw_one_allows_one_card_and_then_a_play_or_a_pass():
    stuck = late("9D", "3H", stock="QS AH", draw_one=True)
    assert (legal(stuck), legal(stuck.play("draw"))) == ({"draw"}, {"pass"})
    able = late("2H 9D", "3H", stock="AH QS", draw_one=True).play("draw")
    assert legal(able) == {"play 2H", "play AH", "pass"}


def test_draw_one_allows_a_pass_after_the_last_card_of_the_stock():
    assert legal(late("9D", "3H", stock="AH", draw_one=True).play("draw")) == {"play AH", "pass"}


def test_what_the_cards_are_worth():
    assert [value(card) for card in cards("8S KS QS JS AS 10S 2S 9S")] == [
        *(50, 10, 10, 10),
        *(1, 10, 2, 9),
    ]


def test_going_out_scores_the_other_hands_and_deals_again():
    match = late("3H", "8S KD", "AC 7C").play("play 3H")
    assert (match.scores, match.hand_number, result(match).out) == ((68, 0, 0), 2, 0)


@pytest.mark.parametrize("card", ["2H", "8C"])
def test_a_last_card_has_no_effect_and_calls_no_suit(card):
    match = late(card, "9D", stock="QS KS", twos_draw=True).play(f"play {card}")
    assert (match.scores, match.hand_number) == ((9, 0), 2)


def test_in_a_blocked_hand_the_lowest_scores_its_difference_from_each_other():
    match = late("3H 4C", "9D", "KS").play("play 3H")
    assert (result(match).out, match.scores) == (None, (5 + 6, 0, 0))


def test_tied_lowest_hands_split_the_score_rounded_down():
    assert late("3H 4C", "4D", "9S").play("play 3H").scores == (2, 2, 0)


def test_a_call_that_nobody_can_follow_blocks_the_hand():
    match = late("8C 4C", "9D").play("play 8C")
    assert match.hand_number == 1
    assert match.play("call S").scores == (5, 0)


def test_reaching_the_winning_score_exactly_ends_the_game():
    assert late("3H", "9D", winning_score=9).play("play 3H").winners == (0,)
    assert late("3H", "9D", winning_score=10).play("play 3H").winners == ()


def test_the_highest_score_wins_and_a_tie_is_shared():
    match = late("3H 4C", "4D", "9S", winning_score=2)
    assert match.play("play 3H").winners == (0, 1)
    assert with_state(match, scores=(0, 1, 0)).play("play 3H").winners == (1,)
