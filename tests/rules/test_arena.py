from itertools import count
from random import Random

import pytest

from rules import GAMES, BadOption, Match
from rules.ai import AIS
from rules.arena import (
    EndlessGame,
    Outcome,
    Pairing,
    Standing,
    play_game,
    standard_pairings,
    strategies,
)


def stopped():
    return 0.0


def one_hand(player, against, **options):
    return Pairing.of("crazy-eights", player, against, {"winning_score": 1, **options})


@pytest.fixture
def enter(monkeypatch):
    """Enter a player of the test's own in a game's tournaments, as one more baseline."""

    def enter(game, name, strategy):
        monkeypatch.setitem(AIS[game].baselines, name, strategy)

    return enter


def test_a_game_depends_on_its_seed_and_number_alone():
    def shares(seed, numbers):
        pairing = one_hand("easy", "random", players=2)
        return {number: play_game(pairing, seed, number, stopped).share for number in numbers}

    assert shares(1, range(16)) == shares(1, reversed(range(16)))
    assert shares(1, range(16)) != shares(2, range(16))


@pytest.mark.parametrize(
    ("game", "options", "expected"),
    [
        ("crazy-eights", {"players": 3}, [{0}, {1}, {2}, {0}]),
        ("frogs", {"teams": True}, [{0, 2}, {1, 3}, {0, 2}, {1, 3}]),
    ],
)
def test_the_player_moves_one_side_along_with_each_game(enter, game, options, expected):
    seats = []

    def note_seat(view, rng):
        seats[-1].add(view.seat)
        return view.legal_moves[0]

    enter(game, "noted", note_seat)
    pairing = Pairing.of(game, "noted", "random", {"winning_score": 50, **options})
    for number in range(4):
        seats.append(set())
        play_game(pairing, 1, number, stopped)
    assert seats == expected


def test_a_tie_is_half_a_win():
    pairing = Pairing.of("concentration", "random", "random", {"pairs": 6})
    assert {play_game(pairing, 1, number, stopped).share for number in range(30)} == {0, 0.5, 1}


def test_partners_share_one_whole_win():
    pairing = Pairing.of("frogs", "random", "random", {"teams": True, "winning_score": 20})
    assert pairing.chance == 0.5
    assert {play_game(pairing, 1, number, stopped).share for number in range(10)} == {0, 1}


def test_only_the_players_own_choices_are_timed(enter):
    choices = []

    def note_choice(view, rng):
        choices.append(len(view.legal_moves))
        return view.legal_moves[0]

    enter("crazy-eights", "noted", note_choice)
    outcome = play_game(one_hand("noted", "easy"), 1, 0, count().__next__)
    assert min(choices) > 1
    assert outcome.seconds == (1,) * len(choices)


def test_a_game_that_never_ends_is_reported(enter):
    def repeats_a_miss(view, rng):
        return view.legal_moves[0]

    enter("concentration", "stubborn", repeats_a_miss)
    pairing = Pairing.of("concentration", "stubborn", "stubborn", {})
    with pytest.raises(EndlessGame, match="game 0 of seed 7 had not ended after 5,000 moves"):
        play_game(pairing, 7, 0, stopped)


def test_a_standing_gives_the_share_its_interval_and_the_times():
    times = tuple(ms / 1000 for ms in range(1, 101))
    standing = Standing.of([Outcome(1, times)] * 30 + [Outcome(0, ())] * 70)
    assert (standing.games, standing.win_share) == (100, 0.3)
    assert standing.interval == pytest.approx((0.2189, 0.3958), abs=1e-4)
    assert (standing.mean_ms, standing.p99_ms) == pytest.approx((50.5, 99))


def test_a_short_clean_sweep_is_not_taken_for_certainty():
    assert Standing.of([Outcome(1, ())] * 5).interval == pytest.approx((0.5655, 1), abs=1e-4)


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.has_levels], ids=str)
def test_every_standard_pairing_has_its_players(game):
    assert {name for pair in standard_pairings(game) for name in pair} == set(strategies(game))


def test_a_games_own_random_player_takes_the_place_of_the_usual_one():
    match = Match.start("crazy-eights", seed=b"a card fits")
    view = match.view(match.turn)
    play = strategies(match.game)["random"]
    assert {play(view, Random(seed)) for seed in range(50)} == set(view.legal_moves[:-1])


def test_a_game_without_decisions_has_no_tournament():
    with pytest.raises(BadOption, match="War holds no decision"):
        Pairing.of("war", "hard", "easy", {})
