"""OpenSpiel's simple bot, on a copy of the hand that is kept in step with ours.

It reads only its own seat's observation. A knock is scored by our rules, which lay off for it,
and the hand ends where ours does, without the last knock that OpenSpiel offers at the stock's end.
"""

from dataclasses import replace
from functools import cache

import pyspiel

from rules.games.gin_rummy import Discard, Draw, Knock
from tests.bench.rivals.rival import Disagreement, Rival, agree
from tests.oracle.test_gin_rummy import ACTIONS, KNOCK, compare_moves, number, same_deal

MOVES = {action: move for move, action in ACTIONS.items()}


@cache
def bot_for(player):
    return pyspiel.make_simple_gin_rummy_bot(
        pyspiel.load_game("gin_rummy").get_parameters(), player
    )


class Simple(Rival):
    def __init__(self, match, rng):
        super().__init__(match, rng)
        self.state, self.first = same_deal(match), match.turn
        self.seat = None  # known once it is asked to move

    def choose(self, view):
        self.seat = view.seat
        self.compare(view)
        state = self.state
        bot = bot_for(state.current_player())
        bot.restart()
        chosen = bot.step(state)
        if chosen in MOVES:
            return MOVES[chosen]
        kind = Knock if chosen == KNOCK else Discard
        chosen = bot.step(state.child(KNOCK)) if chosen == KNOCK else chosen
        card = next(card for card in view.hand if number(card) == chosen)
        if card != view.taken:
            return kind(card)
        self.allowances.append("a taken card could not go straight back")
        card = min(view.deadwood_after, key=view.deadwood_after.get)
        return Knock(card) if view.knocks else Discard(card)

    def follow(self, before, move, after):
        if before.turn != self.seat:
            self.compare(before.view(before.turn))
        if not isinstance(move, Knock):
            self.state.apply_action(ACTIONS[move] if move in ACTIONS else number(move.card))
        if move == Draw():
            self.state.apply_action(number(after.state.drawn))

    def compare(self, view):
        agree(False, self.state.is_terminal(), "whether the hand is over")
        agree(int(view.seat != self.first), self.state.current_player(), "whose turn it is")
        if view.knocks and self.state.deadwood()[self.state.current_player()] > view.limit:
            # OpenSpiel melds all eleven cards before it discards, and so can miss the best ten.
            self.allowances.append("OpenSpiel overlooked a legal knock")
            discards = tuple(move for move in view.legal_moves if isinstance(move, Discard))
            view = replace(view, legal_moves=discards)
        try:
            compare_moves(view, self.state)
        except AssertionError:
            raise Disagreement("the legal moves") from None
