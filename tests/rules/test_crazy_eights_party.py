"""The party rules of Crazy 8's: stacks, swaps, the last card, reshuffles and eight seats."""

import pytest

from rules import BadOption, Card, Match
from rules.chance import Chance
from rules.games.crazy_eights import Drew, Forgot, Reshuffled, Stacked, Swapped, TookStack
from tests.rules.stacking import cards, last_events, legal, with_state
from tests.rules.test_crazy_eights import late, result

STOCK = "QS KS AS 3S 4S 6S 9S"


def sizes(match):
    return match.view(None).hand_sizes


def kinds(match):
    return [type(event).__name__ for event in last_events(match)]


def stack(stock=STOCK, **options):
    """Seat 1 faces a two, and can answer it."""
    match = late("2H 4H 4D", "2C 8D 3H", "9D 3C", stock=stock, twos_stack=True, **options)
    return match.play("play 2H")


def test_only_a_two_answers_a_two():
    assert (legal(stack()), sizes(stack())) == ({"play 2C", "draw"}, (2, 3, 2))
    assert last_events(stack())[-1] == Stacked(1, 2)


@pytest.mark.parametrize("draw_one", [False, True])
def test_one_draw_takes_the_whole_stack_and_a_normal_turn_follows(draw_one):
    match = stack(draw_one=draw_one).play("play 2C")
    assert (match.view(None).owed, legal(match)) == (4, {"draw"})
    match = match.play("draw")
    assert last_events(match) == (TookStack(2, 4), *[Drew(2, None, penalty=True)] * 4)
    assert (match.turn, sizes(match), legal(match)) == (2, (2, 2, 6), {"play 3C", "draw"})
    assert sizes(match.play("draw")) == (2, 2, 7)


def test_a_two_played_after_taking_a_stack_starts_a_new_one():
    assert stack().replay(["draw", "play 2C"]).view(None).owed == 2


def test_a_stack_takes_what_is_left_of_a_short_stock():
    match = stack("QS").replay(["play 2C", "draw"])
    assert (sizes(match), match.view(None).owed, legal(match)) == ((2, 2, 3), 0, {"play 3C"})


def test_with_nothing_to_draw_a_two_starts_no_stack():
    assert legal(stack("")) == {"play 2C", "play 8D", "play 3H"}


def test_going_out_on_a_two_drops_the_stack():
    match = late("2H 4H", "2C", "9D", stock=STOCK, twos_stack=True).replay(["play 2H", "play 2C"])
    assert (result(match).out, match.scores) == (1, (0, 13, 0))


def seven(**options):
    return late("7H 4C", "3H 9C KD", "9D 3C", stock=STOCK, sevens_swap=True, **options)


def test_a_seven_trades_hands_with_any_other_player():
    match = seven().play("play 7H")
    assert (match.turn, legal(match)) == (0, {"swap 1", "swap 2"})
    match = match.play("swap 2")
    assert (match.turn, match.state.hands[::2]) == (1, (cards("9D 3C"), cards("4C")))


def test_a_swap_shows_its_cards_only_to_the_two_who_trade():
    match = seven().replay(["play 7H", "swap 2"])
    both = cards("4C"), cards("9D 3C")
    assert last_events(match, 0) == last_events(match, 2) == (Swapped(0, 2, 1, 2, both),)
    assert last_events(match, 1) == last_events(match, None) == (Swapped(0, 2, 1, 2, None),)


def test_going_out_on_a_seven_swaps_nothing():
    assert late("7H", "9D", sevens_swap=True).play("play 7H").scores == (9, 0)


def test_the_swap_comes_before_a_hand_is_found_blocked():
    match = late("7H KC", "3D", sevens_swap=True).play("play 7H")
    assert match.play("swap 1").scores == (7, 0)


def two_left(hand="3H 4C", stock=STOCK, **options):
    return late(hand, "9H 9C KD", stock=stock, last_card=True, **options)


def test_a_call_keeps_the_turn_is_made_once_and_saves_the_penalty():
    assert legal(two_left()) == {"play 3H", "last", "draw"}
    match = two_left().play("last")
    assert (match.turn, legal(match)) == (0, {"play 3H", "draw"})
    assert match.view(None).said_last
    assert sizes(match.play("play 3H")) == (1, 3)
    assert not match.play("play 3H").view(None).said_last


@pytest.mark.parametrize("hand", ["3H", "3H 4C 6C", "3D 4C"])
def test_there_is_no_call_without_two_cards_of_which_one_fits(hand):
    assert "last" not in legal(two_left(hand))


