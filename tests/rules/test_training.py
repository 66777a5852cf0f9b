"""The command that made Hard's networks still makes networks that Hard can use."""

import numpy as np
import pytest

from rules.ai.tricks import net, sight
from tests.training.tricks.__main__ import train
from tests.training.tricks.games import COURSES
from tests.training.tricks.learning import Learner, gradients


def test_the_gradients_are_the_slopes_of_the_network():
    luck = np.random.default_rng(1)
    batch = COURSES["frogs"].deals({}, 5, luck)
    seen, learner = sight.of_choices(batch, batch.choices(), np.arange(5)), Learner(16, 2, luck)
    layers = learner.run(seen)
    slope = luck.normal(size=layers.scores.shape)

    for name, gradient in gradients(learner.weights, seen, layers, slope).items():
        exact = {key: one.astype(float) for key, one in learner.weights.items()}
        before, nudge = net.run(exact, seen).scores, 1e-7 * luck.normal(size=gradient.shape)
        change = net.run(exact | {name: exact[name] + nudge}, seen).scores - before
        assert (change * slope).sum() == pytest.approx((gradient * nudge).sum(), rel=0.01)


@pytest.mark.spread(1)
@pytest.mark.parametrize("game", COURSES)
def test_training_makes_networks_of_the_shapes_that_ship(game):
    course = COURSES[game]

    made = train(course._replace(setups=course.setups[:1]), rounds=8, deals=4, copied=60)

    def shapes(nets):
        return {(name, key): one.shape for name in nets for key, one in nets[name].items()}

    assert shapes(made) == shapes(net.learned(game))
    assert all(np.isfinite(one).all() for layers in made.values() for one in layers.values())
