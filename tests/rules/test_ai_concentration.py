from random import Random

import pytest

from rules import Match
from rules.ai import LEVELS, choose_move
from rules.ai import concentration_odds as odds
from rules.ai.concentration import KnownPair, NewCard, ShowNothing
from rules.games.concentration import Flip, Flipped
from tests.rules.setups import advise, play_out
from tests.rules.stacking import deal_in_order


def after(*positions, pairs=6, **options):
    """Positions 1 and 2 are a pair, so are 3 and 4, and so on."""
    match = deal_in_order("concentration", sorted, pairs=pairs, **options)
    return match.replay(map(Flip, positions))


def moves(match, level):
    return {choose_move(match.view(match.turn), level, Random(n)).position for n in range(60)}


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_forgets_a_card_that_was_just_showing(level):
    assert moves(after(1, 3, 2), level) == {1}


def test_only_hard_never_forgets():
    match = after(1, 3, *[5, 7] * 20, 2)
    assert moves(match, "hard") == {1}
    assert len(moves(match, "medium")) > 5


def test_memory_grows_with_the_level_and_the_board():
    def recalls(level, pairs):
        stories = [after(first, 9, *[9, 11] * 2, first + 1, pairs=pairs) for first in (1, 3, 5, 7)]
        return sum(len(moves(match, level)) == 1 for match in stories)

    assert recalls("easy", 6) < recalls("medium", 6)
    assert recalls("easy", 6) < recalls("easy", 26)


def test_the_odds_of_small_positions_worked_by_hand():
    assert odds.to_move(1, 0, 0) == 1
    # Whoever makes the first of two pairs gets both, and a miss shows the opponent enough.
    assert odds.to_move(2, 0, 0) == pytest.approx(1 / 3)
    assert odds.to_move(2, 0, -2) == pytest.approx(1 / 6)
    assert odds.to_move(2, 1, 0) == pytest.approx(1 / 3 + 2 / 3 * 1 / 2)


def test_hard_still_finishes_against_a_player_who_only_ever_waits():
    def choose(match):
        view = match.view(match.turn)
        seen = {event.position for event in view.events if isinstance(event, Flipped)}
        known = [move for move in view.legal_moves if move.position in seen]
        if match.turn == 0 and known:
            return known[0]
        return choose_move(view, "hard", rng)

    for seed in range(10):
        rng = Random(seed)
        positions, _ = play_out(Match.start("concentration", seed=bytes([seed])), choose, 300)
        assert positions[-1].winners


@pytest.mark.parametrize(
    ("players", "kinds"), [(2, {KnownPair, NewCard, ShowNothing}), (3, {KnownPair, NewCard})]
)
def test_the_reasons_are_true(players, kinds):
    given = set()

    def choose(match):
        view = match.view(match.turn)
        advice = advise(view, Random(match.move_count))
        seen = {event.position for event in view.events if isinstance(event, Flipped)}
        unseen = set(view.on_board) - seen
        match advice.reason:
            case KnownPair(picture, positions):
                assert advice.move.position == positions[0]
                assert {match.state.board[position - 1] for position in positions} == {picture}
            case NewCard(count):
                assert (advice.move.position in unseen, count) == (True, len(unseen))
            case ShowNothing(known, count):
                assert advice.move.position in seen
                assert (known, count) == (len(view.on_board) - len(unseen), len(unseen))
        given.add(type(advice.reason))
        return advice.move

    for seed in range(8):
        play_out(Match.start("concentration", seed=bytes([seed]), players=players), choose)
    assert given == kinds
