import pytest

from rules import IllegalMove, Match
from rules.games.concentration import Flipped, Matched, Missed
from rules.pictures import DECKS
from tests.rules.stacking import deal_in_order, last_events, legal


def pairs_side_by_side(**options):
    """Cat, cat, dog, dog, fox, fox, mouse, mouse, panda, panda, rabbit, rabbit."""
    return deal_in_order("concentration", sorted, pairs=6, **options)


def flip(match, *positions):
    return match.replay(f"flip {position}" for position in positions)


def showing(match):
    return {position: str(picture) for position, picture in match.view(None).face_up.items()}


@pytest.mark.parametrize("pairs", [6, 8, 10, 12, 18, 26])
def test_all_cards_begin_face_down_and_the_dealers_left_begins(pairs):
    view = Match.start("concentration", seed=b"1", pairs=pairs, players=3).view(None)
    assert view.on_board == tuple(range(1, 2 * pairs + 1))
    assert view.face_up == {}
    assert view.turn == (view.dealer + 1) % 3


def test_a_turn_is_two_flips_of_different_cards():
    match = flip(pairs_side_by_side(), 3)
    assert (match.turn, match.view(1).first, showing(match)) == (0, 3, {3: "dog"})
    with pytest.raises(IllegalMove):
        match.play("flip 3")


def test_a_position_beyond_the_board_cannot_be_flipped():
    with pytest.raises(IllegalMove):
        pairs_side_by_side().play("flip 13")


def test_a_pair_is_taken_and_earns_another_turn():
    match = flip(pairs_side_by_side(), 4, 3)
    dog = DECKS["animals"][0]
    assert last_events(match) == (Flipped(0, 3, dog), Matched(0, (4, 3), dog))
    assert match.view(1).taken == (Matched(0, (4, 3), dog),)
    assert (match.turn, match.scores, showing(match)) == (0, (1, 0), {})
    assert legal(match).isdisjoint({"flip 3", "flip 4"})


def test_a_miss_passes_the_turn_left():
    match = flip(pairs_side_by_side(players=3), 1, 3)
    assert isinstance(last_events(match)[-1], Missed)
    assert (match.turn, match.scores) == (1, (0, 0, 0))
    assert flip(match, 1, 3, 1, 3).turn == 0


def test_a_missed_pair_stays_in_view_until_the_next_flip():
    match = flip(pairs_side_by_side(), 1, 3)
    assert showing(match) == {1: "cat", 3: "dog"}
    assert showing(flip(match, 5)) == {5: "fox"}


def test_a_card_seen_before_may_be_flipped_again_and_has_not_moved():
    match = flip(pairs_side_by_side(), 1, 3, 3)
    assert showing(match) == {3: "dog"}
    assert flip(match, 4).scores == (0, 1)


def test_most_pairs_wins():
    match = flip(pairs_side_by_side(), 1, 2, 3, 4, 5, 7, *range(5, 13))
    assert (match.turn, match.scores, match.winners) == (None, (2, 4), (1,))


def test_a_tie_is_a_shared_win():
    match = flip(pairs_side_by_side(), *range(1, 7), 7, 9, *range(7, 13))
    assert (match.scores, match.winners) == ((3, 3), (0, 1))
