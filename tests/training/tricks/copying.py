"""The first lessons: to play as Medium does, so that self-play starts from habits people know."""

from collections import defaultdict
from dataclasses import replace
from random import Random

import numpy as np

from rules import Match
from rules.ai import choose_move
from rules.ai.tricks import policy, sight
from rules.ai.tricks.masks import BIT, NOTHING, mask, one_deal, place
from tests.training.tricks.learning import chances, joined, portions


def recorded(kind, match, choose):
    """A batch of the one deal at which `match` stands, its actions, and the match after them."""
    start = kind.start(match.view(match.turn))
    start.hands, actions = one_deal(*map(mask, match.state.hands)), []
    if hasattr(start, "frogs"):
        start.frogs = one_deal(*map(place, match.state.frogs))
    number = match.hand_number
    while match.hand_number == number and match.turn is not None:
        view = match.view(match.turn)
        move = choose(view)
        actions.append(kind.action(view, move))
        match = match.play(move)
    return start, actions, match


def replayed(starts, records):
    """The batch of all these deals before each step, with the actions that were taken."""
    arrays = [name for name, one in vars(starts[0]).items() if isinstance(one, np.ndarray)]
    stacked = {name: np.concatenate([vars(one)[name] for one in starts], -1) for name in arrays}
    batch, queues = replace(starts[0], **stacked), [iter(actions) for actions in records]
    while batch.steps_left:
        idle = batch.choices() == BIT[NOTHING]
        actions = np.array(
            [NOTHING if no else next(it) for no, it in zip(idle, queues, strict=True)]
        )
        yield batch, actions
        batch.play(actions)


def copy_medium(course, learners, moves, luck):
    rng, lessons = Random(0), defaultdict(list)
    for options in course.setups:
        starts, records = [], []
        while sum(map(len, records)) < moves // len(course.setups):
            match = Match.start(course.kind.GAME, seed=luck.bytes(8), **options)
            start, actions, _ = recorded(
                course.kind, match, lambda view: choose_move(view, "medium", rng)
            )
            starts.append(start)
            records.append(actions)
        for batch, actions in replayed(starts, records):
            choices = batch.choices()
            if len(deals := policy.open_deals(choices)):
                seen = sight.of_choices(batch, choices, deals)
                # The choice that stands for the card is the nearest at or below it.
                nearest = np.where(seen.place <= actions[deals][seen.deal], seen.place, -1)
                chosen = seen.place == policy.highest(seen, nearest)[seen.deal]
                lessons[policy.name_for(batch)].append((seen, chosen))
    for name, taught in lessons.items():
        sights, chosen = zip(*taught, strict=True)
        _teach(learners[name], joined(sights), np.concatenate(chosen), luck)


def _teach(learner, everything, chosen, luck, passes=8):
    for done in range(passes):
        right = []
        for seen, _, cards in portions(everything, 128, luck):
            layers = learner.run(seen)
            likely = chances(seen, layers.scores[:, 0])
            # A little doubt is left, or self-play would never try anything else.
            wanted = 0.94 * chosen[cards] + 0.06 / np.bincount(seen.deal)[seen.deal]
            learner.descend(seen, layers, (likely - wanted)[:, None], 3e-3 * (1 - done / passes))
            right.append(likely[chosen[cards]].mean())
    print(f"Medium's move is given a chance of {np.mean(right):.2f}", flush=True)
