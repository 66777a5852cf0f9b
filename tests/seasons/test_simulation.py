"""What the rule for points promises. docs/reference/seasons.md has the figures of a longer run."""

from functools import cache

import pytest

from tests.seasons import simulation

pytestmark = pytest.mark.thorough


@cache
def outcome(case):
    return simulation.outcome(simulation.CASES[case], seasons=25)


def test_a_month_of_thrown_games_is_worth_one_game_and_one_night():
    alone = outcome("Only that friend's thrown games")
    assert (alone.titles, alone.points, alone.place) == (0, 20 + 40, simulation.REGULARS - 1)


def test_thrown_games_bring_an_average_player_nowhere_near_the_podium():
    assert outcome("The same, with a friend who throws").place > 6


def test_playing_well_beats_playing_endlessly():
    endless = outcome("An average player who plays endlessly")
    assert outcome("A strong regular").titles > 2 * endless.titles


def test_a_strong_newcomer_in_the_second_week_can_win():
    assert outcome("The same, from day 8").titles > 2 / simulation.REGULARS
