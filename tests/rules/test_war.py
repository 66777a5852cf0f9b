from statistics import fmean, stdev

import pytest

from rules import Card, Match
from rules.games.war import Flip, Flipped, Tied
from tests.rules.setups import random_game
from tests.rules.stacking import cards, last_events, with_state


def table(*piles, seed=b"1", **options):
    match = Match.start("war", seed=seed, **options)
    return with_state(match, piles=tuple(map(cards, piles)))


def flips(match, count):
    return match.replay(["flip"] * count)


def test_26_cards_each_and_seat_0_flips_first():
    for seed in range(6):
        match = Match.start("war", seed=bytes([seed]))
        assert (match.scores, match.turn, match.play("flip").turn) == ((26, 26), 0, 1)


def test_the_higher_rank_takes_both_aces_high_and_flips_first_next():
    match = flips(table("KS 2C", "AD 3C"), 2)
    assert (match.scores, match.turn) == ((1, 3), 1)
    view = match.view(None)
    assert (view.last_battle.winner, view.last_battle.cards, view.table) == (1, 2, ((), ()))


@pytest.mark.parametrize("down", [1, 2, 3])
def test_a_tie_is_a_war_with_cards_face_down(down):
    match = flips(table("9S 2C 3C 4C 5C 6C", "9D 7D 8D 10D JD QD", face_down=down), 2)
    assert (last_events(match)[-1], match.view(None).wars) == (Tied(1), 1)
    match = match.play("flip")
    assert match.view(None).table[0][-1] == Flipped(0, down, cards("2C 3C 4C 5C")[down])
    assert match.play("flip").scores == (6 - 2 - down, 6 + 2 + down)


def test_a_double_war_gains_nine():
    match = table("9S 2C 3C 4C KC 5C 6C 7C AC 8C", "9D 2D 3D 4D KD 5D 6D 7D QD 8D")
    match = flips(match, 6)
    assert (match.scores, match.view(None).last_battle.wars) == ((19, 1), 2)


def test_seat_0_flips_first_within_a_war_whoever_won_last():
    match = flips(table("2S 9S 2C", "AD 9D 2D"), 2)
    assert match.turn == 1
    assert flips(match, 2).turn == 0


def test_a_player_short_of_cards_turns_up_their_last():
    match = flips(table("9S 2C AC", "9D 2D 3D 4D 5D 6D"), 3)
    assert last_events(match) == (Flipped(0, 1, Card.parse("AC")),)
    assert match.play("flip").scores == (8, 1)


def test_a_player_with_none_left_keeps_the_tied_card_in_play():
    match = flips(table("9S", "9D 2D 3D 4D 5D 6D"), 2)
    assert match.turn == 1
    assert match.play("flip").scores == (6, 1)


def test_the_kept_card_can_tie_again_and_lose():
    match = flips(table("9D 2D 9H 3D KD", "9S", face_down=1), 3)
    assert (match.turn, match.view(None).wars) == (0, 2)
    assert match.play("flip").winners == (0,)


def test_both_out_and_still_tied_is_a_draw():
    match = flips(table("9S 2C", "9D 2D"), 4)
    assert (match.turn, match.winners, match.view(None).last_battle.winner) == (None, (0, 1), None)


def test_won_cards_go_under_the_pile_in_shuffled_order():
    piles = {flips(table("KS 2C", "3D 4D", seed=bytes([n])), 2).state.piles[0] for n in range(12)}
    assert piles == {cards("2C KS 3D"), cards("2C 3D KS")}


def test_whoever_holds_all_52_wins_and_the_piles_can_be_charted():
    positions, _ = random_game("war", 1)
    view = positions[-1].view(None)
    assert view.scores[view.winners[0]] == 52
    between_battles = [one.scores for one in positions if one.state.table == ((), ())]
    assert list(view.pile_history) == between_battles
    assert len(view.pile_history) == view.battles + 1


@pytest.mark.thorough
def test_a_game_averages_282_battles():
    lengths = []
    for seed in range(300):
        state = Match.start("war", seed=str(seed).encode()).state
        while state.turn is not None:
            state, _ = state.play(Flip())
        lengths.append(state.battles)
    assert fmean(lengths) == pytest.approx(282, abs=3 * 233 / len(lengths) ** 0.5)
    assert stdev(lengths) == pytest.approx(233, rel=0.25)
