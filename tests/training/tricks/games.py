"""The deals that each game is trained on."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from rules import Match
from rules.ai.euchre.batch import EuchreBatch
from rules.ai.frogs.batch import FrogsBatch
from rules.ai.hearts.batch import HeartsBatch
from rules.ai.spades.batch import SpadesBatch
from rules.ai.tricks.masks import BIT, FOUR, each, place
from rules.games.euchre import CARDS
from rules.games.hearts import OPENER


def _dealt(start, count, luck, tilt=0):
    """With a `tilt`, seat 0 gets more than its share of high cards."""
    deck = each(start.live)[1]
    order = luck.random((count, len(deck))) - tilt * (deck & 15)
    cards = deck[order.argsort(axis=1)]
    cards[:, start.TRICKS :] = luck.permuted(cards[:, start.TRICKS :], axis=1)
    hands = BIT[cards[:, : 4 * start.TRICKS]].reshape(count, 4, -1).sum(axis=2)
    return start.dealt(hands.T.copy(), luck)


def _hearts(start, count, luck):
    """Moons are too rare in fair deals for a network to learn to shoot or stop one."""
    batch = _dealt(start, count, luck, (luck.random((count, 1)) < 0.1) * 0.04)
    if batch.is_opening:
        return replace(batch, way=luck.integers(1, 4, count))
    return replace(batch, turn=(batch.hands & BIT[place(OPENER)]).argmax(axis=0))


def _spades(start, count, luck):
    bags = luck.integers(0, 10, (2, count)) * (not start.options.no_bags)
    return replace(_dealt(start, count, luck), bags=bags)


def _euchre(start, count, luck):
    deck = np.array([place(card) for card in CARDS])
    cards = luck.permuted(np.tile(deck, (count, 1)), axis=1)
    batch = start.dealt(BIT[cards[:, :20]].reshape(count, 4, -1).sum(axis=2).T.copy(), luck)
    scores = luck.integers(0, 10, (2, count)) * (luck.random(count) < 0.6)
    live = BIT[cards[:, :-1]].sum(axis=1)
    return replace(batch, upcard=cards[:, -1], live=live, scores=scores[[0, 1, 0, 1]])


def _frogs(start, count, luck):
    """With the scores of a game that has had up to three hands."""
    hands = luck.integers(0, 4, count)
    shares = luck.gamma(2.5 * hands + 1e-9, size=(4, count)) + 1e-9
    scores = 100 * hands * shares / shares.sum(axis=0)
    if start.options.teams:
        scores = scores + scores[(FOUR[:, 0] + 2) % 4]
    scores *= np.where(scores.max(axis=0) >= 100, 85 / (scores.max(axis=0) + 1), 1)
    return replace(_dealt(start, count, luck), scores=scores.astype(np.int64))


class Course(NamedTuple):
    kind: type
    deal: object
    setups: list[dict]  # options, which take turns
    rounds: int

    def deals(self, options, count, luck):
        match = Match.start(self.kind.GAME, seed=b"", **options)
        return self.deal(self.kind.start(match.view(match.turn)), count, luck)


_JACK, _NO_PASS = {"jack_bonus": True}, {"no_passing": True}
_TEAMS, _PENALTY = {"teams": True}, {"spade_jack_penalty": True}
COURSES = {
    "hearts": Course(
        HeartsBatch,
        _hearts,
        [
            {},
            _NO_PASS,
            {},
            _JACK,
            {},
            {"queen_breaks": True},
            {},
            _NO_PASS,
            {},
            {},
            _JACK | _NO_PASS,
        ],
        400,
    ),
    "spades": Course(SpadesBatch, _spades, [*[{}] * 6, {"no_bags": True}, {"no_nil": True}], 350),
    "euchre": Course(EuchreBatch, _euchre, [{}, {}, {}, {"stick_the_dealer": True}], 500),
    "frogs": Course(
        FrogsBatch, _frogs, [{}, _TEAMS, {}, {}, _PENALTY, {}, {}, {}, {}, _TEAMS | _PENALTY], 600
    ),
}
