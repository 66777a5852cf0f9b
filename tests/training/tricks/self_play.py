"""Learning by play: proximal policy optimisation, with a critic that sees all four hands.

Only the critic sees them, and it is not shipped. Some seats are played by the copy of Medium, so
that the networks learn to play with and against people who do not share their habits.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from rules.ai.tricks import net, policy, sight
from rules.ai.tricks.masks import BIT, FOUR, of_seat, packed, seen_from
from rules.ai.tricks.net import Sight
from tests.training.tricks.learning import chances, joined, portions

TRUST = 0.55  # in what happened after the next trick, against the critic's estimate of it
CLIP = 0.2
GUESSED = 0.04  # the share of steps that teach who holds the unseen cards


class Decisions(NamedTuple):
    seen: Sight
    chosen: np.ndarray  # for each card
    chance: np.ndarray  # that the chosen one had
    seat: np.ndarray
    deals: np.ndarray
    estimate: int  # how many of the critic's came before


def whole_table(batch, learning):
    """What the critic sees, from the seat to move."""
    held, deals = batch.hands.sum(axis=0), np.arange(len(batch.turn))
    suits = []
    for seat in batch.turn + FOUR & 3:
        hand = of_seat(batch.hands, seat)
        facts = sight.suit_facts(batch, seat, hand, held & ~hand)
        suits += facts[:3] + facts[7:]
    facts = [*sight.table_facts(batch, held), (seen_from(learning, batch.turn), 4)]
    table = packed(deals.shape, [*facts, (batch.is_opening, 1)])
    return Sight(packed(batch.voids.shape, suits), table, table[:, :1], deals, 0 * deals + 48)


class Round:
    """What is learned from some hands played."""

    def __init__(self, learners, medium, luck):
        self.learners, self.medium, self.luck = learners, medium, luck
        self.lessons = defaultdict(list)

    def play(self, batch, guesses):
        count, unit = len(batch.turn), 5 * batch.NEAR_TIE
        is_mixed = self.luck.random(count) < 0.6
        learning = (~(is_mixed & (self.luck.random((4, count)) < 0.6)) * BIT[FOUR]).sum(axis=0)
        made, estimates = [], []
        while batch.steps_left:
            choices = batch.choices()
            if not (batch.placed or (batch.is_opening and estimates)) and batch.steps_left > 4:
                seen, order = whole_table(batch, learning), FOUR - batch.turn & 3
                more = np.take_along_axis(self.learners["critic"].run(seen).scores.T, order, 0)
                estimates.append((seen, batch.turn, batch.worth() / unit, more))
            if guesses and self.luck.random() < GUESSED and batch.steps_left > 4:
                self._note_holders(batch)
            actions, deals = policy.only(choices), policy.open_deals(choices)
            learns, name = learning[deals] >> batch.turn[deals] & 1 == 1, policy.name_for(batch)
            if len(theirs := deals[~learns]):
                seen = sight.of_choices(batch, choices, theirs)
                actions[theirs] = self._drawn(seen, 2 * net.run(self.medium[name], seen).scores)
            if len(ours := deals[learns]):
                seen = sight.of_choices(batch, choices, ours)
                scores = self.learners[name].run(seen).scores
                actions[ours] = self._drawn(seen, scores)
                chosen = seen.place == actions[ours][seen.deal]
                chance = chances(seen, scores[:, 0])[chosen]
                decisions = Decisions(seen, chosen, chance, batch.turn[ours], ours, len(estimates))
                made.append((name, decisions))
            batch.play(actions)
        self._look_back(made, estimates, batch.worth() / unit)

    def learn(self, rate, curiosity):
        report = {}
        for name, lessons in self.lessons.items():
            sights, *rest = zip(*lessons, strict=True)
            everything = joined(sights), *map(np.concatenate, rest)
            if name == "critic":
                report[name] = self._fit_critic(*everything, rate)
            elif name == "holders":
                report[name] = self._fit_holders(*everything, 2 * rate)
            else:
                report[name] = self._improve(self.learners[name], *everything, rate, curiosity)
        return report

    def _drawn(self, seen, scores):
        return policy.highest(seen, scores[:, 0] + self.luck.gumbel(size=len(scores)))

    def _look_back(self, made, estimates, outcome):
        gains = []
        for seen, turn, so_far, more in reversed(estimates):
            gains.insert(0, outcome - so_far - more)
            wanted = np.take_along_axis(outcome - so_far, turn + FOUR & 3, 0).T
            self.lessons["critic"].append((seen, wanted))
            outcome = so_far + more + TRUST * gains[0]
        for name, one in made:
            gain = gains[one.estimate - 1][one.seat, one.deals]
            self.lessons[name].append((one.seen, one.chosen, one.chance, gain))

    def _note_holders(self, batch):
        """Counted from the seat to move, so 0 is for a card that nobody holds."""
        seen = sight.of_unseen(batch)
        holds = batch.hands[:, seen.deal] >> seen.place & 1
        holder = (holds * (FOUR - batch.turn[seen.deal] & 3)).sum(axis=0)
        self.lessons["holders"].append((seen, holder))

    def _improve(self, learner, everything, chosen, before, gains, rate, curiosity):
        gains, doubts = (gains - gains.mean()) / gains.std(), []
        for seen, deals, cards in portions(everything, 1024, self.luck):
            layers = learner.run(seen)
            likely = chances(seen, layers.scores[:, 0])
            ratio, gain = likely[chosen[cards]] / before[deals], gains[deals]
            push = gain * ratio.clip(max=3) * (np.sign(gain) * (ratio - 1) < CLIP)
            surprise = -np.log(likely + 1e-12)
            doubt = np.bincount(seen.deal, likely * surprise)
            slope = push[seen.deal] * (likely - chosen[cards])
            slope -= curiosity * likely * (surprise - doubt[seen.deal])
            learner.descend(seen, layers, slope[:, None], rate)
            doubts.append(doubt.mean())
        return np.mean(doubts)

    def _fit_critic(self, everything, wanted, rate):
        learner, errors = self.learners["critic"], []
        for seen, deals, _ in portions(everything, 512, self.luck):
            layers = learner.run(seen)
            error = layers.scores - wanted[deals]
            learner.descend(seen, layers, error, rate)
            errors.append(error.std())
        return np.mean(errors)

    def _fit_holders(self, everything, holders, rate):
        learner, losses = self.learners["holders"], []
        for seen, _, cards in portions(everything, 96, self.luck):
            layers = learner.run(seen)
            weights = np.exp(layers.scores - layers.scores.max(axis=1, keepdims=True))
            likely, right = weights / weights.sum(axis=1, keepdims=True), holders[cards] == FOUR
            learner.descend(seen, layers, likely - right.T, rate)
            losses.append(-np.log(likely[right.T] + 1e-9).mean())
        return np.mean(losses)
