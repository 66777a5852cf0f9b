import pytest

from rules import Card, Match
from rules.games.frogs import FrogsOptions, TrickTaken, value
from tests.rules.setups import random_game
from tests.rules.stacking import cards, deal_hands, last_events, legal

HANDS = (
    "3H 4H 3C 4C 5C 6C 7C 8C 9C 2S",
    "AH 5H 3D 4D 5D 6D 7D 8D 9D 3S",
    "10H KH 10C JC QC KC AC 10D JD JS",
    "4S 5S 6S 7S 8S 9S 10S QS KS AS",
)


def table(frog="QD", **options):
    return deal_hands("frogs", *HANDS, then=frog, **options)


def play(match, notation):
    return match.replay(f"play {card}" for card in notation.split())


def test_ten_cards_each_ten_frogs_and_no_two_of_clubs_or_diamonds():
    match = Match.start("frogs", seed=b"1")
    view = match.view(None)
    assert (view.hand_sizes, view.frogs_left) == ((10, 10, 10, 10), 10)
    assert view.turn == view.leader == (view.dealer + 1) % 4
    dealt = {card for pile in (*match.state.hands, match.state.frogs) for card in pile}
    assert len(dealt) == 50
    assert dealt.isdisjoint(cards("2C 2D"))


def test_the_leader_may_play_anything_and_the_rest_follow_suit_if_able():
    assert len(legal(table())) == 10
    assert legal(play(table(), "3H")) == {"play AH", "play 5H"}
    assert len(legal(play(table(), "3H 5H KH"))) == 10


def test_the_trick_lies_by_seat():
    view = play(table(), "3H AH 10H AS 3D JD").view(None)
    assert view.trick == (None, *cards("3D JD"), None)
    assert (view.leader, view.led) == (1, "D")


def test_the_highest_card_of_the_suit_led_wins_for_there_is_no_trump():
    assert play(table(), "3H 5H 10H AS").view(None).last_trick.winner == 2


def test_the_winner_scores_the_trick_and_a_frog_that_all_see_and_leads_next():
    match = play(table(), "3H AH 10H KS")
    taken = TrickTaken(1, 0, cards("3H AH 10H KS"), Card.parse("QD"), 4 + 10 + 3 + 2)
    assert all(last_events(match, seat)[-1] == taken for seat in (None, 0, 1, 2, 3))
    assert (match.turn, match.scores, match.view(None).frogs_left) == (1, (0, 19, 0, 0), 9)


def test_what_the_cards_are_worth():
    worth = [value(card, FrogsOptions()) for card in cards("10S 5S AS KS QS JS 9S 2S")]
    assert worth == [10, 5, 4, 3, 2, 1, 0, 0]


@pytest.mark.parametrize(("penalty", "total"), [(False, 100), (True, 89)])
def test_the_points_in_a_hand(penalty, total):
    positions, _ = random_game("frogs", 1, winning_score=200, spade_jack_penalty=penalty)
    assert (positions[39].hand_number, positions[40].hand_number) == (1, 2)
    assert sum(positions[40].scores) == total


def test_partners_sit_opposite_share_a_score_and_win_together():
    match = play(table(teams=True, winning_score=19), "3H AH 10H KS")
    assert match.options.sides == ((0, 2), (1, 3))
    assert (match.scores, match.winners) == ((0, 19, 0, 19), (1, 3))


def test_the_jack_of_spades_can_take_a_score_below_zero():
    assert play(table(spade_jack_penalty=True), "2S 3S JS 4S").scores == (0, 0, -8, 0)


def test_the_jack_of_spades_costs_as_a_frog_too():
    hands = [hand.replace("JS", "QD") for hand in HANDS]
    match = deal_hands("frogs", *hands, then="JS", spade_jack_penalty=True)
    assert play(match, "3H AH KH 4S").scores == (0, 4 + 3 - 10, 0, 0)


def test_the_game_ends_with_the_trick_that_reaches_the_winning_score():
    assert play(table(winning_score=20), "3H AH 10H KS").turn == 1
    match = play(table(winning_score=19), "3H AH 10H KS")
    assert (match.turn, match.winners, match.view(None).hand_sizes) == (None, (1,), (9, 9, 9, 9))
