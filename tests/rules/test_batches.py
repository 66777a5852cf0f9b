"""The batches that Hard thinks in play by the rules, and show a seat only what it knows."""

from random import Random

import numpy as np
import pytest

from rules import Match
from rules.ai.tricks import sight
from rules.ai.tricks.masks import NOTHING, mask
from tests.training.tricks.copying import recorded, replayed
from tests.training.tricks.games import COURSES

SETUPS = [
    (game, dict(options))
    for game, course in COURSES.items()
    for options in sorted({tuple(one.items()) for one in course.setups})
]


def random_hand(game, options, seed):
    """Each view beside the batch at that point, and last the match and the batch at the end."""
    kind, rng, views = COURSES[game].kind, Random(seed), []

    def choose(view):
        views.append(view)
        first = view.legal_moves[0]
        return (
            first if str(first) == "pass" and rng.random() < 0.7 else rng.choice(view.legal_moves)
        )

    start, actions, after = recorded(kind, Match.start(game, seed=b"%d" % seed, **options), choose)
    for batch, [action] in replayed([start], [actions]):
        if action != NOTHING:
            yield views.pop(0), batch
    yield after, batch


@pytest.mark.parametrize(("game", "options"), SETUPS, ids=str)
def test_a_batch_offers_the_legal_moves_and_ends_as_the_rules_do(game, options):
    for seed in range(12 if game == "euchre" else 2):
        for view, batch in random_hand(game, options, seed):
            if batch.steps_left:
                legal = sum(1 << batch.action(view, move) for move in view.legal_moves)
                offered = batch.openings() if batch.is_opening else batch.playable(batch.hand)
                assert (batch.turn[0], offered[0]) == (view.seat, legal)
                assert batch.choices()[0] & ~legal == 0 != batch.choices()[0]
        ended = view.view(0).last_hand or view.view(0)
        if game == "spades":  # whose score comes from the rules' own code
            assert (*batch.bids[:, 0], *batch.won[:, 0]) == ended.bids + ended.tricks_won
        else:
            assert tuple(batch.scores[:, 0]) == ended.scores


def of_choices(batch):
    return sight.of_choices(batch, batch.choices(), np.array([0]))


@pytest.mark.parametrize("game", COURSES)
def test_a_network_sees_the_same_with_the_other_hands_taken_away(game):
    """So nobody who is played in thought, or in training, can see another's cards."""
    for seed in range(6 if game == "euchre" else 1):
        for view, batch in random_hand(game, {}, seed):
            if batch.steps_left > 1:
                alone = batch.of(view)
                assert alone.hands.sum() == mask(view.hand, view.trumps)
                for look in (of_choices, sight.of_unseen):
                    assert all(map(np.array_equal, look(alone), look(batch)))
