"""What Gin Rummy's Hard learns from is the game that it goes on to play."""

from random import Random

import numpy as np
import pytest

from rules import Match, melds
from rules.ai import choose_move
from rules.ai.gin_rummy import arrays, reading
from rules.ai.gin_rummy.guessing import Seen
from rules.ai.gin_rummy.network import learned
from rules.ai.gin_rummy.stakes import SCORES, stakes
from rules.games.gin_rummy import Discard, Draw, Knock, Take
from tests.rules.stacking import with_state
from tests.training.gin_rummy import __main__ as training
from tests.training.gin_rummy.tables import DECK, Tables


@pytest.mark.parametrize("ranks", [4, 6, 13])
def test_an_array_of_hands_is_melded_as_each_one_is(ranks):
    deck = DECK[arrays.PLACES[arrays.PLACES > 0] <= ranks]
    hands = np.random.default_rng(1).permuted(np.tile(deck, (300, 1)), axis=1)[:, :11].sum(1)

    assert arrays.count(arrays.loose(hands)).tolist() == [*map(melds.deadwood, hands.tolist())]
    assert arrays.completing(hands).tolist() == [*map(reading.completing, hands.tolist())]


@pytest.mark.parametrize("seed", range(4))
def test_the_tables_of_the_training_keep_step_with_the_rules(seed):
    match = Match.start("gin-rummy", seed=bytes([seed]), winning_score=999)
    state, first, row = match.state, match.turn, np.zeros(1, int)
    deck = (*state.hands[0], *state.hands[1], *state.pile, *state.stock)
    tables = Tables(arrays.as_bits([[melds.BIT[card] for card in deck]]), np.array([10]))
    match = with_state(match, passes=None)
    while match.hand_number == 1:
        seat, view = match.turn, match.view(match.turn)
        assert tables.is_open[0]
        assert all(
            map(np.array_equal, tables.seen_by(seat, row), Seen.of(view, reading.read(view)))
        )
        move = choose_move(view, "medium" if seat == first else "easy", Random(seed))
        match move:
            case Take() | Draw():
                tables.pick_up(seat, row, np.array([move == Take()]))
            case Discard(card) | Knock(card):
                knocks = np.array([isinstance(move, Knock)])
                tables.discard(seat, row, arrays.as_bits([melds.BIT[card]]), knocks)
        match = match.play(move)

    assert not tables.is_open[0]
    assert tables.scores[0, 0] == match.scores[0] - match.scores[1]


def test_the_training_makes_networks_of_the_shape_that_ships(monkeypatch):
    monkeypatch.setattr(training, "TABLES", 6)
    fresh = training.Training()
    fresh.round(0)

    for ours, shipped in zip(fresh.networks, learned(), strict=True):
        inputs = np.ones((1, len(ours.layers[0]) - 1), np.float32)
        assert ours(inputs).shape == shipped(inputs).shape
        assert np.isfinite(ours(inputs)).all()


@pytest.mark.parametrize("scores", [(0, 0), (998, 0), (0, 998), (998, 998), (990, 500)])
def test_more_points_are_never_worth_less_and_none_count_past_the_winning_score(scores):
    match = with_state(Match.start("gin-rummy", seed=b"", winning_score=999), scores=scores)
    worths = stakes(match.view(0))

    assert (np.diff(worths) >= 0).all()
    assert worths[0] < 0 < worths[-1]
    assert len({*worths[999 - scores[0] <= SCORES]}) <= 1
