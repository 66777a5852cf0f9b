"""What all games share: the deal, the end, and what is refused."""

from random import Random

import pytest

from rules import GAMES, BadOption, IllegalMove, MalformedMove, Match, UnknownGame, find_game
from rules.ai import AIS, choose_move
from rules.pictures import DECKS, OLD_MAID
from tests.rules.setups import random_game


def test_the_first_dealer_may_be_anyone():
    dealers = {Match.start("frogs", seed=bytes([seed])).view(None).dealer for seed in range(30)}
    assert dealers == {0, 1, 2, 3}


def test_the_deal_passes_left_and_the_last_hand_stays_in_view():
    positions, _ = random_game("frogs", 1, winning_score=150)
    first, second, third = (positions[moves].view(0) for moves in (0, 40, 80))
    assert (second.dealer, third.dealer) == ((first.dealer + 1) % 4, (first.dealer + 2) % 4)
    assert (third.hand_number, third.last_hand.hand_number) == (3, 2)
    assert third.last_hand.scores == third.scores_at_deal
    assert third.last_hand.last_trick is not None


def test_a_move_leaves_the_match_before_it_alone():
    match = Match.start("war", seed=b"1")
    assert match.play("flip") != match
    assert match == Match.start("war", seed=b"1")


@pytest.mark.parametrize("nonsense", ["", "flip", "flip 0", "flip 53", "play QH", 3, None])
def test_something_that_is_never_a_move_is_malformed(nonsense):
    with pytest.raises(MalformedMove):
        Match.start("concentration", seed=b"1").play(nonsense)


def test_no_move_follows_the_end():
    positions, _ = random_game("old-maid", 1)
    with pytest.raises(IllegalMove, match="the game is over"):
        positions[-1].play("take 1")


def test_an_unknown_game_or_version_is_refused():
    with pytest.raises(UnknownGame, match=f"the games are {', '.join(GAMES)}"):
        Match.start("snap", seed=b"1")
    with pytest.raises(UnknownGame, match="not version 0"):
        find_game("war", version=0)


def test_a_seat_that_is_not_at_the_table_has_no_view():
    with pytest.raises(ValueError, match="0 to 1, not -1"):
        Match.start("war", seed=b"1").view(-1)


@pytest.mark.parametrize("game", GAMES)
def test_printing_a_match_does_not_give_its_seed_away(game):
    assert "hush" not in repr(Match.start(game, seed=b"hush"))


def test_an_ai_player_needs_a_real_level_and_the_turn():
    match = Match.start("war", seed=b"1")
    with pytest.raises(BadOption, match="easy, medium or hard"):
        choose_move(match.view(0), "expert", Random(1))
    with pytest.raises(IllegalMove, match="not this seat's turn"):
        choose_move(match.view(1), "easy", Random(1))


@pytest.mark.parametrize("game", GAMES)
def test_only_games_with_decisions_have_advice(game):
    assert (AIS[game].advise is not None) == GAMES[game].has_levels


@pytest.mark.parametrize("deck", DECKS)
def test_a_picture_deck_has_26_pictures_that_can_be_told_apart(deck):
    pictures = (*DECKS[deck], OLD_MAID)
    assert len({str(picture) for picture in pictures}) == 27
    assert len({picture.symbol for picture in pictures}) == 27
