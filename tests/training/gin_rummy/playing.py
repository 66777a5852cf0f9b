"""Hard plays against itself and against plainer styles, and notes what there is to learn."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from rules.ai.gin_rummy import arrays
from rules.ai.gin_rummy.choices import best_of_each, chances, choices, only
from rules.ai.gin_rummy.guessing import Seen, guess
from rules.ai.gin_rummy.outlook import Holdings, Moment, outlook
from rules.ai.gin_rummy.stakes import SCORES

NOISE = 0.25  # points, by which near ties are broken
STRAYS = 0.03  # how often it makes any discard, or takes what it would leave, to see what comes
WAITS = 0.1  # how often it plays on where it would knock
FORESIGHT = 0.65  # TD's lambda, for a turn of two decisions
SURE = 1000  # points, which outweigh all else


class Style(IntEnum):
    HARD = 0
    EAGER = 1  # as Hard, but it minds its deadwood more, and knocks at once
    GREEDY = 2  # takes what melds, throws its highest loose card, and knocks at once
    BEGINNER = 3  # as GREEDY, but it often throws a lower one


class Step(NamedTuple):
    """One decision at each of some tables."""

    seat: int
    rows: np.ndarray
    outlooks: np.ndarray  # of what was done
    is_lesson: np.ndarray  # whether that outlook is to be learned from what follows
    best: np.ndarray  # the chances after the best choice
    strayed: np.ndarray  # whether another was made


def shares(scores):
    """Each score as chances of the two `SCORES` that it lies between."""
    hats = [np.interp(scores, SCORES, one) for one in np.eye(len(SCORES))]
    return np.array(hats, np.float32).T


class Play:
    """`styles` has a row for each seat. Only what the HARD seats met is learned from."""

    def __init__(self, tables, styles, networks, rng):
        self.tables, self.styles, self.networks, self.rng = tables, styles, networks, rng
        self.steps, self.knocks, self.sightings = [], [], []

    def run(self, seat=0):
        while (rows := np.flatnonzero(self.tables.is_open)).size:
            seen = self.tables.seen_by(seat, rows)
            guessed = guess(seen, self.networks.guess)
            self.sightings.append((*seen, self.tables.hands[1 - seat, rows]))
            takes = self.take_or_draw(seat, rows, seen, guessed)
            self.tables.pick_up(seat, rows, takes)
            self.discard(seat, rows, self.tables.seen_by(seat, rows), guessed, takes)
            seat = 1 - seat
        return self

    def sometimes(self, share, is_hard):
        return is_hard & (self.rng.random(len(is_hard)) < share)

    def foresee(self, held, seen, guessed):
        outlooks = outlook(held, seen, guessed)
        return outlooks, chances(held, outlooks, self.networks.outcome)

    def take_or_draw(self, seat, rows, seen, guessed):
        hands, top, style = (
            self.tables.hands[seat, rows],
            self.tables.top[rows],
            self.styles[seat, rows],
        )
        everyone = np.arange(len(rows))
        found = choices(seen, everyone, hands | top, top, seen.stock)
        lowers = found.deadwood < arrays.count(arrays.loose(hands))[found.turn]
        found = only(found, found.is_sound & lowers)
        drawing = everyone, hands, 0 * top, seen.stock, np.full(len(rows), Moment.DRAWING)
        both = Holdings(*map(np.concatenate, zip(drawing, found.held, strict=True)))
        outlooks, foreseen = self.foresee(both, seen, guessed)
        best = best_of_each(both.position, foreseen @ SCORES)
        takes, may_take = best >= len(rows), np.isin(everyone, found.turn)
        melds = arrays.loose(hands | top) & top == 0
        may_knock = np.isin(everyone, found.turn[found.held.moment == Moment.KNOCKED])
        takes = np.where(style >= Style.GREEDY, may_take & melds, takes)
        takes |= may_knock & (style != Style.HARD)
        strayed = self.sometimes(STRAYS, (style == Style.HARD) & may_take)
        takes ^= strayed
        self.steps.append(Step(seat, rows, outlooks[: len(rows)], ~takes, foreseen[best], strayed))
        return takes

    def discard(self, seat, rows, seen, guessed, takes):
        tables, style = self.tables, self.styles[seat, rows]
        is_hard = style == Style.HARD
        hands, taken = tables.hands[seat, rows], tables.top[rows] * takes
        found = choices(seen, np.arange(len(rows)), hands, taken, seen.stock)
        # What is not sound may not lower the deadwood, so after a take it could go on for ever.
        strays = self.sometimes(STRAYS, is_hard & ~takes)
        found = only(found, found.is_sound | strays[found.turn])
        turn, is_knock = found.turn, found.held.moment == Moment.KNOCKED
        outlooks, foreseen = self.foresee(found.held, seen, guessed)
        worths = foreseen @ SCORES
        best = best_of_each(turn, np.where(found.is_sound, worths, -np.inf))
        noise = self.rng.gumbel(0, NOISE, len(turn))
        waits, deadwood = self.sometimes(WAITS, is_hard)[turn], found.deadwood
        likings = {
            Style.HARD: worths + SURE * (strays[turn] * noise - is_knock * waits),
            Style.EAGER: worths - deadwood * (0.2 + is_knock) + SURE * is_knock,
            Style.GREEDY: SURE * is_knock - 10.0 * deadwood,
            Style.BEGINNER: SURE * is_knock - (0.1 + is_knock) * deadwood,
        }
        liking = noise + np.choose(style[turn], [likings[one] for one in Style])
        made = best_of_each(turn, liking)
        strayed = worths[best] - worths[made] > 4 * NOISE
        self.steps.append(
            Step(seat, rows, outlooks[made], ~is_knock[made], foreseen[best], strayed)
        )
        # What a knock would have scored is known whether or not it is made.
        knocks = np.flatnonzero(is_knock & is_hard[turn])
        knocks = knocks[best_of_each(turn[knocks], (worths + 4 * noise)[knocks])]
        scores = tables.if_knocked(seat, rows[turn[knocks]], found.held.hand[knocks])
        self.knocks.append((outlooks[knocks], shares(scores)))
        tables.discard(seat, rows, found.held.discard[made], is_knock[made])

    def outcome_lessons(self):
        """Outlooks, and the chances that each should have given."""
        later, lessons = [*map(shares, self.tables.scores)], [*self.knocks]
        for step in reversed(self.steps):
            came = later[step.seat][step.rows]
            counts = step.is_lesson & (self.styles[step.seat, step.rows] == Style.HARD)
            lessons.append((step.outlooks[counts], came[counts]))
            trust = np.where(step.strayed, 0, FORESIGHT**0.5)[:, None]
            later[step.seat][step.rows] = trust * came + (1 - trust) * step.best
        return tuple(map(np.concatenate, zip(*lessons, strict=True)))

    def guess_lessons(self):
        """Positions, and the hand that the other player held in each."""
        *seen, hands = map(np.concatenate, zip(*self.sightings, strict=True))
        return Seen(*seen), hands
