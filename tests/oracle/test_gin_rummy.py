"""Gin Rummy beside OpenSpiel's, move by move: whose turn, which moves, the deadwood and the score.

OpenSpiel differs in four ways. It lets a taken card go straight back. After the discard that ends
our hand at the stock's end, it offers the other player a last knock. With an ace up in Oklahoma it
asks for gin, where our limit is 1. And equal deadwood scores nothing, where we call it an undercut.

Its melds are laid by hand. So the knocker lays ours, and for the other every way is tried.
"""

from random import Random

import pytest

from rules import Match, Rank
from rules.ai.gin_rummy import careless
from rules.games.gin_rummy import BONUS, GAME, Discard, Draw, Knock, Pass, Take
from tests.oracle.spiel import card_named, how_many, started

HANDS = how_many(8, thorough=250)  # for each set of options
ACTIONS = {Take(): 52, Draw(): 53, Pass(): 54}
PASS, KNOCK = ACTIONS[Pass()], 55


def number(card):
    return 13 * "SCDH".index(card.suit) + (0 if card.rank == Rank.ACE else card.rank - 1)


def same_deal(match):
    hands = match.state.hands
    cards = (*hands[match.turn], *hands[1 - match.turn], *match.state.pile)
    return started("gin_rummy", map(number, cards), oklahoma=match.options.oklahoma)


def compare_moves(view, state):
    theirs = set(state.legal_actions())
    if not view.drawn:
        assert theirs == {ACTIONS[move] for move in view.legal_moves}
        return
    back = {number(view.taken)} if view.taken else set()
    discards = {number(move.card) for move in view.legal_moves if isinstance(move, Discard)}
    assert theirs - {KNOCK} - back == discards
    knocks = set(state.child(KNOCK).legal_actions()) if KNOCK in theirs else set()
    assert knocks - back == set(map(number, view.knocks))


def lay(state, meld):
    """Its melds have five cards at most."""
    if len(meld) > 5:
        lay(state, meld[:3])
        return lay(state, meld[3:])
    for action in state.legal_actions():
        name = state.action_to_string(action).split()[-1]
        pairs = (name[at : at + 2] for at in range(0, len(name), 2))
        if action > KNOCK and set(map(card_named, pairs)) == set(meld):
            return state.apply_action(action)
    pytest.fail(f"OpenSpiel does not let {meld} be laid")


def best_return(state, player):
    if state.is_terminal():
        return state.returns()[player]
    return max(best_return(state.child(action), player) for action in state.legal_actions())


def compare_knock(state, card, result):
    knocker, other = result.knocker, 1 - result.knocker
    defender = 1 - state.current_player()
    state.apply_action(KNOCK)
    state.apply_action(number(card))
    for meld in result.hands[knocker].melds:
        lay(state, meld)
    state.apply_action(PASS)
    is_tie = result.is_undercut and result.points[other] == BONUS
    gain = 0 if is_tie else result.points[other] - result.points[knocker]
    assert best_return(state, defender) == gain


def compare_hand(match, choose):
    """Returns how the hand ended."""
    state, first = same_deal(match), match.turn
    while True:
        view = match.view(match.turn)
        player = state.current_player()
        assert player == (match.turn != first)
        compare_moves(view, state)
        if not view.drawn:
            assert state.deadwood()[player] == view.arranged.deadwood
        move = choose(view)
        drawn, match = match.state.stock[0], match.play(move)
        ended = match.view(None).last_hand
        if isinstance(move, Knock):
            compare_knock(state, move.card, ended.result)
            return ended.result
        state.apply_action(number(move.card) if isinstance(move, Discard) else ACTIONS[move])
        if move == Draw():
            state.apply_action(number(drawn))
        assert bool(ended) == ("Phase: Wall" in str(state))
        if ended:
            return ended.result


@pytest.mark.parametrize("oklahoma", [False, True])
def test_hands_agree(oklahoma):
    knocks = []
    for seed in range(HANDS):
        rng = Random(seed)
        match = Match.start(GAME, seed=b"%d" % seed, winning_score=999, oklahoma=oklahoma)

        def choose(view, rng=rng, seed=seed):
            """Some hands are played on for gin, and some to the stock's end."""
            move = careless(view, rng)
            if isinstance(move, Knock) and seed % 4 <= bool(view.deadwood_after[move.card]):
                return Discard(move.card)
            return move

        if match.view(None).limit > 1:
            knocks.append(compare_hand(match, choose).knocker)

    assert set(knocks) == {0, 1, None}