def test_a_player_who_draws_up_to_two_cards_must_call_too():
    match = two_left("4C", stock="3H QS KS").play("draw")
    assert "last" in legal(match)
    assert sizes(match.play("play 3H")) == (3, 3)


@pytest.mark.parametrize(("stock", "dealt"), [(STOCK, 2), ("QS", 1), ("", 0)])
def test_a_forgotten_call_is_dealt_two_or_what_is_left(stock, dealt):
    match = two_left(stock=stock).play("play 3H")
    assert last_events(match)[1:] == (Forgot(0), *[Drew(0, None, penalty=True)] * dealt)
    assert (match.turn, sizes(match)) == (1, (1 + dealt, 3))


def test_a_call_lapses_with_a_draw_and_must_be_made_again():
    match = two_left(stock="4H QS KS").replay(["last", "draw"])
    assert not match.view(None).said_last
    assert sizes(match.replay(["play 3H", "play 9H", "play 4H"])) == (3, 2)


def test_the_penalty_comes_before_the_cards_effect():
    match = two_left("2H 4C", twos_stack=True).play("play 2H")
    assert kinds(match) == ["Played", "Forgot", "Drew", "Drew", "Stacked"]
    match = two_left("8S 4C").play("play 8S")
    assert (sizes(match), match.turn, match.view(0).suit) == ((3, 3), 0, None)
    assert sizes(seven(last_card=True).replay(["play 7H", "swap 2"])) == (2, 3, 3)


def test_a_swap_that_leaves_someone_one_card_costs_nothing():
    assert sizes(seven(last_card=True).replay(["last", "play 7H", "swap 1"])) == (3, 1, 2)


def test_a_call_can_be_made_in_answer_to_a_stack():
    match = late("2H 4H 4D", "2C 8D", stock=STOCK, twos_stack=True, last_card=True).play("play 2H")
    assert sizes(match.replay(["last", "play 2C"])) == (2, 1)


PILE = cards("3C 4C 6C 9C 10C JC QC KC 5H")


def running_out(*hands, stock="QS", **options):
    return with_state(late(*hands, stock=stock, reshuffle=True, **options), pile=PILE)


def test_the_pile_under_its_top_card_is_the_new_stock_as_the_manual_says():
    match = running_out("9D", "3H").play("draw")
    assert last_events(match) == (Drew(0, None), Reshuffled(8))
    assert match.state.pile == (Card.parse("5H"),)
    assert match.state.stock == Chance(match.seed, 1).shuffled(PILE[:-1], "reshuffle 0")


def test_each_reshuffle_has_its_own_luck():
    first = running_out("9D", "3H").play("draw")
    second = with_state(first, pile=PILE, stock=cards("KS")).play("draw")
    assert second.state.stock == Chance(first.seed, 1).shuffled(PILE[:-1], "reshuffle 1")
    assert second.state.stock != first.state.stock


def test_a_reshuffle_keeps_the_suit_that_was_called():
    match = running_out("8C 4D", "3H").replay(["play 8C", "call D", "draw"])
    assert (match.view(None).suit, match.view(None).pile_size) == ("D", 1)


def test_a_stack_is_dealt_in_full_across_a_reshuffle():
    match = running_out("2H 4D", "3H", twos_stack=True).replay(["play 2H", "draw"])
    assert (kinds(match), sizes(match)) == (["TookStack", "Drew", "Reshuffled", "Drew"], (1, 3))


def test_with_every_card_in_hand_a_stuck_player_passes_and_the_next_play_makes_a_stock():
    match = late("9D", "3H 4C", reshuffle=True)
    assert legal(match) == {"pass"}
    match = match.replay(["pass", "play 3H"])
    assert (match.hand_number, match.state.stock) == (1, cards("5H"))


@pytest.mark.parametrize(("players", "reshuffles"), [(6, False), (7, True), (8, True)])
def test_seven_or_eight_players_always_reshuffle(players, reshuffles):
    match = Match.start("crazy-eights", seed=b"crowd", players=players)
    assert sizes(match) == (5,) * players
    match = with_state(match, pile=PILE, stock=cards("QS")).play("draw")
    assert match.view(None).stock_size == 8 * reshuffles


def test_there_is_no_ninth_seat():
    with pytest.raises(BadOption, match="2 to 8"):
        Match.start("crazy-eights", seed=b"crowd", players=9)
