"""Many hands of Gin Rummy, played in step. Nobody passes the first upcard: they take or draw."""

import numpy as np

from rules.ai.gin_rummy import arrays
from rules.ai.gin_rummy.guessing import LATELY, Seen
from rules.games.gin_rummy import HAND_SIZE, KNOCK_LIMIT, LAST_CARDS, knock_score
from rules.melds import deadwood, deadwood_after_lay_offs

DECK = arrays.BITS[arrays.PLACES > 0]


class Tables:
    """Each method takes the rows of the tables that it is for."""

    def __init__(self, decks, limits):
        count, dealt = len(decks), 2 * HAND_SIZE
        self.hands = decks[:, :dealt].reshape(count, 2, -1).sum(2).T.copy()
        self.top, self.stocks, self.limit = decks[:, dealt].copy(), decks[:, dealt + 1 :], limits
        self.stock = np.full(count, self.stocks.shape[1])
        self.shown = self.top.copy()
        self.taken, self.thrown, self.declined = np.zeros((3, 2, count), np.uint64)
        self.lately = np.zeros((2, count, LATELY), np.uint64)
        self.is_open = np.ones(count, bool)
        self.scores = np.zeros((2, count))

    @classmethod
    def dealt(cls, count, rng, oklahoma):
        """`oklahoma` is the share of the tables whose upcard sets the limit."""
        decks = rng.permuted(np.tile(DECK, (count, 1)), axis=1)
        upcards = arrays.count(decks[:, 2 * HAND_SIZE])
        return cls(decks, np.where(rng.random(count) < oklahoma, upcards, KNOCK_LIMIT))

    def seen_by(self, seat, rows):
        other = 1 - seat
        return Seen(
            unseen=DECK.sum() & ~(self.hands[seat, rows] | self.shown[rows]),
            theirs=self.taken[other, rows],
            thrown=self.thrown[other, rows],
            lately=self.lately[other, rows],
            declined=self.declined[other, rows],
            stock=self.stock[rows],
            limit=self.limit[rows],
        )

    def pick_up(self, seat, rows, takes):
        top = self.top[rows]
        self.hands[seat, rows] |= np.where(takes, top, self.stocks[rows, -self.stock[rows]])
        self.stock[rows] -= ~takes
        self.taken[seat, rows] |= top * takes
        self.declined[seat, rows] |= top * ~takes

    def discard(self, seat, rows, cards, knocks):
        self.hands[seat, rows] ^= cards
        self.top[rows] = cards
        self.shown[rows] |= cards
        self.taken[seat, rows] &= ~cards
        self.thrown[seat, rows] |= cards
        self.lately[seat, rows] = np.column_stack([cards, self.lately[seat, rows, :-1]])
        ended = rows[knocks]
        self.scores[seat, ended] = self.if_knocked(seat, ended, self.hands[seat, ended])
        self.scores[1 - seat, ended] = -self.scores[seat, ended]
        self.is_open[rows] = ~knocks & (self.stock[rows] > LAST_CARDS)

    def if_knocked(self, seat, rows, hands):
        both = zip(hands.tolist(), self.hands[1 - seat, rows].tolist(), strict=True)
        return np.array([knock_score(deadwood(a), deadwood_after_lay_offs(a, b)) for a, b in both])
